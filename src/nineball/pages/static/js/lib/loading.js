/** Waiting for what a page needs, never in silence. The page has a `#working` and `#notices`. */

import { api, Problem } from "./api.js";
import { button, find, html, put, write } from "./dom.js";
import { _ } from "./words.js";

const PATIENCE_MS = 120_000;
const LONG_MS = 4000;
const BUSY_PAUSE_MS = 2000;
const BUSY_TRIES = 5;

/** What the page is waiting for. It tells of the latest. @type {{doing: string}[]} */
let waits = [];

function tell() {
  write(find("#working"), waits.length ? waits[waits.length - 1].doing : "");
}

/** @param {string} doing @returns {() => void} ends the wait */
function waitFor(doing) {
  const wait = { doing };
  waits.push(wait);
  tell();
  return () => {
    waits = waits.filter((each) => each !== wait);
    tell();
  };
}

/**
 * A request that may have to solve a game first.
 * @param {string} doing what to tell the player
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {object} [body]
 * @throws {Problem}
 */
export async function slowly(doing, method, path, body) {
  const ends = [waitFor(doing)];
  const longer = `${doing} ${_("The first time takes a little longer.")}`;
  const timer = setTimeout(() => ends.push(waitFor(longer)), LONG_MS);
  try {
    for (let tries = 1; ; tries++) {
      try {
        return await api(method, path, { body, patience: PATIENCE_MS });
      } catch (error) {
        if (!(error instanceof Problem) || error.code !== "busy" || tries === BUSY_TRIES)
          throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, BUSY_PAUSE_MS));
    }
  } finally {
    clearTimeout(timer);
    for (const end of ends) end();
  }
}

/**
 * Load what a page needs. A failure is shown in `#notices`, with a button that tries again.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export async function untilLoaded(load) {
  const notices = find("#notices");
  put(notices);
  for (;;) {
    try {
      const end = waitFor(_("Loading…"));
      return await load().finally(end);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await new Promise((resolve) => {
        const again = button(_("Try again"), () => resolve(put(notices)));
        put(notices, html("p", { class: "notice row" }, error.message, again));
      });
    }
  }
}
