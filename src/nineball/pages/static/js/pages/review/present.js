/** Putting a match's story, replay and figures on the page. */

import { find, write } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { showCheck } from "./check.js";
import { Replay } from "./replay.js";
import { Report } from "./report.js";
import { ShotLines } from "./shot-lines.js";
import { tellStory } from "./story.js";

/** @import {Frame, Proof} from "../../types/match.js" */
/** @import {Review} from "../../types/match.js" */

/**
 * @typedef {object} Reviewed
 * @property {Frame[]} frames
 * @property {Review} review
 * @property {Proof} proof
 * @property {string} [id] of a match that was played here
 * @property {string | null} [title]
 * @property {number} [seat] whose story comes first; by default the winner's
 */

/** @type {Replay | undefined} */
let replay;

/** A later call takes the place of an earlier one. @param {Reviewed} reviewed */
export function present({ frames, review, proof, id, title, seat }) {
  find("#review").hidden = false;
  replay ??= new Replay(id ?? "sheet");
  replay.load(frames);
  const lines = new ShotLines(review, frames, replay);
  const report = new Report(review, frames, replay, lines);
  replay.goTo(frames.length - 1);

  /** @param {number} whose */
  const follow = (whose) => {
    tellStory(review, frames, whose, lines);
    report.showMistakes(whose);
  };
  const first = seat ?? frames[frames.length - 1].winner ?? 0;
  find("#whose")
    .querySelectorAll("input")
    .forEach((choice, whose) => {
      write(/** @type {Element} */ (choice.nextElementSibling), review.players[whose] ?? "");
      choice.checked = whose === first;
      choice.onchange = () => follow(whose);
    });
  follow(first);

  const names = { first: review.players[0], second: review.players[1] };
  document.title = `${_("{first} v {second}", names)} · ${_("Review")}`;
  write(find("#report-title"), title || _("Review"));
  find("#check").hidden = !proof.secret;
  find("#check").onclick = () => showCheck(proof, id ?? frames);
}
