/** Putting a match's story, replay and figures on the page. */

import { find, write } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { showCheck } from "./check.js";
import { showChoices } from "./choices.js";
import { Replay } from "./replay.js";
import { Report } from "./report.js";
import { Retry } from "./retry.js";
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
  const retry = new Retry(review, () => follow(player));
  const lines = new ShotLines(review, frames, replay, retry);
  const report = new Report(review, frames, replay, lines);
  let player = seat ?? frames[frames.length - 1].winner ?? 0;
  let shot = frames.length - 1;
  replay.onShot = (shown) => {
    shot = shown;
    report.showShot(shot);
    showChoices(review, shot, retry);
  };
  replay.goTo(shot);

  /** @param {number} whose */
  function follow(whose) {
    player = whose;
    retry.follow(player);
    tellStory(review, frames, player, lines, retry);
    report.showMistakes(player);
    showChoices(review, shot, retry);
  }
  find("#whose")
    .querySelectorAll("input")
    .forEach((choice, whose) => {
      write(/** @type {Element} */ (choice.nextElementSibling), review.players[whose] ?? "");
      choice.checked = whose === player;
      choice.onchange = () => follow(whose);
    });
  follow(player);

  const names = { first: review.players[0], second: review.players[1] };
  document.title = `${_("{first} v {second}", names)} · ${_("Review")}`;
  write(find("#report-title"), title || _("Review"));
  find("#check").hidden = !proof.secret;
  find("#check").onclick = () => showCheck(proof, id ?? frames);
}
