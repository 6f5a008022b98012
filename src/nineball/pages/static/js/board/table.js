/** The picture of the table: balls at rest, and a shot played out. */

import { find, set } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { easeOut, still } from "./animation.js";
import { Ball } from "./ball.js";
import { along, HEIGHT, heading, lengthOf, RADIUS, scatterer, step, WIDTH } from "./geometry.js";
import { CUE, rack, spread } from "./layout.js";
import { play } from "./sound.js";
import { Staging } from "./staging.js";

/** @import {Frame} from "../types/match.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Move} from "./staging.js" */
/** @import {Timeline} from "./animation.js" */

const BACKSWING_MS = 260;

/** Make the table as large as its box allows, upright if that is larger. @param {HTMLElement} box */
function fit(box) {
  const { clientWidth, clientHeight } = box;
  const long = Math.max(clientWidth, clientHeight);
  const short = Math.min(clientWidth, clientHeight);
  box.classList.toggle("upright", clientHeight > clientWidth);
  box.style.setProperty("--length", `${Math.min(long, (short * WIDTH) / HEIGHT)}px`);
}

export class Table {
  #picture = find("#balls", SVGSVGElement);
  #stick = find("#stick", SVGGElement);
  #flash = find("#flash", SVGCircleElement);
  #balls = Array.from({ length: 10 }, (_unused, number) => new Ball(number));
  /** Where the balls lay after each shot. @type {Map<number, Layout>} */
  #layouts = new Map();
  /** Shots whose layouts are worked out only if they are needed. @type {Map<number, Frame>} */
  #learnt = new Map();
  #seed;

  /** @param {string} seed the same seed lays the balls out alike on every device */
  constructor(seed) {
    this.#seed = seed;
    // The cue ball comes last, so that it jumps over the others.
    this.#stick.before(...this.#balls.map((ball) => ball.element).reverse());
    const box = find(".table-box");
    new ResizeObserver(() => fit(box)).observe(box);
  }

  /** Timeline earlier shots, to know where they left the balls. @param {Frame[]} frames */
  learn(frames) {
    this.#layouts.clear();
    this.#learnt = new Map(frames.map((frame) => [frame.shot_count, frame]));
  }

  /** @param {Frame} frame */
  show(frame) {
    const layout = this.#layout(frame.shot_count, frame.table, frame.round);
    const next = frame.ending || frame.phase === "break" ? null : frame.table[0];
    this.#balls.forEach((ball, number) => {
      ball.put(layout.get(number));
      ball.element.classList.toggle("next", number === next);
    });
    const label = _("Balls on the table: {balls}", { balls: frame.table.join(", ") });
    set(this.#picture, { "aria-label": label });
  }

  /** Play the frame's last shot.
   * @param {Frame} frame
   * @param {Timeline} timeline
   * @param {boolean} quick with no backswing
   */
  async shoot(frame, timeline, quick) {
    const staging = this.#stage(frame);
    if (!staging) return;
    const { moves, ms } = staging;
    const [from, to] = moves[0].path;
    const angle = heading(from, to);
    await timeline.run(quick ? 0 : BACKSWING_MS, (share) => {
      const gap = RADIUS + 46 * Math.sin(Math.PI * share ** 2.2) + 10 * (1 - share);
      const tip = step(from, angle, -gap);
      const transform = `translate(${tip.x} ${tip.y}) rotate(${(angle * 180) / Math.PI})`;
      set(this.#stick, { transform, opacity: Math.min(1, 4 * share) });
    });
    for (const ball of this.#balls) ball.element.classList.remove("next");
    const begun = new Set();
    await timeline.run(ms, (share) => {
      set(this.#stick, { opacity: Math.max(0, 1 - (share * ms) / 220) });
      for (const move of moves.filter(({ start }) => start <= share * ms)) {
        this.#draw(move, share === 1 ? 1 : Math.min(1, (share * ms - move.start) / move.ms));
        // When it all happens at once, only the pocket is heard.
        if (!begun.has(move) && (share < 1 || move.kind === "drop")) this.#begin(move);
        begun.add(move);
      }
    });
  }

  /** Roll the balls into a new rack. @param {Timeline} timeline */
  rerack(timeline) {
    const places = rack();
    return timeline.run(320, (share) => {
      this.#balls.forEach((ball, number) => {
        ball.put(places.get(number), { depth: 1 - easeOut(share) });
      });
    });
  }

  /** @param {Move} move */
  #begin({ sound, kind, path }) {
    if (sound) play(sound);
    if (kind !== "drop" || still()) return;
    set(this.#flash, { cx: path[1].x, cy: path[1].y });
    const ripple = { opacity: [0.9, 0], transform: ["scale(0.8)", "scale(2.1)"] };
    this.#flash.animate(ripple, { duration: 480, delay: 80, easing: "ease-out" });
  }

  /** @param {Move} move @param {number} share */
  #draw({ ball, path, kind }, share) {
    const travelled =
      kind === "drive" || kind === "jump" ? share * (1.2 - 0.2 * share) : easeOut(share);
    const { at, angle } = along(path, travelled);
    // Whole half-turns, so that every ball stops with its number up.
    const spin = travelled * Math.PI * Math.round(lengthOf(path) / (1.4 * Math.PI * RADIUS));
    const depths = {
      drive: 0,
      coast: 0,
      drop: share,
      return: 1 - share,
      jump: -6 * share * (1 - share),
    };
    this.#balls[ball].put(at, { angle, spin, depth: depths[kind] });
  }

  /** @param {Frame} frame */
  #stage({ last, scene, shot_count, round, ending }) {
    if (!last || !scene) return null;
    const racked = scene.round_winner !== null && ending !== "race";
    const breaking = /^(break|golden)-/.test(last.reason);
    const before = breaking
      ? rack()
      : this.#layout(shot_count - 1, scene.table, round - Number(racked));
    const random = scatterer(`${shot_count} ${this.#seed}`);
    const staging = new Staging(before, last, breaking, random);
    this.#layouts.set(shot_count, racked ? rack() : staging.layout);
    return staging;
  }

  /** @param {number} shots @param {number[]} balls @param {number} round */
  #layout(shots, balls, round) {
    const learnt = this.#learnt.get(shots);
    if (learnt && !this.#layouts.has(shots)) this.#stage(learnt);
    const known = shots ? this.#layouts.get(shots) : rack();
    const fits =
      known?.size === balls.length + 1 && [CUE, ...balls].every((ball) => known.has(ball));
    return fits ? known : spread(balls, scatterer(`${round} ${this.#seed}`));
  }
}
