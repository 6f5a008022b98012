/** One ball on the cloth. Its gradients and clip are defined in templates/table.html. */

import { set, svg } from "../lib/dom.js";
import { RADIUS } from "./geometry.js";
import { CUE } from "./layout.js";

/** @import {Point} from "./geometry.js" */

const STRIPED = 9;

export class Ball {
  #markings;
  /** How it is drawn now. Setting an SVG attribute to what it was still costs a restyle. */
  #drawn = "";

  /** @param {number} number */
  constructor(number) {
    const caps = svg("path", {
      class: "ivory",
      d: "M-25-26h50v17q-25-9-50 0zM-25 26h50v-17q-25 9-50 0z",
    });
    const markings = svg(
      "g",
      { class: "level" },
      number === STRIPED && caps,
      number === CUE
        ? svg("circle", { class: "cue-spot", r: 2.5 })
        : svg("circle", { class: "ivory", r: number === STRIPED ? 11 : 12.5 }),
      number !== CUE && svg("text", { y: 7 }, String(number)),
    );
    this.#markings = svg("g", {}, markings);
    this.element = svg(
      "g",
      { class: "pool-ball", "data-ball": number },
      svg("circle", { class: "level", cx: 3, cy: 6, r: RADIUS + 5, fill: "url(#ball-shadow)" }),
      svg("circle", { class: "halo", r: RADIUS + 7 }),
      svg("circle", { class: "paint", r: RADIUS }),
      svg("g", { "clip-path": "url(#ball-edge)" }, this.#markings),
      svg("circle", { class: "level", r: RADIUS, fill: "url(#ball-shade)" }),
      svg("circle", { class: "level", r: RADIUS, fill: "url(#ball-shine)" }),
    );
  }

  /**
   * @param {Point | undefined} place
   * @param {{angle?: number, spin?: number, depth?: number}} [pose] it has rolled `spin` radians
   *   towards `angle`, at `depth` 1 it has sunk out of sight, and below 0 it is in the air
   */
  put(place, { angle = 0, spin = 0, depth = 0 } = {}) {
    const wanted = String([place?.x, place?.y, angle, spin, depth]);
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    const gone = !place || depth >= 1;
    set(this.element, { display: gone && "none" });
    if (gone) return;
    const transform = `translate(${place.x} ${place.y}) scale(${1 - 0.4 * depth})`;
    set(this.element, { transform, opacity: Math.min(1, 1 - depth ** 3) });
    // The markings slide over the ball and flatten at its edge; their twin comes up behind.
    const tilt = Math.atan(Math.tan(spin));
    const degrees = (angle * 180) / Math.PI;
    const slide = `translate(${RADIUS * Math.sin(tilt)}) scale(${Math.cos(tilt)} 1)`;
    set(this.#markings, { transform: `rotate(${degrees}) ${slide} rotate(${-degrees})` });
  }
}
