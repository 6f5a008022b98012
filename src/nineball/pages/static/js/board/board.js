/** Everything that shows a match, whoever is playing: it draws frames, and plays shots out. */

import { find, html, put, set, write } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { still, Take } from "./animation.js";
import { Moments } from "./moments.js";
import { Scoreboard } from "./scoreboard.js";
import { play, wireSoundButton } from "./sound.js";
import { Table } from "./table.js";
import { brief, raceInWords, rulesInWords } from "./terms.js";
import { diceInWords, Tray } from "./tray.js";

/** @import {Frame} from "../types/match.js" */

const READING_MS = 600;
const BANNER_MS = 1700;
const ANNOUNCEMENTS_KEPT = 6;

export class Board {
  tray = new Tray();
  scoreboard = new Scoreboard();
  /** The seats whose defeat is no cause for confetti on this device. @type {number[]} */
  supports = [];
  #moments = new Moments();
  #verdict = find("#verdict");
  /** @type {Take | null} */
  #take = null;

  /** @param {string} seed */
  constructor(seed) {
    this.table = new Table(seed);
    wireSoundButton();
  }

  get playing() {
    return this.#take !== null;
  }

  skip() {
    this.#take?.skip();
  }

  /** Skip all that is left of the shot, its banner too. */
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
    const note = frame.ending && !frame.forfeits ? "" : frame.words.consequences.join(" ");
    write(find("#note"), brief(note, frame.players));
    const run = find("#run");
    run.hidden = frame.run < 2 || frame.phase === "break" || frame.ending !== null;
    write(run, _("Run of {balls}", { balls: frame.run }));
  }

  /**
   * Play out a frame's last shot, from the frame before it.
   * @param {Frame} frame
   * @param {{speed?: number, thrown?: boolean}} [how] `thrown` dice are already on the table
   */
  async play(frame, { speed = 1, thrown = false } = {}) {
    const { last, scene } = frame;
    if (!last || !scene) return this.show(frame);
    const take = this.#begin(speed);
    // The last verdict stays until these dice land, as it may have had only a second to be read.
    this.#moments.lower();
    write(find("#note"), "");
    if (!thrown) await this.tray.land(last, take);
    this.tray.show(frame);
    this.#explain(frame);
    await this.table.shoot(frame, take);
    this.announce(
      diceInWords(last),
      frame.words.headline,
      frame.words.reason,
      ...frame.words.consequences,
      frame.words.turn,
    );
    if (last.outcome === "foul") {
      this.#moments.foul();
      play("foul");
    }
    if (scene.round_winner !== null) await this.#celebrate(frame, scene.round_winner, speed);
    this.show(frame);
    if (frame.ending) this.finale(frame);
    else if (still()) await this.#take?.hold(READING_MS);
    else if (last.pocketed.length) find("#run").animate({ scale: [1.35, 1] }, 250);
    this.#take = null;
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

  /** A take of its own: who skips the shot still sees that it won the round.
   * @param {Frame} frame
   * @param {number} winner
   * @param {number} speed
   */
  async #celebrate(frame, winner, speed) {
    const golden = Boolean(frame.scene?.golden);
    if (frame.ending && !golden) return;
    const take = this.#begin(Math.min(speed, 1.5));
    this.scoreboard.show({ ...frame, shooter: winner });
    if (!still()) this.scoreboard.cheer(winner);
    this.#moments.round(frame);
    play(golden ? "golden" : "round");
    if (golden) this.#moments.confetti(true);
    await take.hold(golden ? 1.3 * BANNER_MS : BANNER_MS);
    this.#moments.lower();
    if (!frame.ending) await this.table.rerack(take);
  }

  /** @param {number} speed */
  #begin(speed) {
    this.#take = new Take(speed);
    return this.#take;
  }

  /** @param {Frame} frame */
  #explain({ last, words, players, race, rules }) {
    set(this.#verdict, { class: "verdict", "data-outcome": last?.outcome });
    put(
      this.#verdict,
      html("p", { class: "headline" }, brief(words.headline ?? raceInWords(race), players)),
      html("p", { class: "reason" }, words.reason ?? rulesInWords(rules)),
    );
  }
}
