/** The formula of docs/fair-dice.md, worked in the browser so that it need not trust the server. */

import { hex } from "../../lib/api.js";
import { hmac, sha256 } from "./sha256.js";

/** @import {Shot} from "../../types/match.js" */
/** @typedef {Pick<Shot, "dice" | "placed" | "bonus" | "rerolls">} Rolled */

const UNBIASED_BELOW = 250;
const BONUS = 3;
const FIRST_REROLL = 4;
const FACES = 7;
const utf8 = new TextEncoder();

/** @param {string} secret in hex */
function bytes(secret) {
  return Uint8Array.from(secret.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

/** @param {string} secret */
export function commitmentOf(secret) {
  return hex(sha256(bytes(secret)));
}

/**
 * The three dice, the bonus die and the three re-rolls that a match's shot may use, counted from 0.
 * @param {string} secret
 * @param {string[]} seeds
 * @param {number} index
 */
export function facesOf(secret, seeds, index) {
  const [first, second] = seeds.map((seed) => hex(utf8.encode(seed)));
  const faces = [];
  for (let block = 0; faces.length < FACES; block++) {
    const digest = hmac(bytes(secret), utf8.encode(`${first}:${second}:${index}:${block}`));
    faces.push(...digest.filter((byte) => byte < UNBIASED_BELOW).map((byte) => byte % 10));
  }
  return faces.slice(0, FACES);
}

/**
 * The number, from 1, of the first shot that these did not roll; 0 if they rolled them all.
 * @param {Rolled[]} shots
 * @param {string} secret
 * @param {string[]} seeds
 */
export function firstFalseShot(shots, secret, seeds) {
  return shots.findIndex((shot, index) => !follows(shot, facesOf(secret, seeds, index))) + 1;
}

/**
 * Roll the shot again from its fair faces. A re-roll names a face and not a die, so the order of
 * the dice counts only where there is none.
 * @param {Rolled} shot
 * @param {number[]} faces
 */
function follows({ dice, placed, bonus, rerolls }, faces) {
  const stood = placed === null ? [...dice] : dice.slice(1);
  const due = faces.slice(0, stood.length);
  for (const [n, [from, to]] of rerolls.entries()) {
    if (!due.includes(from) || to !== faces[FIRST_REROLL + n]) return false;
    due[due.indexOf(from)] = to;
  }
  if (rerolls.length) for (const each of [stood, due]) each.sort();
  return String(stood) === String(due) && (bonus === null || bonus === faces[BONUS]);
}
