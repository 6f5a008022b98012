/** The players that this device has seen, and how their matches against each other ended. */

import { forget, recall, recent, remember } from "./device.js";
import { _, plural, unbroken } from "./words.js";

/** @import {View} from "../types/match.js" */

/** @typedef {Pick<View, "players"> & Partial<Pick<View, "computers" | "id" | "ending">>} Pair */
/**
 * @typedef {object} HeadToHead
 * @property {number[]} wins by seat
 * @property {{seat: number, length: number} | null} streak who won the latest matches
 */

/**
 * Note how a match of this device's stands. Any view will do, as often as it comes: a match counts
 * once, and only while it has a winner, so a win that is undone stops counting.
 * @param {View} view
 * @param {number} [when] the match last changed, if not just now
 * @returns {boolean} whether this was news
 */
export function noteMatch(view, when = Date.now()) {
  const { id, players, computers, score, winner, ending } = view;
  const known = recall("result", id);
  const state = { players, computers, score, winner, ending };
  const same = known && JSON.stringify(state) === JSON.stringify(known.state);
  if (same) return false;
  const wasOver = known ? known.state.ending !== null : false;
  const at = known && wasOver && ending ? known.at : when;
  remember("result", id, { state, at });
  return true;
}

/** A result that a tournament's host has overturned stops counting.
 * @param {string} id @param {boolean} voided */
export function noteVoided(id, voided) {
  const known = recall("result", id);
  if (known && Boolean(known.voided) !== voided) remember("result", id, { voided });
}

/** Put a name first among those offered. @param {string} name */
export function notePlayer(name) {
  remember("player", fold(name), { name });
}

/** The names to offer, the latest first. @returns {string[]} */
export function knownPlayers() {
  return recent("player").map(({ name }) => name);
}

/** @param {string} name */
export function forgetPlayer(name) {
  forget("player", fold(name));
}

/**
 * The record of two players against each other, whichever seats they had.
 * @param {Pair} pair a view will do
 * @returns {HeadToHead}
 */
export function headToHead(pair) {
  const sides = identities(pair);
  const winners = recent("result")
    .filter(({ state, voided }) => state.ending && state.winner !== null && !voided)
    // A win is noted before the board has shown it.
    .filter(({ id }) => id !== pair.id || pair.ending)
    .sort((a, b) => b.at - a.at)
    .flatMap(({ state }) => {
      const met = identities(state);
      const seat = sides.indexOf(met[state.winner]);
      return seat >= 0 && sides[1 - seat] === met[1 - state.winner] ? [seat] : [];
    });
  const wins = [0, 1].map((seat) => winners.filter((winner) => winner === seat).length);
  if (!winners.length) return { wins, streak: null };
  const broken = winners.indexOf(1 - winners[0]);
  return { wins, streak: { seat: winners[0], length: broken < 0 ? winners.length : broken } };
}

/** The record in a sentence or two; empty for two who have not met. @param {Pair} pair */
export function rivalry(pair) {
  const { wins, streak } = headToHead(pair);
  if (!streak) return "";
  const leader = wins[0] > wins[1] ? 0 : 1;
  const score = unbroken(`${wins[leader]}–${wins[1 - leader]}`);
  const record =
    wins[0] === wins[1]
      ? _("Matches on this device: level at {score}.", { score })
      : _("Matches on this device: {name} leads {score}.", { name: pair.players[leader], score });
  if (streak.length < 2) return record;
  const run = plural(
    "The last {n} of these goes to {name}.",
    "The last {n} of these go to {name}.",
    streak.length,
    {
      name: pair.players[streak.seat],
    },
  );
  return `${record} ${run}`;
}

/** A computer is its level, since its name follows the language. @param {Pair} pair */
function identities({ players, computers = [] }) {
  return players.map((name, seat) =>
    computers[seat] ? `computer:${computers[seat]}` : `person:${fold(name || "")}`,
  );
}

/** @param {string} name */
function fold(name) {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}
