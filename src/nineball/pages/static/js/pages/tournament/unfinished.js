/** What the host is in the middle of, kept if the page is left so that it can be shown again. */

import { draft, keepDraft } from "../../lib/device.js";
import { pageId } from "../../lib/navigation.js";
import * as details from "./details.js";

/** @import { Match } from "../../types/tournament.js" */
/**
 * @typedef {object} Work a change to a match, a player's return, or more players
 * @property {Match} [match] as the host saw it
 * @property {Partial<Match>} [asked] what it was to become, if the change has been asked for
 * @property {string[]} [typed] the boxes of the score, or of the list
 * @property {number} [player]
 * @property {string[]} [adding] the names that have been sent, if any yet
 */

const NAME = `unfinished-${pageId()}`;
/** @type {Set<Work>} */
const waiting = new Set();
/** @type {{work: Work, isShowing: () => boolean} | undefined} */
let onSheet;

/** Keep work that waits for an answer, or for its turn on the screen.
 * @template T @param {Work} work @param {Promise<T>} wait */
export function keepDuring(work, wait) {
  const entry = { ...work };
  waiting.add(entry);
  return wait.finally(() => waiting.delete(entry));
}

/** Keep work until the sheet that is now open closes. @param {Work} work */
export function keepWithSheet(work) {
  onSheet = { work, isShowing: details.thisSheet() };
}

/** What was unfinished when the page was last left: the latest work on each thing.
 * @returns {Work[]} */
export function takeUnfinished() {
  /** @type {Work[]} */
  const kept = draft(NAME) ?? [];
  keepDraft(NAME, null);
  return [...new Map(kept.map((work) => [work.match?.id ?? work.player, work])).values()];
}

addEventListener("pagehide", () => {
  const all = [...(onSheet?.isShowing() ? [onSheet.work] : []), ...waiting];
  if (all.length) keepDraft(NAME, all);
});
// A page out of the browser's cache still has it all.
addEventListener("pageshow", ({ persisted }) => persisted && keepDraft(NAME, null));
