/** The shooter's choices as the page puts them, with the coach's figures when it is on. */

import { chanceInWords } from "../../board/terms.js";
import { _ } from "../../lib/words.js";

/** @import {Rerolls} from "../../board/tray.js" */
/** @import {View} from "../../types/match.js" */

/** Chances this close are the same choice, but for rounding. */
const TIE = 1e-9;

/** @param {View} view */
export function placingPrompt({ chances, hits }) {
  if (chances) return _("Tap a face. Each shows your chance of the round.");
  return hits.length
    ? _("Tap the face to place. The filled keys are hits.")
    : _("Tap the face to place. Only the 9 is left.");
}

/** @param {View} view @param {(place: number) => void} onReroll @returns {Rerolls} */
export function rerollsOf(view, onReroll) {
  const places = view.pending?.rerollable ?? [];
  return { places, onReroll, values: view.chances?.rerolls, best: bestReroll(view) };
}

/** What goes beside "Keep": its chance, and a star if it is best. @param {View} view */
export function worthOfKeeping(view) {
  const keep = view.chances?.keep ?? null;
  if (keep === null) return "";
  return `${bestReroll(view) === null ? "★" : ""}${chanceInWords(keep)}`;
}

/** @param {View} view */
function bestReroll({ chances }) {
  const values = (chances?.rerolls ?? []).map((value) => value ?? 0);
  const most = Math.max(...values);
  return most > (chances?.keep ?? 1) + TIE ? values.indexOf(most) : null;
}

/** Whether the shot is a computer's, which makes its own choices. @param {View} view */
export function byComputer({ shooter, computers }) {
  return shooter !== null && Boolean(computers[shooter]);
}
