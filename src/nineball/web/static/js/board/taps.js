/** After a pocket the turn stays, so the page itself must keep one tap from becoming two shots. */

import { find } from "../lib/dom.js";

/** @import {Board} from "./board.js" */

/** A tap this soon after one that skipped is the other half of a double tap. */
const DOUBLE_TAP_MS = 400;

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
    main.addEventListener("pointerdown", press, true);
    main.addEventListener("keydown", press, true);
    main.addEventListener("click", () => {
      this.#pressedInPlay = false;
      this.#skip();
    });
    main.addEventListener("keydown", ({ key, repeat }) => {
      if (!repeat && [" ", "Enter", "Escape"].includes(key)) this.#skip();
    });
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
