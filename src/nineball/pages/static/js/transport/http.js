/** The transport of the served game: requests over HTTP, and changes down a socket. */

import { Socket } from "./socket.js";

/** @import {Answer, Follower, Request} from "./index.js" */

/**
 * The server's answer, or null if none comes in time.
 * @param {Request} request
 * @param {number} patience in milliseconds
 * @returns {Promise<Answer | null>}
 */
export async function send({ method, path, language, body, key, once }, patience) {
  const url = new URL(path, location.origin);
  url.searchParams.set("lang", language);
  const headers = new Headers();
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (once) headers.set("Idempotency-Key", once);
  if (body) headers.set("Content-Type", body instanceof Blob ? "text/plain" : "application/json");

  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    const { signal } = giveUp;
    const response = await fetch(url, { method, headers, body, cache: "no-store", signal });
    const named = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") || "");
    const filename = named ? named[1] : null;
    return { status: response.status, body: await response.arrayBuffer(), filename };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path @param {string} language @param {Follower} follower */
export function follow(path, language, follower) {
  const origin = location.origin.replace(/^http/, "ws");
  return new Socket(`${origin}${path}/live?lang=${language}`, follower);
}
