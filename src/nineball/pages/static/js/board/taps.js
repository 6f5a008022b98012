/** After a pocket the turn stays, so the page itself must keep one tap from becoming two shots. */

import { find } from "../lib/dom.js";

/** @import {Board} from "./board.js" */

/** A tap this soon after one that skipped is the other half of a double tap. */
const DOUBLE_TAP_MS = 400;
/** Taps this close in time and place are one thumb drumming, not someone choosing. */
const DRUMMING = { ms: 700, pixels: 40 };
/** How long buttons that have just appeared let taps pass them by. */
const ARRIVAL_MS = 800;
const SKIP_KEYS = [" ", "Enter", "Escape"];

/** Show or hide buttons that come unasked. A finger already on its way does not press them.
 * @param {HTMLElement} panel
 * @param {boolean} shown
 */
export function reveal(panel, shown) {
  if (shown && panel.hidden) {
    panel.classList.add("arriving");
    setTimeout(() => panel.classList.remove("arriving"), ARRIVAL_MS);
  }
  panel.hidden = !shown;
}

export class Taps {
  #skippedAt = -Infinity;
  #pressedInPlay = false;
  /** The last tap, and the control on which its run of taps began. */
  #drum = { at: -Infinity, x: 0, y: 0, control: "" };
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
    addEventListener("keydown", pressKey, true);
    main.addEventListener("click", () => this.#skip(), true);
    main.addEventListener("click", (event) => this.#stopStray(event), true);
    main.addEventListener("click", release);
  }

  /** Whether the tap being handled may start a shot. */
  mayShoot() {
    const early = this.#board.playing || this.#pressedInPlay;
    return !early && performance.now() - this.#skippedAt > DOUBLE_TAP_MS;
  }

  /** A thumb that drums on one spot must not press what takes the place of its control.
   * @param {MouseEvent} event
   */
  #stopStray(event) {
    const { clientX: x, clientY: y, timeStamp: at, target, detail } = event;
    if (!detail || !(target instanceof Element)) return; // a key, or a screen reader
    const last = this.#drum;
    const element = target.closest("#keypad") ?? target.closest("button, a, [data-role]");
    const control = element ? `${element.id}:${element.getAttribute("data-role") ?? ""}` : "";
    const drumming =
      at - last.at < DRUMMING.ms && Math.hypot(x - last.x, y - last.y) < DRUMMING.pixels;
    this.#drum = { at, x, y, control: drumming ? last.control : control };
    if (!control || control === "roll:" || control === this.#drum.control) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #skip() {
    if (!this.#board.playing) return;
    this.#skippedAt = performance.now();
    this.#board.skip();
  }
}
