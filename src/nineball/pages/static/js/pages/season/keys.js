/** This device's key to a season, and the calls that need it. */

import { api, Problem } from "../../lib/api.js";
import { recall, remember } from "../../lib/device.js";
import { askForKey, tryTwice } from "../../lib/safe-retry.js";

/** @param {string} id @returns {string | null} */
export function keyTo(id) {
  return recall("season", id)?.key ?? null;
}

/** Make a request that hands out a season's key, and keep it.
 * @param {string} path @param {object} body */
export async function takeKey(path, body) {
  const season = await askForKey(path, body);
  remember("season", season.id, { key: season.key, title: season.title });
  return season;
}

/** What adds a tournament to a season. With its host's key, its page then links to the season.
 * @param {string} tournament an id */
export function addition(tournament) {
  return { tournament, host_key: recall("tournament", tournament)?.host ?? null };
}

/**
 * Call one of a season's routes as its organiser. A key that has moved away is dropped.
 * @param {string} id
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} route
 * @param {object} [body]
 */
export async function organise(id, method, route, body) {
  const key = keyTo(id);
  try {
    return await tryTwice(() => api(method, `/api/seasons/${id}/${route}`, { body, key }));
  } catch (error) {
    const stale = error instanceof Problem && error.code === "organiser-only" && key === keyTo(id);
    if (stale) remember("season", id, { key: null });
    throw error;
  }
}
