/** Calls to the HTTP API; see docs/http-api.md. */

import { _, language } from "./words.js";

const PATIENCE_MS = 10_000;

/** A refusal, or with status 0 no answer at all. Its message is a sentence for the player. */
export class Problem extends Error {
  /** @param {number} status @param {string} code @param {string} detail */
  constructor(status, code, detail) {
    super(detail);
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may yet succeed. */
  get passing() {
    return this.status === 0 || this.status >= 500;
  }
}

/**
 * The JSON that a route answers with. An object is sent as JSON, a Blob as it is.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {{body?: object, key?: string | null, once?: string, patience?: number}} [options]
 *   `once` is the Idempotency-Key, and `patience` the milliseconds to wait
 * @returns {Promise<any>}
 * @throws {Problem}
 */
export async function api(method, path, { body, key, once, patience = PATIENCE_MS } = {}) {
  const url = new URL(path, location.origin);
  url.searchParams.set("lang", language);
  const headers = new Headers();
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (once) headers.set("Idempotency-Key", once);
  if (body) headers.set("Content-Type", body instanceof Blob ? "text/plain" : "application/json");

  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  let status = 0;
  let answer = null;
  try {
    const response = await fetch(url, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      cache: "no-store",
      signal: giveUp.signal,
    });
    if (response.ok) return response.status === 204 ? null : await response.json();
    status = response.status;
    answer = await response.json();
  } catch {
    // No answer, or a proxy's own error page.
  } finally {
    clearTimeout(timer);
  }
  const silence = _("The server does not answer. Check the connection and try again.");
  throw new Problem(status, answer?.code ?? "unreachable", answer?.detail ?? silence);
}

/** Random hex, from the one generator that browsers also offer over plain HTTP. */
export function randomHex(bytes = 16) {
  return hex(crypto.getRandomValues(new Uint8Array(bytes)));
}

/** @param {Uint8Array} bytes */
export function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
