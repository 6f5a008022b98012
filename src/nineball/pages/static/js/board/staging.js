/** A ruled shot as balls in motion. Nothing here decides anything: it acts out the frame. */

import { aim, isBlocked } from "./aiming.js";
import {
  arrival,
  distance,
  heading,
  lengthOf,
  onCloth,
  POCKETS,
  RADIUS,
  routes,
  step,
  turn,
} from "./geometry.js";
import { besides, CUE, coast, freeSpot, HEAD_SPOT, spread } from "./layout.js";

/** @import {Point} from "./geometry.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Shot} from "../types/match.js" */

/**
 * @typedef {object} Move
 * @property {number} ball
 * @property {Point[]} path
 * @property {number} start in milliseconds after the cue strikes
 * @property {number} ms
 * @property {"drive" | "jump" | "coast" | "drop" | "return"} kind
 * @property {"cue" | "click" | "crack" | "cushion" | "pocket"} [sound] heard as it starts
 */

const MOUTHS = POCKETS.map(({ mouth }) => mouth);
/** Points on the cushions just beside each pocket: where a miss rattles. */
const JAWS = MOUTHS.flatMap(({ x, y }) => [
  { x: x - 52, y },
  { x: x + 52, y },
  ...(x === 360
    ? []
    : [
        { x, y: y - 52 },
        { x, y: y + 52 },
      ]),
]).filter(onCloth);

/** A shot's moves, and the layout that they leave. */
export class Staging {
  /** @type {Move[]} */
  moves = [];

  /**
   * @param {Layout} before
   * @param {Shot} shot
   * @param {boolean} breaking
   * @param {() => number} random
   */
  constructor(before, shot, breaking, random) {
    this.layout = new Map(before);
    const lowest = Math.min(...[...before.keys()].filter((ball) => ball !== CUE));
    if (breaking) this.#breakUp(shot, random);
    else if (shot.outcome === "pocket") this.#pot([...new Set([CUE, lowest, ...shot.pocketed])]);
    else if (shot.outcome === "miss") this.#rattle(lowest, random);
    else if (shot.reason.includes("scratch")) this.#pot([CUE]);
    else this.#whiff(lowest);
    if (!this.layout.has(CUE)) this.#returnCueBall();
  }

  get ms() {
    return Math.max(...this.moves.map(({ start, ms }) => start + ms));
  }

  /** @param {number[]} chain */
  #pot(chain) {
    const paths = aim(this.layout, chain, MOUTHS);
    const ball = chain[chain.length - 1];
    this.#drop(ball, this.#strike(chain, paths));
  }

  /** @param {number} ball @param {() => number} random */
  #rattle(ball, random) {
    const jaws = JAWS.filter((jaw) => distance(jaw, this.#place(ball)) > 4 * RADIUS);
    const paths = aim(this.layout, [CUE, ball], jaws);
    const end = this.#strike([CUE, ball], paths);
    this.#coast(ball, arrival(paths[1]), 150 + 110 * random(), end).sound = "cushion";
  }

  /** The cue ball slides past the ball that it had to strike. @param {number} ball */
  #whiff(ball) {
    const [from, to] = [this.#place(CUE), this.#place(ball)];
    const graze = Math.asin(Math.min(1, (2.4 * RADIUS) / distance(from, to)));
    const others = besides(this.layout, [CUE]);
    const tries = [1, -1, 1.4, -1.4, 2, -2, 3, -3].map((wide) =>
      coast(from, heading(from, to) + wide * graze, 620, others),
    );
    const path = tries.reduce((a, b) => (b.length > 1.3 * a.length ? b : a));
    this.#add({ ball: CUE, path, start: 0, ms: 620, kind: "coast", sound: "cue" });
  }

  /** @param {Shot} shot @param {() => number} random */
  #breakUp(shot, random) {
    const balls = [...this.layout.keys()];
    const sunk = shot.outcome === "foul" ? [CUE] : shot.pocketed;
    const rests = spread(
      balls.filter((ball) => ball !== CUE),
      random,
    );
    const contact = step(this.#place(1), 0, -2 * RADIUS);
    const path = [this.#place(CUE), contact];
    const start = this.#add({ ball: CUE, path, start: 0, ms: 110, kind: "drive", sound: "cue" });
    for (const ball of balls) {
      const sinks = sunk.includes(ball);
      const goal = sinks ? MOUTHS[Math.floor(random() * MOUTHS.length)] : rests.get(ball);
      const ways = routes(this.#place(ball), /** @type {Point} */ (goal));
      const path = ways[Math.ceil(random() * (ways.length - 1))];
      const ms = sinks ? 520 + 160 * sunk.indexOf(ball) : 650 + 200 * random();
      const sound = ball === CUE ? "crack" : undefined;
      const end = this.#add({ ball, path, start, ms, kind: sinks ? "drive" : "coast", sound });
      if (sinks) this.#drop(ball, end);
    }
  }

  /**
   * Send each ball along its path; those that strike another glance off it.
   * @param {number[]} chain
   * @param {Point[][]} paths
   * @returns {number} when the last one arrives
   */
  #strike(chain, paths) {
    const jumps = paths[0].length === 2 && isBlocked(paths[0], besides(this.layout, [CUE]));
    const ms = (jumps ? 200 : 50) + lengthOf(paths[0]) / 2.4;
    const kind = jumps ? "jump" : "drive";
    const ends = [this.#add({ ball: CUE, path: paths[0], start: 0, ms, kind, sound: "cue" })];
    for (let link = 1; link < chain.length; link++) {
      const [ball, path, start] = [chain[link], paths[link], ends[link - 1]];
      const ms = 130 + lengthOf(path) / 1.5;
      ends.push(this.#add({ ball, path, start, ms, kind: "drive", sound: "click" }));
    }
    chain.slice(0, -1).forEach((ball, link) => {
      const onward = heading(paths[link + 1][0], paths[link + 1][1]);
      const cut = turn(onward, arrival(paths[link]));
      const glance = onward + (cut < 0 ? -Math.PI : Math.PI) / 2;
      this.#coast(ball, glance, 24 + 190 * Math.abs(Math.sin(cut)), ends[link]);
    });
    return ends[chain.length - 1];
  }

  /** @param {number} ball @param {number} angle @param {number} length @param {number} start */
  #coast(ball, angle, length, start) {
    const path = coast(this.#place(ball), angle, length, besides(this.layout, [ball]));
    this.#add({ ball, path, start, ms: 240 + lengthOf(path), kind: "coast" });
    return this.moves[this.moves.length - 1];
  }

  /** @param {number} ball @param {number} start */
  #drop(ball, start) {
    const mouth = this.#place(ball);
    const path = [mouth, POCKETS[MOUTHS.indexOf(mouth)].hole];
    this.#add({ ball, path, start, ms: 220, kind: "drop", sound: "pocket" });
    this.layout.delete(ball);
  }

  #returnCueBall() {
    const spot = freeSpot(HEAD_SPOT, [...this.layout.values()]);
    this.#add({ ball: CUE, path: [spot, spot], start: this.ms, ms: 160, kind: "return" });
  }

  /** @param {Move} move @returns {number} when it ends */
  #add(move) {
    this.moves.push(move);
    this.layout.set(move.ball, move.path[move.path.length - 1]);
    return move.start + move.ms;
  }

  /** @param {number} ball */
  #place(ball) {
    return /** @type {Point} */ (this.layout.get(ball));
  }
}
