/** After a pocket the turn stays, so the page itself must keep one tap from becoming two shots. */

import { find } from "../lib/dom.js";
import { arriving, sayTooSoon } from "../lib/notices.js";

/** @import {Board} from "./board.js" */

/** A tap this soon after a skip, or after the dice land, is the other half of a double tap. */
const DOUBLE_TAP_MS = 400;
/** Taps this close in time and place are one thumb drumming, not someone choosing. */
const DRUMMING = { ms: 700, pixels: 40 };
const SKIP_KEYS = [" ", "Enter", "Escape"];

/** Show or hide buttons that come unasked. A finger already on its way does not press them.
 * @param {HTMLElement} panel
 * @param {boolean} shown
 */
export function reveal(panel, shown) {
  if (shown && panel.hidden) arriving(panel);
  panel.hidden = !shown;
}

export class Taps {
  #rest = 0;
  #pressedInPlay = false;
  /** The last tap, and the control on which its run of taps began. */
  #drum = { at: -Infinity, x: 0, y: 0, control: /** @type {Element | null} */ (null) };
  #board;
  #onRested;

  /**
   * Any tap on the board, and Space, Enter or Escape, skips an animation.
   * @param {Board} board
   * @param {() => void} onRested
   */
  constructor(board, onRested) {
    this.#board = board;
    this.#onRested = onRested;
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
    addEventListener("keydown", pressKey, true);
    main.addEventListener("click", () => this.#skip(), true);
    main.addEventListener("click", (event) => this.#stopStray(event), true);
    main.addEventListener("click", release);
  }

  /** Whether taps are held off. The page must then show its controls as disabled. */
  get resting() {
    return this.#rest !== 0;
  }

  /** Hold taps off for the length of a double tap, counted from now. */
  rest() {
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      this.#rest = 0;
      this.#onRested();
    }, DOUBLE_TAP_MS);
  }

  /** Whether the tap being handled may start a shot. */
  mayShoot() {
    return !this.#board.playing && !this.#pressedInPlay && !this.resting;
  }

  /** A thumb that drums on one spot must not press what takes the place of its control.
   * @param {MouseEvent} event
   */
  #stopStray(event) {
    const { clientX: x, clientY: y, timeStamp: at, target, detail } = event;
    if (!detail || !(target instanceof Element)) return; // a key, or a screen reader
    const last = this.#drum;
    const control = target.closest("#keypad") ?? target.closest("button, a, #forfeit");
    const drumming =
      at - last.at < DRUMMING.ms && Math.hypot(x - last.x, y - last.y) < DRUMMING.pixels;
    this.#drum = { at, x, y, control: drumming ? last.control : control };
    // The big button and the dice have the rest to guard them.
    if (!control || control.matches("#roll, .reroll") || control === this.#drum.control) return;
    event.preventDefault();
    event.stopPropagation();
    if (target.closest("[aria-disabled=true]")) return;
    sayTooSoon();
  }

  #skip() {
    if (!this.#board.playing) return;
    this.rest();
    this.#board.skip();
  }
}
