/** A ten-sided die, drawn as the solid that it is. Its numerals are a blur until it lands. */

import { html, put, set, svg, write } from "../lib/dom.js";

/** @typedef {[number, number, number]} Vector */

// The ring of ten corners zigzags by just enough to make each kite flat.
const TENTH = Math.PI / 5;
const ZIGZAG = (1 - Math.cos(TENTH)) / (1 + Math.cos(TENTH));
const SIZE = 48;
const LAMP = [-0.3, 0.45, 0.84];
/** Numerals smeared by speed: curves whose points lie in a kite's own square, from -1 to 1. */
const SMEARS = [
  "M-.3,-.3 Q.3,-.5 .1,-.1 T-.2,.4 M-.2,-.1 L.3,.2",
  "M.2,-.4 Q-.4,-.1 -.1,.2 T.3,.1 M-.3,-.2 L0,.4",
  "M-.3,-.2 L.2,-.3 -.1,.4 M.3,.2 L-.3,.1",
];
/** A kite that faces the eye less than this is too narrow for a smear. */
const EDGE_ON = 0.35;

/** @param {number} k @returns {Vector} */
function corner(k) {
  return [Math.sin(k * TENTH), k % 2 ? ZIGZAG : -ZIGZAG, Math.cos(k * TENTH)];
}

/** Turn a point about the x (0), y (1) or z (2) axis.
 * @param {Vector} point
 * @param {number} axis
 * @param {number} angle
 */
function turned(point, axis, angle) {
  const [a, b] = [(axis + 1) % 3, (axis + 2) % 3];
  const result = /** @type {Vector} */ ([...point]);
  result[a] = point[a] * Math.cos(angle) - point[b] * Math.sin(angle);
  result[b] = point[a] * Math.sin(angle) + point[b] * Math.cos(angle);
  return result;
}

/** The ten kites, anticlockwise from outside, tipped so that the first one looks up. */
const KITES = Array.from({ length: 10 }, (_unused, k) => {
  const ring = [corner(k - 1), corner(k), corner(k + 1)];
  /** @type {Vector[]} */
  const kite = k % 2 ? [[0, -1, 0], ...ring.reverse()] : [[0, 1, 0], ...ring];
  return kite.map((point) => turned(point, 0, 0.54));
});

/** The way that a kite faces. @param {Vector[]} kite */
function normal([top, left, bottom, right]) {
  const [u, v] = [bottom.map((n, i) => n - top[i]), right.map((n, i) => n - left[i])];
  const cross = [0, 1, 2].map(
    (i) => u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3],
  );
  return cross.map((n) => n / Math.hypot(...cross));
}

/** @param {string} curve one of SMEARS @param {number[][]} kite as it is drawn */
function smear(curve, [top, left, bottom, right]) {
  return curve.replace(/([-.\d]+),([-.\d]+)/g, (_point, x, y) => {
    const [across, down] = [Number(x) / 2, (1.3 + Number(y)) / 2];
    return String(top.map((n, i) => n + across * (right[i] - left[i]) + down * (bottom[i] - n)));
  });
}

export class Die {
  // Each element costs a restyle in every frame, so there are only as many as can be seen at once.
  #kites = Array.from({ length: KITES.length / 2 }, () => svg("polygon"));
  #smears = svg("path", { class: "smear" });
  #numeral = svg("g", { class: "numeral" });
  #picture = svg(
    "svg",
    { viewBox: "-50 -47 100 94", "aria-hidden": "true" },
    ...this.#kites,
    this.#smears,
    this.#numeral,
  );
  #solid = html("span", { class: "solid" }, this.#picture);
  #spin = Number.NaN;
  /** @type {number | null} */
  #face = null;
  #tag = html("span", { class: "die-tag" });
  element = html("span", { class: "die" }, this.#solid, this.#tag);

  constructor() {
    this.pose(0, 0);
  }

  /**
   * @param {number | null} face null for a blank die
   * @param {string} [look] any of the classes in dice.css, such as `placed lit`
   * @param {string} [tag] a word beneath it
   */
  show(face, look = "", tag = "") {
    set(this.element, { class: `die ${look}`, "data-face": face });
    write(this.#tag, tag);
    if (face === this.#face) return;
    this.#face = face;
    const ambiguous = face === 6 || face === 9;
    put(
      this.#numeral,
      face !== null && svg("text", { y: ambiguous ? 13.5 : 16.5 }, String(face)),
      ambiguous && svg("rect", { x: -6, y: 16.5, width: 12, height: 3, rx: 1.5 }),
    );
  }

  /**
   * @param {number} spin radians of tumble
   * @param {number} lift how high it has bounced, 0 to 1
   * @param {number} [x] pixels from its place
   * @param {number} [y]
   */
  pose(spin, lift, x = 0, y = 0) {
    if (spin !== this.#spin) this.#turn(spin);
    const sway = 40 * lift * Math.sin(spin / 1.7);
    const thrown = `translate(${x}px, ${y}px) rotate(${sway}deg) scale(${1 + 0.25 * lift})`;
    this.#solid.style.transform = lift || x || y ? thrown : "";
  }

  /** @param {number} spin */
  #turn(spin) {
    this.#spin = spin;
    const sway = 0.9 * Math.sin(spin / 2);
    const seen = KITES.map((resting, k) => {
      const kite = resting.map((point) => turned(turned(point, 0, spin), 1, sway));
      return { k, facing: normal(kite), flat: kite.map(([x, y]) => [SIZE * x, -SIZE * y]) };
    }).filter(({ facing }) => facing[2] > 0);
    this.#kites.forEach((polygon, n) => {
      set(polygon, { points: seen[n]?.flat.join(" ") });
      const light = seen[n]?.facing.reduce((sum, part, axis) => sum + part * LAMP[axis], 0) ?? 0;
      polygon.style.setProperty("--light", String(0.7 + 0.3 * light));
    });
    const wide = seen.filter(({ facing }) => facing[2] > EDGE_ON);
    const curves = wide.map(({ k, flat }) => smear(SMEARS[k % SMEARS.length], flat));
    set(this.#smears, { d: curves.join("") });
  }
}
