/** Naming the real dice that were typed but are not in the match. */

import { recall, remember } from "../../lib/device.js";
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

/** Why a match is being left, with the keys that it will never take.
 * @param {string} id @param {string} why */
export function withWhatIsLeft(id, why) {
  /** @type {Unconfirmed | undefined} */
  const left = recall("match", id)?.unconfirmed;
  keepForNextTab(id, null);
  return withKeys(why, left ? [...left.sent, ...left.waiting] : []);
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
  if (unconfirmed || recall("match", id)?.unconfirmed) remember("match", id, { unconfirmed });
}

/** Name the keys that another tab left. @param {{id: string, version: number}} view */
export function sayWhatWasLeft({ id, version }) {
  /** @type {Unconfirmed | undefined} */
  const left = recall("match", id)?.unconfirmed;
  if (!left) return;
  keepForNextTab(id, null);
  const keys = [...(version === left.version ? left.sent : []), ...left.waiting];
  if (keys.length) sayNotEntered(_("Some dice were left waiting in another tab."), keys);
}
