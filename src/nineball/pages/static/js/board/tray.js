/** The dice of one shot: waiting, tumbling, being typed in, or at rest with the deciding ones lit. */

import { find, set } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { easeOut, still } from "./animation.js";
import { Die } from "./die.js";
import { play } from "./sound.js";

/** @import {Frame, Shot} from "../types/match.js" */
/** @import {Take} from "./animation.js" */

const TURN = 2 * Math.PI;
const LANDING_MS = 480;
const BONUS = 3;

/** A shot's dice in words. @param {Shot} shot */
export function diceInWords({ dice, placed, bonus }) {
  const said = [
    placed === null
      ? _("Dice: {faces}.", { faces: dice.join(", ") })
      : _("Placed: {face}. Rolled: {faces}.", { face: placed, faces: dice.slice(1).join(", ") }),
  ];
  if (bonus !== null) said.push(_("Bonus die: {face}.", { face: bonus }));
  return said.join(" ");
}

export class Tray {
  #element = find("#dice");
  #dice = [new Die(), new Die(), new Die(), new Die()];
  #spins = [0, 0, 0, 0];
  #tumbling = 0;

  constructor() {
    this.#element.append(...this.#dice.map((die) => die.element));
  }

  /** @param {Frame} frame */
  show({ last, scene }) {
    if (!last || !scene) {
      this.#lay([null, null, null], false);
      return;
    }
    this.#lay(last.bonus === null ? last.dice : [...last.dice, last.bonus], last.placed !== null);
    last.dice.forEach((face, place) => {
      const placed = place === 0 && last.placed !== null;
      const light = scene.deciding.includes(place) ? `lit ${last.outcome}` : "dim";
      const tag = scene.hits.includes(face) ? _("hit") : placed ? _("placed") : "";
      this.#dice[place].show(face, `${light} ${placed ? "placed" : ""}`, tag);
    });
    const counted = last.pocketed.length > 1 ? "lit pocket" : "dim";
    this.#dice[BONUS].show(last.bonus, `bonus ${counted}`, _("bonus"));
    set(this.#element, { "aria-label": diceInWords(last) });
  }

  /**
   * Real dice as they are typed, with a gap for each one still to come.
   * @param {number[]} faces
   * @param {number} due
   * @param {boolean} placing
   */
  showTyped(faces, due, placing) {
    const slots = Array.from({ length: due }, (_unused, place) => faces[place] ?? null);
    this.#lay(slots, placing, "gap");
    this.#dice[faces.length]?.element.classList.add("due");
  }

  /** Throw the dice before their faces are known. @param {number | null} placed */
  tumble(placed) {
    this.#lay([placed, null, null], placed !== null);
    play("dice");
    if (still()) return;
    const start = performance.now();
    const tick = () => {
      const ms = performance.now() - start;
      for (const place of placed === null ? [0, 1, 2] : [1, 2]) {
        this.#pose(place, (ms / 55) * (1 + place / 7), Math.min(1, ms / 90) * 0.8);
      }
      this.#tumbling = requestAnimationFrame(tick);
    };
    tick();
  }

  /** Bring the dice to rest on a shot's faces. @param {Shot} shot @param {Take} take */
  async land({ dice, placed, bonus }, take) {
    if (!this.#tumbling && !still()) this.tumble(placed);
    cancelAnimationFrame(this.#tumbling);
    await this.#settle(placed === null ? [0, 1, 2] : [1, 2], take);
    this.#lay(bonus === null ? dice : [...dice, null], placed !== null);
    if (bonus === null) return;
    await take.run(350, () => {});
    if (!take.skipped) play("dice");
    await this.#settle([BONUS], take);
  }

  /** @param {number[]} places @param {Take} take */
  #settle(places, take) {
    const from = [...this.#spins];
    return take.run(LANDING_MS, (share) => {
      for (const place of places) {
        const own = Math.min(1, share * (1.24 - 0.12 * (place % 3)));
        const rest = Math.ceil(from[place] / TURN + 0.7) * TURN;
        const bounce = 0.8 * Math.abs(Math.cos(2.5 * Math.PI * own)) * (1 - own) ** 1.5;
        this.#pose(place, from[place] + (rest - from[place]) * easeOut(own), bounce);
      }
    });
  }

  /** @param {number} place @param {number} spin @param {number} lift */
  #pose(place, spin, lift) {
    this.#spins[place] = spin;
    this.#dice[place].pose(spin, lift);
  }

  /** @param {(number | null)[]} faces @param {boolean} placing @param {string} [blank] */
  #lay(faces, placing, blank = "") {
    cancelAnimationFrame(this.#tumbling);
    this.#tumbling = 0;
    this.#dice.forEach((die, place) => {
      const face = faces[place] ?? null;
      const placed = place === 0 && placing;
      const role = placed ? "placed" : place === BONUS ? "bonus" : "";
      const tag = placed ? _("placed") : place === BONUS ? _("bonus") : "";
      die.show(face, `${role} ${face === null ? blank : ""}`, tag);
      die.element.hidden = place >= faces.length;
      this.#pose(place, 0, 0);
    });
    const known = faces.filter((face) => face !== null).join(", ");
    const label = known ? _("Dice: {faces}.", { faces: known }) : _("The dice are not rolled yet.");
    set(this.#element, { "aria-label": label });
  }
}
