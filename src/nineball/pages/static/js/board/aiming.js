/** Finding the most natural way for the balls to do what the dice have decided. */

import {
  arrival,
  clearance,
  heading,
  lengthOf,
  onCloth,
  RADIUS,
  routes,
  step,
  turn,
} from "./geometry.js";
import { besides } from "./layout.js";

/** @import {Point} from "./geometry.js" */
/** @import {Layout} from "./layout.js" */
/** @typedef {{paths: Point[][], cost: number}} Line one path for each ball of a chain */

const IMPOSSIBLE = 1000;
const CUSHION = 25;
const JUMP = 70;
const THINNEST_CUT = 1.35;

/**
 * The easiest line on which each ball of the chain strikes the next, and the last reaches a goal.
 * @param {Layout} layout
 * @param {number[]} chain the cue ball first
 * @param {Point[]} goals
 */
export function aim(layout, chain, goals) {
  return cheapest(goals.map((goal) => send(layout, chain, goal, null))).paths;
}

/**
 * Work backwards: the chain's last ball needs the one before it to arrive just behind it.
 * @param {Layout} layout
 * @param {number[]} chain
 * @param {Point} goal
 * @param {number | null} onward the heading that the ball waiting at the goal must take
 * @returns {Line}
 */
function send(layout, chain, goal, onward) {
  const from = /** @type {Point} */ (layout.get(chain[chain.length - 1]));
  const others = besides(layout, chain);
  const lines = routes(from, goal).map((path) => {
    const cut = onward === null ? 0 : Math.abs(turn(arrival(path), onward));
    const jumps = chain.length === 1 && path.length === 2 && isBlocked(path, others);
    // A ball in the air needs only room to land.
    const rolled = jumps ? [goal, goal] : path;
    const overlap = others.reduce((sum, other) => sum + intrusion(rolled, other), 0);
    const flaws = overlap / RADIUS + Number(cut > THINNEST_CUT) + Number(!onCloth(goal));
    const trickery = Number(jumps) * JUMP + (path.length - 2) * CUSHION;
    const cost = flaws * IMPOSSIBLE + trickery + 12 * cut ** 2 + lengthOf(path) / 90;
    if (chain.length === 1) return { paths: [path], cost };
    const away = heading(path[0], path[1]);
    const before = send(layout, chain.slice(0, -1), step(from, away, -2 * RADIUS), away);
    return { paths: [...before.paths, path], cost: before.cost + cost };
  });
  return cheapest(lines);
}

/** Whether a ball stands squarely in a path. @param {Point[]} path @param {Point[]} others */
export function isBlocked(path, others) {
  return others.some((other) => intrusion(path, other) > RADIUS / 4);
}

/** How far a ball juts into another's path. @param {Point[]} path @param {Point} other */
function intrusion(path, other) {
  return Math.max(0, 2 * RADIUS - 1 - clearance(path, other));
}

/** @param {Line[]} lines */
function cheapest(lines) {
  return lines.reduce((a, b) => (b.cost < a.cost ? b : a));
}
