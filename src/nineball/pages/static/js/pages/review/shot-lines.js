/** Lines about single shots. A tap on one plays its shot on the board. */

import { find, html } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { signed } from "./figures.js";

/** @import {Frame} from "../../types/match.js" */
/** @import {Review} from "../../types/match.js" */
/** @import {Replay} from "./replay.js" */
/** @import {Retry} from "./retry.js" */

export class ShotLines {
  #review;
  #frames;
  #replay;
  #retry;

  /** @param {Review} review @param {Frame[]} frames @param {Replay} replay @param {Retry} retry */
  constructor(review, frames, replay, retry) {
    this.#retry = retry;
    this.#review = review;
    this.#frames = frames;
    this.#replay = replay;
  }

  /** What a shot did. @param {number} shot @param {number} change @param {string} [remark] */
  shot(shot, change, remark = "") {
    return this.#line(shot, String(this.#frames[shot].words.headline), change, remark);
  }

  /** @param {Review["mistakes"][number]} mistake */
  mistake(mistake) {
    return this.#line(mistake.shot, this.#retry.words(mistake), -mistake.cost);
  }

  /** @param {number} shot @param {string} sentence @param {number} change */
  #line(shot, sentence, change, remark = "") {
    const played = this.#review.shots[shot - 1];
    const notes = [_("Shot {n}", { n: shot }), diceOf(played), remark];
    const link = html(
      "button",
      { type: "button", class: "shot", "data-player": played.shooter },
      html("span", {}, sentence, html("small", {}, notes.filter(Boolean).join(" · "))),
      html("b", { class: change < 0 ? "bad" : "good" }, signed(this.#review, change)),
    );
    link.addEventListener("click", () => {
      find(".replay").scrollIntoView({ block: "nearest" });
      this.#replay.goTo(shot, true);
    });
    return html("li", {}, link);
  }
}

/** As on a scoresheet: the dice first rolled, then the bonus die or the re-rolls. @param {Review["shots"][number]} shot */
function diceOf({ dice, placed, bonus, rerolls, choices }) {
  const first = choices?.[0]?.dice ?? dice;
  return [
    ...first.map((face, n) => (n === 0 && placed !== null ? `[${face}]` : face)),
    ...(bonus === null ? [] : [`+${bonus}`]),
    ...rerolls.map(([from, to]) => `(${from}→${to})`),
  ].join(" ");
}
