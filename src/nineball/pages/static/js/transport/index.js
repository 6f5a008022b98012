/** How the pages reach the use cases: over HTTP, or in this device's own worker. */

import * as http from "./http.js";
import * as local from "./local.js";

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path with its query
 * @property {string} language
 * @property {string | Blob} [body] JSON, or a file
 * @property {string | null} [key]
 * @property {string} [once] the Idempotency-Key
 */
/** @typedef {{status: number, body: ArrayBuffer, filename?: string | null}} Answer */
/** @typedef {"connecting" | "live" | "polling" | "offline"} State */

/**
 * What a transport tells of a match or tournament that is followed.
 * @typedef {object} Follower
 * @property {() => object | undefined} hello what to say first on every new socket
 * @property {(message: any) => void} hear
 * @property {() => Promise<boolean>} refresh fetches the view, and says whether it came
 * @property {() => void} polled
 * @property {() => void} gone
 * @property {(state: State) => void} show
 */

/** Whether a server stands behind the pages, so that other devices can join. */
export const served = !document.documentElement.hasAttribute("data-offline");

export const transport = served ? http : local;
