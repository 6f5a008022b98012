/** Calls to the API, on whichever transport the page has; see docs/http-api.md. */

import { served, transport } from "../transport/index.js";
import { shell } from "../transport/local.js";
import { _, language } from "./words.js";

/** @import {Answer} from "../transport/index.js" */
/** @typedef {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} Method */
/**
 * @typedef {object} Options
 * @property {object} [body] sent as JSON; a Blob as it is
 * @property {string | null} [key]
 * @property {string} [once] the Idempotency-Key
 * @property {number} [patience] the milliseconds to wait for a server
 * @property {"json" | "text"} [responseType]
 */

const PATIENCE_MS = 10_000;

/** A refusal, or with status 0 no answer at all. Its message is a sentence for the player. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} detail
   * @param {Record<string, any>} [body] every field of the problem, such as `line`
   */
  constructor(status, code, detail, body = {}) {
    super(detail);
    this.status = status;
    this.code = code;
    this.body = body;
  }

  /** Whether the same request may yet succeed. */
  get passing() {
    return this.status === 0 || (served && this.status >= 500);
  }
}

/**
 * The JSON that a route answers with.
 * @param {Method} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 * @throws {Problem}
 */
export async function api(method, path, options = {}) {
  const answer = accepted(await send(method, path, options));
  if (options.responseType === "text") return textOf(answer);
  const json = jsonOf(answer);
  // Such as the sign-in page of a hotel's Wi-Fi.
  if (json === null && answer.status !== 204) throw unanswered(0);
  return json;
}

/** The file that a route answers with. @param {string} path @param {object} [posted] */
export async function fileAt(path, posted) {
  const options = { body: posted, patience: 6 * PATIENCE_MS };
  const { body, filename } = accepted(await send(posted ? "POST" : "GET", path, options));
  return { content: body, name: filename || "nineball" };
}

/** The HTML of a page that is made on demand, whatever its status. @param {string} path */
export async function pageText(path) {
  return textOf(await send("GET", path, {}));
}

/**
 * Erase what the offline app has stored of one match, tournament or season, or of all of them.
 * @param {string} [id]
 */
export async function eraseStored(id) {
  if (!served) await shell().engine.erase(id);
}

/** @param {Method} method @param {string} path @param {Options} options */
async function send(method, path, { body, key, once, patience = PATIENCE_MS }) {
  const content = body instanceof Blob ? body : body ? JSON.stringify(body) : undefined;
  const request = { method, path, language, body: content, key, once };
  const answer = await transport.send(request, patience);
  if (!answer) throw unanswered(0);
  return answer;
}

/** @param {Answer} answer */
function accepted(answer) {
  if (answer.status < 300) return answer;
  const problem = jsonOf(answer);
  // A proxy's own error page.
  if (!(problem instanceof Object && problem.detail)) throw unanswered(answer.status);
  throw new Problem(answer.status, problem.code, problem.detail, problem);
}

/** @param {number} status */
function unanswered(status) {
  const detail = served
    ? _("The server does not answer. Check the connection and try again.")
    : _("The game has not loaded. Check the connection and try again.");
  return new Problem(status, "unreachable", detail);
}

/** @param {Answer} answer */
function textOf(answer) {
  return new TextDecoder().decode(answer.body);
}

/** @param {Answer} answer */
function jsonOf(answer) {
  try {
    return JSON.parse(textOf(answer));
  } catch {
    return null;
  }
}

/** Random hex, from the one generator that browsers also offer over plain HTTP. */
export function randomHex(bytes = 16) {
  return hex(crypto.getRandomValues(new Uint8Array(bytes)));
}

/** @param {Uint8Array} bytes */
export function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
