/** The two players: their names, their rounds, chalk and forfeits, whose shot it is, and the coach's chance bar. */

import { find, html, put, set, write } from "../lib/dom.js";
import { _, plural } from "../lib/words.js";
import { brief, chanceInWords } from "./terms.js";

/** @import {Chances, Frame} from "../types/match.js" */

const MOST_PIPS = 5;
const MOST_CHALK = 3;
/** The height of a long name's line, at its least. */
const LINE_PIXELS = 10;

export class Scoreboard {
  #cards = [find("#player-0"), find("#player-1")];
  /** What the page adds beneath each name, such as "you" or "away". */
  #badges = [html("span", { class: "badges" }), html("span", { class: "badges" })];

  constructor() {
    const resizes = new ResizeObserver((changes) => {
      for (const { target } of changes) requestAnimationFrame(() => fitName(target));
    });
    for (const card of this.#cards) resizes.observe(find(".who", HTMLElement, card));
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#cards.forEach((card, player) => {
      const name = frame.players[player] ?? _("Free seat");
      const active = frame.ending ? frame.winner === player : frame.shooter === player;
      set(card, { "aria-current": active && "true" });
      const label = find(".name", HTMLElement, card);
      label.dataset.brief = brief(name, frame.players);
      if (label.title !== name) {
        write(set(label, { title: name }), name);
        requestAnimationFrame(() => fitName(card));
      }
      write(find(".rounds", HTMLElement, card), String(frame.score[player]));
      const standing = find(".standing", HTMLElement, card);
      put(standing, target(frame, player), fouls(frame, player), this.#badges[player]);
      showChalk(find(".chalk", HTMLElement, card), frame.chalk?.[player]);
      showForfeits(find(`#left-${player}`), frame, player);
    });
  }

  /** @param {number} player @param {(HTMLElement | false)[]} badges */
  badge(player, ...badges) {
    put(this.#badges[player], ...badges);
  }

  /** @param {number} player @param {Element} face */
  portray(player, face) {
    put(find(".portrait", HTMLElement, this.#cards[player]), face);
  }

  /** Draw the eye to a round just won. @param {number} player */
  cheer(player) {
    const swell = { transform: ["none", "scale(1.7)", "none"], color: ["#fff", "#ffc935", "#fff"] };
    find(".rounds", HTMLElement, this.#cards[player]).animate(swell, 600);
  }

  /** @param {Chances | null} chances player 0's */
  coach(chances) {
    const bar = find("#chances");
    bar.hidden = !chances;
    if (!chances) return;
    const chance = chances.match ?? chances.round;
    const label = chances.match === null ? _("Chance of the round") : _("Chance of the match");
    bar.style.setProperty("--share", `${100 * chance}%`);
    const figures = [chance, 1 - chance].map((share) => html("b", {}, chanceInWords(share)));
    put(bar, figures[0], html("span", {}, label), figures[1]);
  }
}

/** A name that would be cut takes smaller type and more lines, and then its short form.
 * @param {Element} box */
function fitName(box) {
  const name = find(".name", HTMLElement, box);
  for (const text of name.title ? [name.title, String(name.dataset.brief)] : []) {
    write(name, text);
    name.classList.remove("long");
    name.classList.toggle("long", name.scrollWidth > name.clientWidth);
    if (name.scrollHeight < name.clientHeight + LINE_PIXELS / 2) return;
  }
}

/** How far a player has to go. @param {Frame} frame @param {number} player */
function target({ race, score }, player) {
  if (!race) return null;
  const words = _("to {rounds}", { rounds: race[player] });
  if (Math.max(...race) > MOST_PIPS) return html("span", {}, words);
  const pips = Array.from({ length: race[player] }, (_unused, round) =>
    html("i", { class: round < score[player] && "won" }),
  );
  return html("span", { class: "pips", role: "img", "aria-label": words }, ...pips);
}

/** @param {Frame} frame @param {number} player */
function fouls({ fouls, ending }, player) {
  const count = ending ? 0 : fouls[player];
  return count > 0 && html("span", { class: "bad" }, plural("{n} foul", "{n} fouls", count));
}

/** @param {HTMLElement} row @param {number | undefined} count */
function showChalk(row, count) {
  row.hidden = count === undefined;
  if (count === undefined) return;
  while (row.children.length < MOST_CHALK) row.append(html("i"));
  // The cubes stay in the page, so that one earned or spent can be seen to change.
  [...row.children].forEach((cube, place) => {
    cube.classList.toggle("held", place < count);
  });
  set(row, { "aria-label": _("Chalk: {n}", { n: count }) });
}

/** @param {HTMLElement} line @param {Frame} frame @param {number} player */
function showForfeits(line, { forfeits }, player) {
  line.hidden = !forfeits;
  if (!forfeits) return;
  const left = forfeits.left[player];
  const list = forfeits.lists[player];
  const items = list
    .slice(list.length - left)
    .flatMap((item, place) => [place ? ", " : ": ", html("span", {}, item)]);
  put(line, html("b", {}, plural("{n} item", "{n} items", left)), ...items);
  set(line, { title: line.textContent });
}
