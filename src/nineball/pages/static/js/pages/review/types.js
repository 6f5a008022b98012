/** The fields of a review that these pages read; docs/analysis.md explains them. */

/** @import {Question} from "../../position/question.js" */
/** @import {Choice, Values} from "../../position/values.js" */
/** @import {Shot} from "../../types/match.js" */

/** @typedef {Values & {dice: number[], chalk: number[], chosen: Choice}} ChoiceMade */
/** @typedef {Shot & {number: number, round: number, chance: number, luck: number, choices?: ChoiceMade[]}} ReviewedShot */
/** @typedef {{shot: number, player: number, cost: number, text: string}} Mistake */

/**
 * @typedef {object} Review
 * @property {string[]} players
 * @property {"match" | "rounds"} unit
 * @property {number} start
 * @property {number[]} luck
 * @property {number[]} given_away
 * @property {ReviewedShot[]} shots
 * @property {Mistake[]} mistakes
 * @property {((Mistake & {position: Question}) | null)[]} worst by player
 * @property {number[]} turning_points
 * @property {number | null} luckiest
 */

export {};
