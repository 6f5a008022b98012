/** The keys pressed before the match's first view says what they are for. */

import { draft, keepDraft } from "../../lib/device.js";
import { _ } from "../../lib/words.js";
import { sayNotEntered } from "./unentered.js";

const PAUSE_MS = 600;

export class EarlyKeys {
  /** @type {number[]} */
  #held = [];
  /** Keys with no pause since the page began may be the end of a roll whose start it missed. */
  #unpaused = true;
  #anyPressed = false;
  #lastAt = performance.now();
  /** Those, and what a reload interrupted. @type {number[]} */
  #refused;
  #ready = false;
  #draft;

  /** @param {string} id the match's */
  constructor(id) {
    this.#draft = `early:${id}`;
    this.#refused = draft(this.#draft) ?? [];
  }

  /** Whether the key is held or refused here, and so is not for the dice yet. @param {number} face */
  take(face) {
    const now = performance.now();
    const paused = now - this.#lastAt > PAUSE_MS;
    if (paused || (this.#ready && !this.#anyPressed)) this.#unpaused = false;
    this.#lastAt = now;
    this.#anyPressed = true;
    if (this.#ready) {
      if (this.#unpaused) refuse([face]);
      return this.#unpaused;
    }
    (this.#unpaused ? this.#refused : this.#held).push(face);
    keepDraft(this.#draft, [...this.#refused, ...this.#held]);
    return true;
  }

  /** The faces to play, now that the table is there. The others are named. */
  release() {
    this.#ready = true;
    keepDraft(this.#draft, null);
    if (!this.#refused.length) return this.#held;
    refuse([...this.#refused, ...this.#held]);
    return [];
  }
}

/** @param {number[]} faces */
function refuse(faces) {
  sayNotEntered(_("The table was not ready."), faces);
}
