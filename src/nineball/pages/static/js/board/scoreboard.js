/** The two players: their names, their rounds, whose shot it is, and the coach's chance bar. */

import { find, html, put, set, write } from "../lib/dom.js";
import { _, percent, plural } from "../lib/words.js";

/** @import {Chances, Frame} from "../types/match.js" */

const MOST_PIPS = 5;

export class Scoreboard {
  #cards = [find("#player-0"), find("#player-1")];
  /** What the page adds beneath each name, such as "you" or "away". */
  #badges = [html("span", { class: "badges" }), html("span", { class: "badges" })];

  /** @param {Frame} frame */
  show(frame) {
    this.#cards.forEach((card, player) => {
      const name = frame.players[player] ?? _("Free seat");
      const active = frame.ending ? frame.winner === player : frame.shooter === player;
      set(card, { "aria-current": active && "true" });
      write(set(find(".name", HTMLElement, card), { title: name }), name);
      write(find(".rounds", HTMLElement, card), String(frame.score[player]));
      const standing = find(".standing", HTMLElement, card);
      put(standing, target(frame, player), ...warnings(frame, player), this.#badges[player]);
    });
  }

  /** @param {number} player @param {(HTMLElement | false)[]} badges */
  badge(player, ...badges) {
    put(this.#badges[player], ...badges);
  }

  /** Draw the eye to a round just won. @param {number} player */
  cheer(player) {
    const swell = { scale: [1, 1.7, 1], color: ["#fff", "#ffc935", "#fff"] };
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
    const figures = [percent(chance), percent(1 - chance)].map((text) => html("b", {}, text));
    put(bar, figures[0], html("span", {}, label), figures[1]);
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
function warnings({ fouls, forfeits, ending }, player) {
  const fouled = ending ? 0 : fouls[player];
  return [
    fouled > 0 && html("span", { class: "bad" }, plural("{n} foul", "{n} fouls", fouled)),
    forfeits && html("span", {}, plural("{n} item", "{n} items", forfeits.left[player])),
  ];
}
