/** The dice of one shot: thrown, being typed in, offered for a re-roll, or at rest and judged. */

import { find, html, set } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { Die } from "./die.js";
import { chanceInWords } from "./terms.js";
import { Tumble } from "./tumble.js";

/** @import {Frame} from "../types/match.js" */
/** @import {Timeline} from "./animation.js" */

/**
 * A shot's dice, or those of a roll that is pending.
 * @typedef {object} Roll
 * @property {number[]} dice
 * @property {number | null} placed
 * @property {number | null} [bonus]
 * @property {number[][]} [rerolls] each one's old and new face
 * @property {number[]} [rerolled] each one's place among the dice
 */

/**
 * @typedef {object} Rerolls
 * @property {number[]} places the dice that may be re-rolled
 * @property {(place: number) => void} onReroll
 * @property {(number | null)[] | null} [values] the coach's chance after re-rolling each
 * @property {number | null} [best] the place that the coach would re-roll
 * @property {boolean} [resting] whether it is too soon to choose
 */

const BONUS = 3;
const BONUS_PAUSE_MS = 350;
const CHOOSING_MS = 650;

/** A roll in words. @param {Roll} roll */
export function diceInWords({ dice, placed, bonus = null, rerolls = [] }) {
  const said = [
    placed === null
      ? _("Dice: {faces}.", { faces: dice.join(", ") })
      : _("Placed: {face}. Rolled: {faces}.", { face: placed, faces: dice.slice(1).join(", ") }),
    ...rerolls.map(([from, to]) => _("Re-rolled: {from} to {to}.", { from, to })),
  ];
  if (bonus !== null) said.push(_("Bonus die: {face}.", { face: bonus }));
  return said.join(" ");
}

/** Each throw of a roll: which dice flew, and how all three then lay. @param {Roll} roll */
export function throwsOf({ dice, placed, rerolls = [], rerolled = [] }) {
  const rolled = placed === null ? [0, 1, 2] : [1, 2];
  const throws = [];
  let faces = dice;
  for (let n = rerolled.length - 1; n >= 0; n--) {
    const [place, [from]] = [rerolled[n], rerolls[n]];
    throws.unshift({ places: [place], faces });
    faces = faces.map((face, at) => (at === place ? from : face));
  }
  return [{ places: rolled, faces }, ...throws];
}

export class Tray {
  /** Called for a tap on a die that is no button just now. @type {(place: number, face: number) => void} */
  onTap = () => {};
  #element = find("#dice");
  #dice = [new Die(), new Die(), new Die(), new Die()];
  #tumble = new Tumble();
  /** The pending roll that lies in the tray. @type {Roll | null} */
  #pending = null;
  /** @type {Rerolls | null} */
  #rerolls = null;
  #buttons = [0, 1, 2].map(() => html("button", { type: "button", class: "reroll", hidden: true }));

  constructor() {
    this.#element.append(...this.#dice.map((die) => die.element));
    this.#buttons.forEach((button, place) => {
      const die = this.#dice[place].element;
      die.append(button);
      die.addEventListener("click", ({ target }) => {
        const face = die.getAttribute("data-face");
        if (target === button) this.#rerolls?.onReroll(place);
        else if (face !== null) this.onTap(place, Number(face));
      });
    });
  }

  /** @param {Frame} frame */
  show({ last, scene, pending, hits }) {
    this.#pending = pending;
    if (pending) this.#judge(pending, pending.kept.outcome, pending.kept.deciding, hits);
    else if (last && scene) {
      this.#judge(last, last.outcome, scene.deciding, scene.hits);
      const counted = last.pocketed.length > 1 ? "lit pocket" : "dim";
      this.#dice[BONUS].show(last.bonus, `bonus ${counted}`, _("bonus"));
    } else this.#lay([null, null, null], false);
  }

  /**
   * Real dice as they are typed, with a gap for each one still to come.
   * @param {(number | null)[]} faces
   * @param {number} due
   * @param {boolean} placing
   */
  showTyped(faces, due, placing) {
    const slots = Array.from({ length: due }, (_unused, place) => faces[place] ?? null);
    this.#lay(slots, placing, "gap");
    this.#dice[slots.indexOf(null)]?.element.classList.add("due");
  }

  /** Make the dice buttons, until the tray next changes. @param {Rerolls | null} rerolls */
  offer(rerolls) {
    this.#rerolls = rerolls;
    set(this.#element, { role: rerolls ? "group" : "img" });
    this.#buttons.forEach((button, place) => {
      const value = rerolls?.values?.[place] ?? null;
      const chance = value === null ? "" : chanceInWords(value);
      const best = rerolls?.best === place;
      const face = this.#dice[place].element.getAttribute("data-face");
      const label = [_("Re-roll the {face}", { face }), chance, best && _("best")];
      set(button, {
        hidden: !rerolls?.places.includes(place),
        "aria-disabled": String(Boolean(rerolls?.resting)),
        "aria-label": label.filter(Boolean).join(", "),
        "data-note": `${best ? "★" : "↻"}${chance}`,
      });
    });
  }

  /** Throw the dice before their faces are known. @param {number | null} placed */
  tumble(placed) {
    this.#throw([placed, null, null], placed !== null, placed === null ? [0, 1, 2] : [1, 2]);
  }

  /** Throw one die of the pending roll again. @param {number} place */
  tumbleOne(place) {
    const roll = this.#pending;
    if (roll) this.#throw(roll.dice, roll.placed !== null, [place]);
  }

  /**
   * Act out the throws of a roll that have not been seen yet.
   * @param {Roll} roll
   * @param {Timeline} timeline
   * @param {boolean} [linger] whether the last die could win the round
   */
  async land(roll, timeline, linger = false) {
    const { dice, placed, bonus = null } = roll;
    const before = this.#pending;
    const throws = throwsOf(roll).slice(before ? throwsOf(before).length : 0);
    for (const [n, { places, faces }] of throws.entries()) {
      if (n) await timeline.hold(CHOOSING_MS);
      const last = n === throws.length - 1 && bonus === null;
      await this.#bringDown(faces, placed !== null, places, timeline, linger && last);
    }
    if (bonus === null) return this.#lay(dice, placed !== null);
    await timeline.hold(BONUS_PAUSE_MS);
    await this.#bringDown([...dice, bonus], false, [BONUS], timeline, true);
  }

  /**
   * @param {number[]} faces
   * @param {boolean} placing
   * @param {number[]} places
   * @param {Timeline} timeline
   * @param {boolean} linger
   */
  #bringDown(faces, placing, places, timeline, linger) {
    const flying = places.map((place) => this.#dice[place]);
    if (!this.#tumble.holds(flying)) this.#throw(faces, placing, places);
    /** @param {Die} die */
    const onLanded = (die) => {
      const place = this.#dice.indexOf(die);
      this.#put(place, faces[place], placing);
    };
    return this.#tumble.land(timeline, onLanded, linger);
  }

  /** @param {(number | null)[]} faces @param {boolean} placing @param {number[]} places */
  #throw(faces, placing, places) {
    const lying = faces.map((face, place) => (places.includes(place) ? null : face));
    this.#lay(lying, placing);
    this.#tumble.start(places.map((place) => this.#dice[place]));
  }

  /** @param {Roll} roll @param {string} outcome @param {number[]} deciding @param {number[]} hits */
  #judge(roll, outcome, deciding, hits) {
    const { dice, bonus = null } = roll;
    this.#lay(bonus === null ? dice : [...dice, bonus], roll.placed !== null);
    dice.forEach((face, place) => {
      const placed = place === 0 && roll.placed !== null;
      const light = deciding.includes(place) ? `lit ${outcome}` : this.#pending ? "" : "dim";
      const tag = hits.includes(face) ? _("hit") : placed ? _("placed") : "";
      this.#dice[place].show(face, `${light} ${placed ? "placed" : ""}`, tag);
    });
    set(this.#element, { "aria-label": diceInWords(roll) });
  }

  /** @param {(number | null)[]} faces @param {boolean} placing @param {string} [blank] */
  #lay(faces, placing, blank = "") {
    this.#tumble.stop();
    this.offer(null);
    this.#dice.forEach((die, place) => {
      this.#put(place, faces[place] ?? null, placing, blank);
      die.element.hidden = place >= faces.length;
    });
    const known = faces.filter((face) => face !== null).join(", ");
    const label = known ? _("Dice: {faces}.", { faces: known }) : _("The dice are not rolled yet.");
    set(this.#element, { "aria-label": label });
  }

  /** @param {number} place @param {number | null} face @param {boolean} placing */
  #put(place, face, placing, blank = "") {
    const role = place === 0 && placing ? "placed" : place === BONUS ? "bonus" : "";
    const tag = { placed: _("placed"), bonus: _("bonus"), "": "" }[role];
    this.#dice[place].show(face, `${role} ${face === null ? blank : ""}`, tag);
  }
}
