/** Everything that shows a match, whoever is playing: it draws frames, and plays shots out. */

import { find, html, put, set, write } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { still, Timeline } from "./animation.js";
import { bannersFor, Moments } from "./moments.js";
import { Scoreboard } from "./scoreboard.js";
import { play, wireSoundButton } from "./sound.js";
import { Table } from "./table.js";
import { brief } from "./terms.js";
import { diceInWords, Tray } from "./tray.js";

/** @import {Frame} from "../types/match.js" */

/**
 * @typedef {object} Manner
 * @property {number} [speed]
 * @property {boolean} [quick] the quick pace, in which a shot takes under half a second
 * @property {boolean} [thrown] the dice are real, and already on the table
 */

const READING_MS = 700;
const BANNER_MS = 1700;
const STAMP_MS = 1000;
/** How many times faster the quick pace is. Words are hurried less than things. */
const QUICK = { shot: 7, banner: 3 };
/** No pace hurries the ball that wins a round more than this, nor the match's at all. */
const WINNING_SPEED = 1.5;
/** Time to see it gone, before a banner covers the table. */
const WINNING_MS = 300;
const ANNOUNCEMENTS_KEPT = 6;

export class Board {
  tray = new Tray();
  scoreboard = new Scoreboard();
  /** The seats whose defeat is no cause for confetti on this device. @type {number[]} */
  supports = [];
  /** Called once the balls have stopped, or a pending roll has landed. @type {(frame: Frame) => void} */
  onRuling = () => {};
  #moments = new Moments();
  #verdict = find("#verdict");
  /** @type {Timeline | null} */
  #timeline = null;

  /** @param {string} seed */
  constructor(seed) {
    this.table = new Table(seed);
    wireSoundButton();
  }

  get playing() {
    return this.#timeline !== null;
  }

  skip() {
    this.#timeline?.skip();
  }

  /** Skip all that is left of the shot, its banners too. */
  async cutShort() {
    while (this.playing) {
      this.skip();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  /** Draw a frame at rest. @param {Frame} frame */
  show(frame) {
    this.table.show(frame);
    this.tray.show(frame);
    this.scoreboard.show(frame);
    this.#moments.show(frame);
    this.#explain(frame);
    const note = frame.ending || frame.pending ? "" : frame.words.consequences.join(" ");
    write(find("#note"), brief(note, frame.players));
  }

  /**
   * Play out a frame's last shot, from the frame before it: the dice, the balls, then the words.
   * @param {Frame} frame
   * @param {Manner} [manner]
   */
  async play(frame, manner = {}) {
    const { last, scene, words } = frame;
    if (!last || !scene) return this.show(frame);
    const { speed = 1, quick = false, thrown = false } = manner;
    const ruled = { ...frame, pending: null };
    const timeline = this.#begin(speed * (quick ? QUICK.shot : 1));
    this.#moments.lower();
    write(find("#note"), "");
    // The last verdict stays until these dice land, as it may have had only a moment to be read.
    if (thrown) this.tray.show(ruled);
    else await this.tray.land({ ...last, rerolled: scene.rerolled }, timeline, scene.suspense);
    const wins = scene.round_winner !== null && last.pocketed.length > 0 && !timeline.skipped;
    if (!quick || wins) this.hush();
    if (wins) await this.#sinkWinner(frame, Math.min(timeline.speed, WINNING_SPEED));
    else await this.table.shoot(frame, timeline, quick);

    this.tray.show(ruled);
    this.#explain(ruled);
    const banners = bannersFor(frame);
    const titles = banners.filter(({ kind }) => kind !== "round").map(({ title }) => title);
    const said = [words.headline, words.reason, ...words.consequences, ...titles, words.turn];
    this.announce(diceInWords(last), ...said);
    this.onRuling(ruled);
    if (last.outcome === "foul") {
      this.#moments.foul(quick ? STAMP_MS / 2 : STAMP_MS);
      play("foul");
    }
    await this.#celebrate(ruled, banners, quick ? QUICK.banner : Math.min(speed, 1.5));
    this.show(ruled);
    if (frame.ending) this.finale(frame);
    else if (still()) await timeline.hold(READING_MS);
    else if (last.pocketed.length) find("#run").animate({ opacity: [0.3, 1] }, 250);
    if (frame.pending) await this.roll(frame, manner);
    this.#timeline = null;
  }

  /**
   * Play out a frame's pending roll, or what is new of it.
   * @param {Frame} frame
   * @param {Manner} [manner]
   */
  async roll(frame, { speed = 1, quick = false, thrown = false } = {}) {
    const { pending } = frame;
    if (!pending) return this.show(frame);
    const timeline = this.#begin(speed * (quick ? QUICK.shot : 1));
    this.hush();
    this.scoreboard.show(frame);
    if (!thrown) await this.tray.land(pending, timeline);
    this.show(frame);
    this.announce(diceInWords(pending), pending.kept.text, pending.kept.why, frame.words.turn);
    this.onRuling(frame);
    this.#timeline = null;
  }

  /** Leave time to read a ruling before the next shot. A tap ends it. @param {number} speed */
  async pause(speed) {
    if (!still()) await this.#begin(speed).hold(READING_MS);
    this.#timeline = null;
  }

  /** Clear away the words about the shot before. */
  hush() {
    this.#verdict.classList.add("stale");
    write(find("#note"), "");
  }

  /** Mark the end of the match. @param {Frame} frame */
  finale({ winner }) {
    if (winner === null) return;
    const lost = this.supports.length > 0 && !this.supports.includes(winner);
    play(lost ? "defeat" : "match");
    if (!lost) this.#moments.confetti(false);
  }

  /** Tell a screen reader. Each is a new line, so a repeat is read too.
   * @param {(string | null)[]} sentences
   */
  announce(...sentences) {
    const log = find("#announcer");
    log.append(html("p", {}, sentences.filter(Boolean).join(" ")));
    if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
  }

  /** @param {Frame} frame @param {number} speed */
  async #sinkWinner(frame, speed) {
    const timeline = this.#begin(frame.ending ? 1 : speed);
    await this.table.shoot(frame, timeline, false);
    if (!still()) await timeline.hold(WINNING_MS);
  }

  /** Each banner has a timeline of its own: who skips the shot still sees what it brought.
   * @param {Frame} frame
   * @param {import("./moments.js").Banner[]} banners
   * @param {number} speed
   */
  async #celebrate(frame, banners, speed) {
    const winner = frame.scene?.round_winner ?? null;
    if (winner !== null) {
      this.scoreboard.show({ ...frame, shooter: winner });
      if (!still()) this.scoreboard.cheer(winner);
    }
    for (const banner of banners) {
      const golden = banner.kind === "golden";
      this.#moments.raise(banner, frame.players);
      play(golden ? "golden" : banner.kind === "round" ? "round" : "moment");
      if (golden || banner.kind === "combination") this.#moments.confetti(golden);
      await this.#begin(speed).hold(golden ? 1.3 * BANNER_MS : BANNER_MS);
      this.#moments.lower();
    }
    if (frame.ending && !banners.length) await this.#begin(speed).hold(READING_MS);
    if (winner !== null && !frame.ending && this.#timeline) await this.table.rerack(this.#timeline);
  }

  /** @param {number} speed */
  #begin(speed) {
    this.#timeline = new Timeline(speed);
    return this.#timeline;
  }

  /** @param {Frame} frame */
  #explain({ last, pending, words, players, run, phase, ending }) {
    const hidden = run < 2 || phase === "break" || ending !== null;
    write(set(find("#run"), { hidden }), _("Run of {balls}", { balls: run }));
    const [headline, reason] = pending
      ? [pending.kept.text, pending.kept.why]
      : [words.headline ?? words.race, words.reason ?? words.rules];
    set(this.#verdict, { class: "verdict", "data-outcome": (pending?.kept ?? last)?.outcome });
    put(
      this.#verdict,
      html("p", { class: "headline" }, brief(headline, players)),
      html("p", { class: "reason" }, brief(reason, players)),
    );
  }
}
