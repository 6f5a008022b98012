/** The table's measurements, and the plane geometry that its pictures need. */

/** @typedef {{x: number, y: number}} Point */

export const WIDTH = 720;
export const HEIGHT = 450;
export const RADIUS = 23;
const RAIL = 36;

/** Where a ball's centre can be. */
export const LEFT = RAIL + RADIUS;
export const RIGHT = WIDTH - LEFT;
export const TOP = RAIL + RADIUS;
export const BOTTOM = HEIGHT - TOP;

/** A ball that reaches a pocket's `mouth` falls into its `hole`. */
export const POCKETS = [
  { mouth: { x: LEFT, y: TOP }, hole: { x: 34, y: 34 } },
  { mouth: { x: 360, y: TOP }, hole: { x: 360, y: 27 } },
  { mouth: { x: RIGHT, y: TOP }, hole: { x: 686, y: 34 } },
  { mouth: { x: LEFT, y: BOTTOM }, hole: { x: 34, y: HEIGHT - 34 } },
  { mouth: { x: 360, y: BOTTOM }, hole: { x: 360, y: HEIGHT - 27 } },
  { mouth: { x: RIGHT, y: BOTTOM }, hole: { x: 686, y: HEIGHT - 34 } },
];

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The direction from one point to another, in radians. @param {Point} from @param {Point} to */
export function heading(from, to) {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The signed angle from one heading to another. @param {number} from @param {number} to */
export function turn(from, to) {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/** @param {Point} from @param {number} angle @param {number} length */
export function step(from, angle, length) {
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

/** @param {Point[]} path */
export function lengthOf(path) {
  return path.slice(1).reduce((sum, point, leg) => sum + distance(path[leg], point), 0);
}

/** The heading at a path's end. @param {Point[]} path */
export function arrival(path) {
  return heading(path[path.length - 2], path[path.length - 1]);
}

/** The point and heading after a share of a path. @param {Point[]} path @param {number} share */
export function along(path, share) {
  let left = share * lengthOf(path);
  for (let leg = 1; leg < path.length; leg++) {
    const length = distance(path[leg - 1], path[leg]);
    const angle = heading(path[leg - 1], path[leg]);
    if (left <= length) return { at: step(path[leg - 1], angle, left), angle };
    left -= length;
  }
  return { at: path[path.length - 1], angle: 0 };
}

/** How near a path comes to a point. @param {Point[]} path @param {Point} point */
export function clearance(path, point) {
  const gaps = path.slice(1).map((end, leg) => {
    const start = path[leg];
    const angle = heading(start, end);
    const reach = distance(start, point) * Math.cos(turn(angle, heading(start, point)));
    return distance(point, step(start, angle, Math.max(0, Math.min(distance(start, end), reach))));
  });
  return Math.min(...gaps);
}

/** @param {Point} point */
export function onCloth({ x, y }) {
  return x >= LEFT && x <= RIGHT && y >= TOP && y <= BOTTOM;
}

/** @param {Point} point */
export function nearPocket(point) {
  return POCKETS.some(({ mouth }) => distance(point, mouth) < 1.6 * RADIUS);
}

/** The straight path between two points, then those off one cushion.
 * @param {Point} from
 * @param {Point} to
 */
export function routes(from, to) {
  /** @param {"x" | "y"} axis @param {number} cushion */
  const bounce = (axis, cushion) => {
    const [near, far] = [Math.abs(from[axis] - cushion), Math.abs(to[axis] - cushion)];
    const share = near / (near + far);
    const between = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    const point = { ...between, [axis]: cushion };
    return near < 1 || far < 1 || nearPocket(point) ? [] : [[from, point, to]];
  };
  const banks = [bounce("x", LEFT), bounce("x", RIGHT), bounce("y", TOP), bounce("y", BOTTOM)];
  return [[from, to], ...banks.flat()];
}

/** Repeatable numbers in [0, 1), so that every device draws the same table. @param {string} seed */
export function scatterer(seed) {
  let state = 1;
  for (const letter of seed) state = (state * 131 + letter.charCodeAt(0)) % 2147483647;
  return () => {
    state = ((state || 1) * 48271) % 2147483647;
    return state / 2147483647;
  };
}
