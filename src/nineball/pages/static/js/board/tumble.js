/** Dice in the air: thrown over the table, they bounce back to their places one after another. */

import { find } from "../lib/dom.js";
import { easeOut, still } from "./animation.js";
import { play } from "./sound.js";

/** @import {Timeline} from "./animation.js" */
/** @import {Die} from "./die.js" */
/** @typedef {{spin: number, x: number, y: number}} Pose */

const TURN = 2 * Math.PI;
const LANDING_MS = 470;
const APART_MS = 140;
const LINGER_MS = 900;
const THROW_MS = 160;

export class Tumble {
  /** @type {Map<Die, Pose>} */
  #poses = new Map();
  #request = 0;

  /** Throw dice, which spin until they are told their faces. @param {Die[]} dice */
  start(dice) {
    this.stop();
    play("dice");
    for (const die of dice) this.#poses.set(die, { spin: 0, x: 0, y: 0 });
    if (still()) return;
    const table = find(".table").getBoundingClientRect();
    const flights = dice.map((die, n) => {
      const { left, top, width, height } = die.element.getBoundingClientRect();
      const aside = (n - (dice.length - 1) / 2) * width;
      const x = table.left + table.width / 2 + aside - left - width / 2;
      return { die, x, y: table.top + table.height * (0.45 + 0.12 * (n % 2)) - top - height / 2 };
    });
    const begun = performance.now();
    const tick = () => {
      const ms = performance.now() - begun;
      // Even dice that land at once have been over the table.
      const out = 0.6 + 0.4 * easeOut(Math.min(1, ms / THROW_MS));
      flights.forEach(({ die, x, y }, n) => {
        const pose = { spin: 1 + (ms / 55) * (1 + n / 7), x: x * out, y: y * out };
        this.#poses.set(die, pose);
        die.pose(pose.spin, 0.8, pose.x, pose.y);
      });
      this.#request = requestAnimationFrame(tick);
    };
    for (const die of dice) die.element.classList.add("rolling");
    tick();
  }

  /** Whether just these dice are in the air. @param {Die[]} dice */
  holds(dice) {
    return dice.length === this.#poses.size && dice.every((die) => this.#poses.has(die));
  }

  /**
   * @param {Timeline} timeline
   * @param {(die: Die) => void} onLanded
   * @param {boolean} linger whether the last die keeps everyone waiting
   */
  async land(timeline, onLanded, linger) {
    cancelAnimationFrame(this.#request);
    const poses = [...this.#poses];
    const ends = poses.map((_pose, n) => LANDING_MS + n * APART_MS);
    if (linger) ends[ends.length - 1] += LINGER_MS;
    const ms = ends[ends.length - 1];
    await timeline.run(ms, (share) => {
      poses.forEach(([die, from], n) => {
        if (!this.#poses.has(die)) return;
        const own = Math.min(1, (share * ms) / ends[n]);
        settle(die, from, own, Math.round(ends[n] / LANDING_MS));
        if (own < 1) return;
        this.#rest(die);
        onLanded(die);
        if (share < 1) play(linger && n === poses.length - 2 ? "suspense" : "key");
      });
    });
  }

  stop() {
    cancelAnimationFrame(this.#request);
    for (const die of [...this.#poses.keys()]) this.#rest(die);
  }

  /** @param {Die} die */
  #rest(die) {
    this.#poses.delete(die);
    die.element.classList.remove("rolling");
    die.pose(0, 0);
  }
}

/** @param {Die} die @param {Pose} from @param {number} share @param {number} turns */
function settle(die, from, share, turns) {
  const rest = (Math.ceil(from.spin / TURN - 0.3) + turns) * TURN;
  const bounce = 0.8 * Math.abs(Math.cos(2.5 * Math.PI * share)) * (1 - share) ** 1.5;
  const away = Math.cos((Math.PI / 2) * share) ** 2;
  die.pose(from.spin + (rest - from.spin) * easeOut(share), bounce, from.x * away, from.y * away);
}
