/** The big moments, shown over the table: a foul, a golden break, a round, the match. */

import { find, html, icon, put, set } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { still } from "./animation.js";
import { brief } from "./terms.js";

/** @import {Frame} from "../types/match.js" */

const CONFETTI = 44;

export class Moments {
  #banner = find("#banner");
  #effects = find("#effects");

  /** What stays over the table at rest: the result, if there is one. @param {Frame} frame */
  show(frame) {
    if (!frame.ending) return this.lower();
    this.#raise(frame.winner === null ? "tie" : "match", _("Match over"), frame.words.turn);
  }

  lower() {
    this.#banner.hidden = true;
  }

  /** @param {Frame} frame */
  round(frame) {
    const golden = Boolean(frame.scene?.golden);
    const kicker = golden ? _("Golden break") : frame.score.join(" – ");
    const sentence = brief(frame.words.consequences.join(" "), frame.players);
    this.#raise(golden ? "golden" : "round", kicker, sentence);
  }

  foul() {
    const stamp = html("b", { class: "stamp" }, _("Foul"));
    this.#effects.append(stamp);
    setTimeout(() => stamp.remove(), 1000);
    if (still()) return;
    const shake = ["0", "-0.35rem", "0.3rem", "-0.15rem", "0"];
    this.#effects.parentElement?.animate({ translate: shake }, 260);
  }

  /** @param {boolean} golden */
  confetti(golden) {
    if (still()) return;
    const reach = this.#effects.clientWidth;
    for (let n = 0; n < CONFETTI; n++) {
      const scrap = html("i", { class: "scrap", "data-ball": golden ? n % 2 : n % 6 });
      const x = (Math.random() - 0.5) * reach;
      const up = -(0.08 + 0.25 * Math.random()) * reach;
      const flight = [
        { translate: "0 0", easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
        { translate: `${0.8 * x}px ${up}px`, opacity: 1, offset: 0.3, easing: "ease-in" },
        {
          translate: `${x}px ${up + 0.6 * reach}px`,
          opacity: 0,
          rotate: `1 1 1 ${2 + (n % 4)}turn`,
        },
      ];
      this.#effects.append(scrap);
      scrap.animate(flight, 1400 + 900 * Math.random()).onfinish = () => scrap.remove();
    }
  }

  /** @param {string} kind @param {string} kicker @param {string} sentence */
  #raise(kind, kicker, sentence) {
    set(this.#banner, { "data-kind": kind, hidden: false });
    put(
      this.#banner,
      kind === "match" && icon("trophy"),
      html("b", { class: "kicker" }, kicker),
      html("p", { class: sentence.length > 60 && "long" }, sentence),
    );
  }
}
