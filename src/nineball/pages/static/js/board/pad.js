/** What the thumb works: the roll button or the keypad, under the turn and the hits. */

import { find, html, put, set, write } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { brief, chanceInWords } from "./terms.js";

/** @import {Chances, Frame} from "../types/match.js" */

const FACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const KEY_ORDER = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/**
 * @typedef {object} Offer
 * @property {"roll" | "keys"} control
 * @property {boolean} enabled
 * @property {string} [label] the roll button's
 * @property {boolean} [waiting] whether the shot is someone else's
 * @property {string} [prompt] in place of what to roll for
 * @property {boolean} [queued] whether the prompt lists keys that wait
 * @property {Chances | null} [chances] the coach's hint for a die to place
 */

/** Keys reach the game wherever the focus is, but in a text box or a dialog.
 * @param {KeyboardEvent} event
 */
export function isForTheGame({ target }) {
  return !(target instanceof Element && target.closest("input, textarea, select, dialog[open]"));
}

export class Pad {
  #main = find("main");
  #roll = find("#roll");
  #keypad = find("#keypad");
  #keys = FACES.map((face) => html("button", { type: "button", class: "key", "data-face": face }));
  #chips = FACES.map((face) => html("i", {}, String(face)));

  /** @param {{onRoll: () => void, onFace: (face: number) => void}} handlers */
  constructor({ onRoll, onFace }) {
    this.#keypad.append(...KEY_ORDER.map((face) => this.#keys[face]));
    find("#hits").append(...this.#chips);
    this.#roll.addEventListener("click", onRoll);
    for (const face of FACES) this.#keys[face].addEventListener("click", () => onFace(face));
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !isForTheGame(event)) return;
      const isDigit = /^\d$/.test(event.key);
      const isRoll = event.key === " " || event.key === "Enter";
      // A key held down must not play shot after shot.
      if (event.repeat && (isDigit || isRoll)) event.preventDefault();
      else if (isDigit) onFace(Number(event.key));
      else if (isRoll && (event.target === this.#main || event.target === document.body)) {
        event.preventDefault();
        onRoll();
      }
    });
    // A closing dialog or a click leaves the focus on a button, which Space would press again.
    document.addEventListener("close", () => this.#refocus(), true);
    document.addEventListener("click", ({ target, detail }) => {
      if (detail && target instanceof Element && target.closest(".bar button, button.side"))
        this.#refocus();
    });
  }

  /** @param {Frame} frame @param {Offer} offer */
  show(frame, { control, enabled, label = "", waiting, prompt, queued = false, chances }) {
    write(find("#turn"), brief(frame.words.turn, frame.players));
    write(find("#aim"), prompt ?? frame.words.aim ?? "");
    find(".prompt").classList.toggle("queued", queued);
    set(find("#pad"), { "data-player": frame.shooter });
    this.#roll.hidden = control !== "roll";
    this.#keypad.hidden = control !== "keys";
    write(set(this.#roll, { "data-waiting": waiting }), label);
    this.enable(enabled);

    const hits = _("Hits now: {faces}", { faces: frame.hits.join(", ") });
    set(find("#hits"), {
      "aria-label": hits,
      hidden: control === "keys" || !frame.hits.length,
    });
    for (const face of FACES) {
      this.#chips[face].classList.toggle("hit", frame.hits.includes(face));
      if (control === "keys") this.#label(face, frame.hits.includes(face), chances);
    }
    this.keepFocus();
  }

  /** The controls stay focusable while they wait, so a keyboard does not lose its place.
   * @param {boolean} enabled
   */
  enable(enabled) {
    for (const control of [this.#roll, ...this.#keys]) {
      set(control, { "aria-disabled": String(!enabled) });
    }
  }

  /** When the focused control goes away, the keys must still reach the game. */
  keepFocus() {
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest("[hidden]")) this.#refocus();
  }

  #refocus() {
    if (!document.querySelector("dialog[open]")) this.#main.focus({ preventScroll: true });
  }

  /** @param {number} face @param {boolean} hit @param {Chances | null | undefined} chances */
  #label(face, hit, chances) {
    const chance = chances?.faces?.[face];
    const best = Boolean(chances?.best?.includes(face));
    const notes = [hit && _("hit"), best && _("best")].filter(Boolean).join(", ");
    set(this.#keys[face], { class: `key ${hit ? "hit" : ""} ${best ? "best" : ""}` });
    put(
      this.#keys[face],
      html("b", {}, String(face)),
      chance !== undefined && html("small", {}, chanceInWords(chance, 1)),
      notes && html("span", { class: "spoken" }, notes),
    );
  }
}
