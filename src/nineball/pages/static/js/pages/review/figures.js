/** A review's numbers in words. */

import { decimal } from "../../lib/words.js";

/** @import {Review} from "../../types/match.js" */

/** A size in percentage points of the match, or in rounds. @param {Review} review @param {number} change */
export function size({ unit }, change) {
  return unit === "match" ? decimal(100 * Math.abs(change), 1) : decimal(Math.abs(change), 2);
}

/** The same with its sign, unless it rounds to nothing. @param {Review} review @param {number} change */
export function signed(review, change) {
  const text = size(review, change);
  return /[1-9]/.test(text) ? `${change < 0 ? "−" : "+"}${text}` : text;
}

/**
 * A player's chance of the match, or expected lead in rounds, after so many shots.
 * @param {Review} review
 * @param {number} shot
 * @param {number} player
 */
export function prospects({ shots, start, unit }, shot, player) {
  const first = shot ? shots[shot - 1].chance : start;
  if (player === 0) return first;
  return unit === "match" ? 1 - first : -first;
}
