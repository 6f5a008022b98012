/** After a pocket the turn stays, so the page itself must keep one tap from becoming two shots. */

import { find } from "../lib/dom.js";

/** @import {Board} from "./board.js" */

/** A tap this soon after one that skipped is the other half of a double tap. */
const DOUBLE_TAP_MS = 400;
const SKIP_KEYS = [" ", "Enter", "Escape"];

export class Taps {
  #skippedAt = -Infinity;
  #pressedInPlay = false;
  #board;

  /** Any tap on the board, and Space, Enter or Escape, skips an animation. @param {Board} board */
  constructor(board) {
    this.#board = board;
    const main = find("main");
    // A press that begins during the animation is no roll, even if it is let go after it.
    const press = () => {
      this.#pressedInPlay = board.playing;
    };
    const release = () => {
      this.#pressedInPlay = false;
    };
    /** @param {KeyboardEvent} event */
    const pressKey = ({ key, repeat }) => {
      if (repeat) return;
      press();
      if (SKIP_KEYS.includes(key)) this.#skip();
    };
    // These capture, so that they run before the tap can start an animation of its own.
    main.addEventListener("pointerdown", press, true);
    main.addEventListener("keydown", pressKey, true);
    main.addEventListener("click", () => this.#skip(), true);
    main.addEventListener("click", release);
  }

  /** Whether the tap being handled may start a shot. */
  mayShoot() {
    const early = this.#board.playing || this.#pressedInPlay;
    return !early && performance.now() - this.#skippedAt > DOUBLE_TAP_MS;
  }

  #skip() {
    if (!this.#board.playing) return;
    this.#skippedAt = performance.now();
    this.#board.skip();
  }
}
