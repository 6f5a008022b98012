/** The formula of docs/fair-dice.md, worked in the browser so that it need not trust the server. */

import { hex } from "../../lib/api.js";
import { hmac, sha256 } from "./sha256.js";

/** @import {Shot} from "../../types/match.js" */

const UNBIASED_BELOW = 250;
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
 * The three dice and the spare bonus die of a match's shot, counted from 0.
 * @param {string} secret
 * @param {string[]} seeds
 * @param {number} index
 */
export function facesOf(secret, seeds, index) {
  const [first, second] = seeds.map((seed) => hex(utf8.encode(seed)));
  const faces = [];
  for (let block = 0; faces.length < 4; block++) {
    const digest = hmac(bytes(secret), utf8.encode(`${first}:${second}:${index}:${block}`));
    faces.push(...digest.filter((byte) => byte < UNBIASED_BELOW).map((byte) => byte % 10));
  }
  return faces.slice(0, 4);
}

/**
 * The number, from 1, of the first shot that these did not roll; 0 if they rolled them all.
 * @param {Shot[]} shots
 * @param {string} secret
 * @param {string[]} seeds
 */
export function firstFalseShot(shots, secret, seeds) {
  const isFalse = shots.map(({ dice, placed, bonus }, index) => {
    const faces = facesOf(secret, seeds, index);
    const rolled = placed === null ? dice : dice.slice(1);
    return rolled.some((face, n) => face !== faces[n]) || (bonus !== null && bonus !== faces[3]);
  });
  return isFalse.indexOf(true) + 1;
}
