/** The big moments, shown over the table: a foul, a run, a round, a comeback, the match. */

import { find, html, icon, put, set } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { still } from "./animation.js";
import { brief } from "./terms.js";

/** @import {Frame} from "../types/match.js" */
/** @typedef {{kind: string, title: string, sentence: string}} Banner */

const CONFETTI = 44;

/** What a shot deserves to have shown, in order. @param {Frame} frame @returns {Banner[]} */
export function bannersFor(frame) {
  const { scene, last, players, score, race, words, ending } = frame;
  if (!scene || !last) return [];
  const { moments } = scene;
  const name = players[scene.round_winner ?? last.shooter];
  const won = scene.round_winner !== null;
  const round = won ? words.consequences.join(" ") : "";
  /** @type {Banner[]} */
  const banners = [];
  /** @param {string} kind @param {string} title @param {string} sentence */
  const add = (kind, title, sentence) => banners.push({ kind, title, sentence });

  if (moments.includes("run-of-five")) {
    add("run", _("Run of five!"), _("{name} pockets five in one visit.", { name }));
  }
  if (scene.golden) add("golden", _("Golden break"), round);
  else if (moments.includes("combination")) add("combination", _("The 9 by combination!"), round);
  else if (won && !ending) add("round", score.join(" – "), round);
  if (moments.includes("comeback")) {
    add("comeback", _("What a comeback!"), _("{name} fights back from behind.", { name }));
  }
  if (moments.includes("match-point") && race) {
    const close = players.filter((_name, player) => race[player] - score[player] === 1);
    const sentence =
      close.length === 1
        ? _("{name} needs one more round.", { name: close[0] })
        : _("The next round decides the match.");
    add("match-point", _("Match point"), sentence);
  }
  return banners;
}

export class Moments {
  #banner = find("#banner");
  #effects = find("#effects");

  /** What stays over the table at rest: the result, if there is one. @param {Frame} frame */
  show({ ending, winner, words, players }) {
    if (!ending) return this.lower();
    const kind = winner === null ? "tie" : "match";
    this.raise({ kind, title: _("Match over"), sentence: words.turn }, players);
  }

  /** @param {Banner} banner @param {(string | null)[]} players */
  raise({ kind, title, sentence }, players) {
    const text = brief(sentence, players);
    set(this.#banner, { "data-kind": kind, hidden: false });
    put(
      this.#banner,
      kind === "match" && icon("trophy"),
      kind === "combination" && html("span", { class: "ball", "data-ball": 9 }),
      html("b", { class: "kicker" }, title),
      html("p", { class: text.length > 60 && "long" }, text),
    );
  }

  lower() {
    this.#banner.hidden = true;
  }

  /** @param {number} ms */
  foul(ms) {
    const stamp = html("b", { class: "stamp" }, _("Foul"));
    stamp.style.setProperty("animation-duration", `${ms}ms`);
    this.#effects.append(stamp);
    setTimeout(() => stamp.remove(), ms);
    if (still()) return;
    const shake = [0, -6, 5, -2, 0].map((x) => `translateX(${x}px)`);
    this.#effects.parentElement?.animate({ transform: shake }, 260);
  }

  /** @param {boolean} golden */
  confetti(golden) {
    if (still()) return;
    const reach = Math.max(this.#effects.clientWidth, this.#effects.clientHeight);
    for (let n = 0; n < CONFETTI; n++) {
      const scrap = html("i", { class: "scrap", "data-ball": golden ? n % 2 : n % 6 });
      const x = (Math.random() - 0.5) * reach;
      const up = -(0.1 + 0.35 * Math.random()) * reach;
      /** @param {number} across @param {number} down @param {number} turns */
      const at = (across, down, turns) =>
        `translate(${across}px, ${down}px) rotate3d(1, 1, 1, ${turns}turn)`;
      const flight = [
        { transform: at(0, 0, 0), easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
        { transform: at(0.8 * x, up, 1), opacity: 1, offset: 0.3, easing: "ease-in" },
        { transform: at(x, up + 0.7 * reach, 2 + (n % 4)), opacity: 0 },
      ];
      this.#effects.append(scrap);
      scrap.animate(flight, 1400 + 900 * Math.random()).onfinish = () => scrap.remove();
    }
  }
}
