/** "Check the dice": every roll recomputed, against what this device saw before the match. */

import { recall } from "../../lib/device.js";
import { find, html, icon, put, set, write } from "../../lib/dom.js";
import { served } from "../../lib/navigation.js";
import { attempt } from "../../lib/notices.js";
import { loadStyle } from "../../lib/styles.js";
import { _, plural } from "../../lib/words.js";
import { allFrames } from "./record.js";
import { commitmentOf, firstFalseShot } from "./rolls.js";

/** @import {Kept} from "../../lib/device.js" */
/** @import {Frame, Proof} from "../../types/match.js" */
/** @import {Rolled} from "./rolls.js" */
/** @typedef {[passed: boolean | null, sentence: string]} Finding null when it cannot be told */

loadStyle("check.css");

/**
 * @param {Proof} proof
 * @param {string | Frame[]} match a hosted match's id, or a scoresheet's frames
 */
export async function showCheck({ commitment, seeds, secret }, match) {
  const hosted = typeof match === "string";
  const frames = hosted ? await attempt(() => allFrames(match)) : match;
  if (!frames || !secret || !seeds) return;
  const kept = hosted ? recall("match", match) : null;
  const findings = [
    checkSecret(commitmentOf(secret), commitment, kept),
    checkSeed(seeds, kept),
    checkRolls(frames, secret, seeds),
  ];
  const honest = findings.every(([passed]) => passed !== false);
  const verdict = honest ? _("The dice check out.") : _("These dice do not check out.");
  put(
    set(find("#check-verdict"), { "data-passed": String(honest) }),
    icon(honest ? "shield" : "close"),
    verdict,
  );
  put(find("#check-findings"), ...findings.map(line));
  write(find("#check-meaning"), honest ? meaning(hosted) : "");
  const figures = [
    [_("Commitment"), kept?.commitment ?? commitment],
    [_("Secret"), secret],
    [_("Seeds"), seeds.map((seed) => seed || "–").join(", ")],
  ];
  put(
    find("#check-figures"),
    ...figures.flatMap(([term, value]) => [html("dt", {}, term), html("dd", {}, value)]),
  );
  find("#dice-check", HTMLDialogElement).showModal();
}

/** What a passed check shows, and what it does not. @param {boolean} playedHere */
function meaning(playedHere) {
  if (!playedHere) {
    return _(
      "So the rolls follow from the sheet’s own figures. That proves fair play only if you saw the same commitment before the match.",
    );
  }
  return served
    ? _(
        "So no roll was changed during play. Whoever runs the server could still have looked ahead.",
      )
    : _(
        "These dice come from this device’s own random numbers. The check shows only that they were fixed before the first shot; whoever controls the device could have looked ahead.",
      );
}

/** @param {Finding} finding */
function line([passed, sentence]) {
  const mark = icon(passed === null ? "eye" : passed ? "check" : "close");
  return html("li", { "data-passed": String(passed) }, mark, sentence);
}

/** @param {string} due @param {string | null} stated @param {Kept | null} kept @returns {Finding} */
function checkSecret(due, stated, kept) {
  if (due !== (kept?.commitment ?? stated)) {
    return [false, _("The secret is not the one that was committed to.")];
  }
  if (!kept?.commitment) {
    return [
      null,
      _("The secret fits the stated commitment, but this device did not see that during play."),
    ];
  }
  if (kept.seenAt) {
    return [
      true,
      _("The secret fits the commitment that this device saw after shot {n}.", { n: kept.seenAt }),
    ];
  }
  return [true, _("The secret fits the commitment that this device saw before the first shot.")];
}

/** @param {string[]} seeds @param {Kept | null} kept @returns {Finding} */
function checkSeed(seeds, kept) {
  if (kept?.seed && seeds.includes(kept.seed))
    return [true, _("This device’s own seed went into every roll.")];
  if (kept?.seeded) return [false, _("This device’s seed was taken, and then left out.")];
  return [null, _("This device added no seed of its own.")];
}

/** @param {Frame[]} frames @param {string} secret @param {string[]} seeds @returns {Finding} */
function checkRolls(frames, secret, seeds) {
  const { pending } = frames[frames.length - 1];
  /** @type {Rolled[]} */
  const shots = frames.flatMap(({ last }) => last ?? []);
  if (pending) shots.push({ ...pending, bonus: null });
  const n = firstFalseShot(shots, secret, seeds);
  if (n) return [false, _("Shot {n} does not follow from the secret and the seeds.", { n })];
  const matching = plural(
    "{n} shot was worked out again here, and it matches.",
    "{n} shots were worked out again here, and all match.",
    shots.length,
  );
  const rerolls = shots.reduce((sum, shot) => sum + shot.rerolls.length, 0);
  const covered = plural("That includes {n} re-roll.", "That includes {n} re-rolls.", rerolls);
  return [true, rerolls ? `${matching} ${covered}` : matching];
}
