/** Asking for a key in such a way that a lost answer costs no seat and makes no second match. */

import { api, Problem, randomHex } from "./api.js";
import { forget, recent, remember } from "./device.js";

const PAUSES_MS = [300, 1000, 2500];
const RETRY_MS = 3000;
const KEPT_MS = 24 * 60 * 60 * 1000;

/** @typedef {{key?: string | null, patience?: number}} Options */
/** @typedef {{body: any, key: string | null}} Asked */

/**
 * POST to a route that hands out a key. The request's secret stays on the device until an answer
 * arrives, so the same request, made again after a failure or a reload, gets the same thing.
 * @param {string} path
 * @param {object} [body]
 * @param {Options} [options] `key` is the one that authorises the request
 * @returns {Promise<any>}
 * @throws {Problem}
 */
export async function askForKey(path, body = {}, { key = null, patience } = {}) {
  const { request, earlier } = lookUp(path, { body, key });
  const once = earlier ? earlier.id : randomHex();
  remember("request", once, { request });
  for (let tries = 0; ; tries++) {
    try {
      const answer = await api("POST", path, { body, key, once, patience });
      forget("request", once);
      return answer;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // Being told to slow down says nothing of what became of an earlier try.
      if (!error.passing && error.status !== 429) forget("request", once);
      if (!error.passing || tries === PAUSES_MS.length) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSES_MS[tries]));
  }
}

/**
 * Make a request that does no harm twice, and make it once more if its answer is lost.
 * @template T
 * @param {() => Promise<T>} request
 */
export function tryTwice(request) {
  return request().catch((error) => (error.passing ? request() : Promise.reject(error)));
}

/** Quietly repeat a request that does no harm twice. @param {() => Promise<unknown>} request */
export async function untilItWorks(request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * The latest request to this path that never got its answer, for a page to make again on loading.
 * @param {string} path
 * @param {(body: any) => unknown} [fits]
 * @returns {Asked | null}
 */
export function unanswered(path, fits = () => true) {
  const found = requests().find(([asked, body]) => asked === path && fits(body));
  return found ? { body: found[1], key: found[2] } : null;
}

/** The paths of all requests that never got their answers. */
export function unansweredPaths() {
  return requests().map(([path]) => path);
}

/** Stop repeating a request that is no longer wanted. @param {string} path @param {Asked} asked */
export function abandon(path, asked) {
  const { earlier } = lookUp(path, asked);
  if (earlier) forget("request", earlier.id);
}

/**
 * While the page is open, quietly repeat any request to this path whose answer was lost, in this
 * visit or an earlier one.
 * @param {string} path
 * @param {(request: Asked) => unknown} repeat
 * @param {(body: any) => unknown} [fits]
 */
export async function keepAsking(path, repeat, fits) {
  const request = unanswered(path, fits);
  try {
    if (request) await repeat(request);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
  setTimeout(keepAsking, RETRY_MS, path, repeat, fits);
}

/** A request as it is kept, and its record if it still waits for an answer.
 * @param {string} path @param {Asked} asked */
function lookUp(path, { body, key }) {
  const request = JSON.stringify([path, body, key]);
  return { request, earlier: waiting().find((record) => record.request === request) };
}

/** @returns {[path: string, body: any, key: string | null][]} */
function requests() {
  return waiting().map((record) => JSON.parse(record.request));
}

function waiting() {
  for (const { id, seen } of recent("request")) {
    if (Date.now() - seen > KEPT_MS) forget("request", id);
  }
  return recent("request");
}
