/** How the app stands. The shell has no words: each page shows this in its own. */

import * as journals from "../journals.js";

/**
 * @typedef {object} Standing
 * @property {"loading" | "downloading" | "starting" | "ready" | "unreachable" | "unsupported" | "crashed"} stage
 * @property {number} percent of the download
 * @property {boolean} awaited whether a request has had to wait for the engine
 * @property {"full" | "blocked" | "newer" | null} storage what is wrong with it
 * @property {boolean} persistent whether the browser has promised not to clear it
 * @property {"saving" | "saved" | "failed" | "impossible"} copy of the app, for aeroplane mode
 * @property {(() => void) | null} install shows the browser's own prompt, if it has one
 */

/** Safari has none before 15.2, nor any browser over plain HTTP. @type {StorageManager | undefined} */
const storage = Reflect.get(navigator, "storage");

export class Status {
  /** @type {Standing} */
  now = {
    stage: "loading",
    percent: 0,
    awaited: false,
    storage: null,
    persistent: false,
    copy: "saving",
    install: null,
  };
  /** @type {Set<(now: Standing) => void>} */
  #watchers = new Set();
  #asked = false;

  /** @param {Partial<Standing>} changes */
  update(changes) {
    Object.assign(this.now, changes);
    for (const watcher of this.#watchers) watcher(this.now);
  }

  /** Call back now, and at each change. @param {(now: Standing) => void} watcher @returns how to stop */
  watch(watcher) {
    this.#watchers.add(watcher);
    watcher(this.now);
    return () => void this.#watchers.delete(watcher);
  }

  async checkStorage() {
    try {
      await journals.check();
      // The keys to the matches are kept here.
      localStorage.setItem("nineball probe", "x".repeat(1024));
      localStorage.removeItem("nineball probe");
      this.update({ storage: null, persistent: Boolean(await storage?.persisted?.()) });
    } catch (error) {
      this.update({ storage: journals.trouble(error) });
    }
  }

  /** Firefox puts this to the player, so it waits until there is something to keep. */
  async askToPersist() {
    if (this.#asked || this.now.persistent) return;
    this.#asked = true;
    this.update({ persistent: Boolean(await storage?.persist?.().catch(() => false)) });
  }
}
