/** A review's numbers in words. */

import { decimal, percent } from "../../lib/words.js";

/** @import {Review} from "../../types/match.js" */

/**
 * A chance of something still open, which rounding must not turn into 0% or 100%.
 * @param {number} chance
 * @param {number} [places]
 */
export function openChance(chance, places = 1) {
  const least = 0.01 / 10 ** places;
  if (chance < least) return `<${percent(least, places)}`;
  return chance > 1 - least ? `>${percent(1 - least, places)}` : percent(chance, places);
}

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
