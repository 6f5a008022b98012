/** Naming the real dice that were typed but are not in the match. */

import { keepDraft, recall, remember } from "../../lib/device.js";
import { toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @typedef {(number | string)[]} Keys */
/** @typedef {{version: number, sent: Keys, waiting: Keys}} Unconfirmed `sent` went out at `version` */

const BURST_MS = 1500;
/** @type {Keys} */
let named = [];
let namedAt = -Infinity;
/** @type {Keys} */
let unnamed = [];

/** For keys that go with an undo, whose notice comes with its answer. @param {Keys} keys */
export function nameWithNextNotice(keys) {
  unnamed = [...unnamed, ...keys];
}

/** Keys that are refused one after another share a notice. @param {string} why @param {Keys} keys */
export function sayNotEntered(why, keys) {
  toast(withKeys(why, keys));
}

/** @param {string} id @returns {Unconfirmed | undefined} */
export function unconfirmedIn(id) {
  return recall("match", id)?.unconfirmed;
}

/** Why a match is being left, with the keys that it will never take, even if it resumes.
 * @param {string} id @param {string} why @param {boolean} [arrived] whether those sent are in it */
export function withWhatIsLeft(id, why, arrived) {
  const left = unconfirmedIn(id);
  keepForNextTab(id, null);
  keepDraft(`entry:${id}`, null);
  return withKeys(why, left ? [...(arrived ? [] : left.sent), ...left.waiting] : []);
}

/** @param {string} why @param {Keys} keys */
function withKeys(why, keys) {
  named = [...(performance.now() - namedAt < BURST_MS ? named : []), ...unnamed, ...keys];
  unnamed = [];
  namedAt = performance.now();
  const faces = named.join(" ");
  return faces ? `${why} ${_("Not entered: {faces}.", { faces })}` : why;
}

/** The queue itself ends with its tab, since two tabs must never both play it.
 * @param {string} id @param {Unconfirmed | null} unconfirmed */
export function keepForNextTab(id, unconfirmed) {
  if (unconfirmed || unconfirmedIn(id)) remember("match", id, { unconfirmed });
}

/** Name the keys that another tab left. @param {{id: string, version: number}} view */
export function sayWhatWasLeft({ id, version }) {
  const left = unconfirmedIn(id);
  if (!left) return;
  keepForNextTab(id, null);
  const keys = [...(version === left.version ? left.sent : []), ...left.waiting];
  if (keys.length) sayNotEntered(_("Some dice were left waiting in another tab."), keys);
}
