/** Where balls lie. The game has no positions, so these are only for the picture. */

import {
  BOTTOM,
  distance,
  HEIGHT,
  LEFT,
  nearPocket,
  onCloth,
  RADIUS,
  RIGHT,
  step,
  TOP,
} from "./geometry.js";

/** @import {Point} from "./geometry.js" */
/** @typedef {Map<number, Point>} Layout each ball's place; 0 is the cue ball */

export const CUE = 0;
export const HEAD_SPOT = { x: 180, y: HEIGHT / 2 };
const DIAMOND = [[1], [2, 3], [4, 9, 5], [6, 7], [8]];
const STRIDE = 4;

/** @returns {Layout} */
export function rack() {
  const layout = new Map([[CUE, HEAD_SPOT]]);
  DIAMOND.forEach((row, depth) => {
    row.forEach((ball, place) => {
      const y = HEIGHT / 2 + (2 * place - row.length + 1) * (RADIUS + 0.3);
      layout.set(ball, { x: 462 + depth * (RADIUS + 0.3) * Math.sqrt(3), y });
    });
  });
  return layout;
}

/**
 * The balls and the cue ball well spread: each takes the roomiest of a few random places.
 * @param {number[]} balls
 * @param {() => number} random
 * @returns {Layout}
 */
export function spread(balls, random) {
  const layout = new Map();
  for (const ball of [...balls, CUE]) {
    const places = Array.from({ length: 5 }, () => ({
      x: LEFT + 28 + random() * (RIGHT - LEFT - 56),
      y: TOP + 24 + random() * (BOTTOM - TOP - 48),
    }));
    const others = [...layout.values()];
    const best = places.reduce((a, b) => (room(b, others) > room(a, others) ? b : a));
    layout.set(ball, freeSpot(best, others));
  }
  return layout;
}

/** The places of every ball but these. @param {Layout} layout @param {number[]} balls */
export function besides(layout, balls) {
  return [...layout].filter(([ball]) => !balls.includes(ball)).map(([, place]) => place);
}

/** The nearest place where a ball can rest. @param {Point} wish @param {Point[]} others */
export function freeSpot(wish, others) {
  for (let coil = 0; ; coil++) {
    const place = step(wish, coil, coil);
    if (canRest(place, others)) return place;
  }
}

/**
 * The path of a ball left to roll: off the cushions, and stopping short of other balls.
 * @param {Point} from
 * @param {number} angle
 * @param {number} length
 * @param {Point[]} others
 */
export function coast(from, angle, length, others) {
  const path = [from];
  let rests = 0;
  for (let rolled = 0; rolled < length; rolled += STRIDE) {
    const here = path[path.length - 1];
    const ahead = step(here, angle, STRIDE);
    if (ahead.x < LEFT || ahead.x > RIGHT) angle = Math.PI - angle;
    if (ahead.y < TOP || ahead.y > BOTTOM) angle = -angle;
    const next = step(here, angle, STRIDE);
    if (room(next, others) < Math.min(2 * RADIUS + 2, room(here, others))) break;
    path.push(next);
    if (canRest(next, others)) rests = path.length;
  }
  return rests ? path.slice(0, rests) : [from, freeSpot(from, others)];
}

/** @param {Point} place @param {Point[]} others */
function canRest(place, others) {
  return onCloth(place) && !nearPocket(place) && room(place, others) >= 2 * RADIUS + 2;
}

/** @param {Point} place @param {Point[]} others */
function room(place, others) {
  return Math.min(...others.map((other) => distance(place, other)));
}
