/** "Check the dice": every roll recomputed, against what this device saw before the match. */

import { recall } from "../../lib/device.js";
import { find, html, icon, put, set } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";
import { _, plural } from "../../lib/words.js";
import { allFrames } from "./record.js";
import { commitmentOf, firstFalseShot } from "./rolls.js";

/** @import {Kept} from "../../lib/device.js" */
/** @import {Frame, Proof} from "../../types/match.js" */
/** @typedef {[passed: boolean | null, sentence: string]} Finding null when it cannot be told */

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

/** @param {Finding} finding */
function line([passed, sentence]) {
  const mark = icon(passed === null ? "eye" : passed ? "check" : "close");
  return html("li", { "data-passed": String(passed) }, mark, sentence);
}

/** @param {string} due @param {string | null} stated @param {Kept | null} kept @returns {Finding} */
function checkSecret(due, stated, kept) {
  if (due !== (kept?.commitment ?? stated)) {
    return [false, _("The secret is not the one that the server committed to.")];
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
  if (kept?.seeded) return [false, _("The server took this device’s seed, and then left it out.")];
  return [null, _("This device added no seed of its own.")];
}

/** @param {Frame[]} frames @param {string} secret @param {string[]} seeds @returns {Finding} */
function checkRolls(frames, secret, seeds) {
  const shots = frames.flatMap(({ last }) => last ?? []);
  const n = firstFalseShot(shots, secret, seeds);
  if (n) return [false, _("Shot {n} does not follow from the secret and the seeds.", { n })];
  return [
    true,
    plural(
      "{n} shot was worked out again here, and it matches.",
      "{n} shots were worked out again here, and all match.",
      shots.length,
    ),
  ];
}
