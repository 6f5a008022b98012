/** This device's part in a match: its key, and its evidence about the dice. */

import { api, Problem, randomHex } from "./api.js";
import { recall, remember } from "./device.js";
import { go } from "./navigation.js";

/** @import {View} from "../types/match.js" */

/**
 * Keep the commitment first seen, and only then add this device's seed to the dice.
 * @param {View} view
 * @param {string | null} key null for a device that only watches
 */
export async function witness({ id, commitment, shot_count, ending }, key) {
  const over = ending !== null;
  const known = recall("match", id);
  if (known && Boolean(known.over) !== over) remember("match", id, { over });
  if (!commitment) return;
  if (!known?.commitment && !over) {
    remember("match", id, { commitment, seenAt: shot_count });
  }
  const kept = recall("match", id);
  if (!key || shot_count || over || kept?.seeded !== undefined) return;
  const seed = kept?.seed ?? randomHex();
  remember("match", id, { seed });
  try {
    await api("POST", `/api/matches/${id}/seeds`, { key, body: { seed }, patience: 4000 });
    remember("match", id, { seeded: true });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (!error.passing) remember("match", id, { seeded: recall("match", id)?.seeded ?? false });
  }
}

/** This device's keys to a match: two, if both seats have come to it. @param {string} id
 * @returns {string[]}
 */
export function keysTo(id) {
  const kept = recall("match", id);
  return kept?.key ? [kept.key, ...(kept.otherKeys ?? [])] : [];
}

/** @param {string} id @param {string[]} keys */
export function keepKeys(id, keys) {
  const [key, ...otherKeys] = new Set(keys);
  remember("match", id, { key, otherKeys });
}

/** Take up a match with a key just given. @param {View} view @param {string} key */
export async function enter(view, key) {
  remember("match", view.id, { key });
  await witness(view, key);
}

/** @typedef {{id: string, rematch: string | null}} Rematched */

/** The same keys work in a rematch, which so joins this device's matches. @param {Rematched} view */
export function keepRematch({ id, rematch }) {
  if (rematch && keysTo(id).length && !keysTo(rematch).length) keepKeys(rematch, keysTo(id));
}

/** Note that this device has no more to ask or answer about a rematch. @param {Rematched} view */
export function takeUpRematch(view) {
  keepRematch(view);
  if (keysTo(view.id).length)
    remember("match", view.id, { wantsRematch: false, followed: view.rematch });
}

/** @param {Rematched} view */
export function followRematch(view) {
  takeUpRematch(view);
  if (view.rematch) go(`/m/${view.rematch}`, { replace: true });
}
