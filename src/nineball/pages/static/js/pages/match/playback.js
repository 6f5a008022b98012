/** Shows a match's views in order, playing out every shot that this device has not seen. */

import { api, Problem } from "../../lib/api.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Frame, View} from "../../types/match.js" */
/** @import {Pace} from "./pace.js" */

/** With more shots than this to catch up on, it jumps to the present. Two quick visits fit. */
const MOST_BEHIND = 24;
/** Enough shots to reach back to nearly any round's break. */
const RECALLED = 50;
/** How much more the quick pace hurries a computer's routine shots. */
const COMPUTER_SPEED = 1.8;

export class Playback {
  /** The view on the board, or the one being played out. @type {View | null} */
  shown = null;
  busy = false;
  /** Called with the latest shots when it jumps over them. @type {(frames: Frame[]) => void} */
  onJump = () => {};
  /** Views still to show, oldest first. @type {View[]} */
  #queue = [];
  #board;
  #pace;
  #onShown;

  /** @param {Board} board @param {Pace} pace @param {(view: View) => void} onShown */
  constructor(board, pace, onShown) {
    this.#board = board;
    this.#pace = pace;
    this.#onShown = onShown;
  }

  /** @param {View} view */
  async push(view) {
    this.#queue.push(view);
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.#queue.length) await this.#advance();
    } finally {
      this.busy = false;
    }
    if (this.shown) this.#onShown(this.shown);
  }

  /** Skip to the latest view known now. Shots made after this call are played out. */
  async catchUp() {
    const goal = this.#queue[this.#queue.length - 1] ?? this.shown;
    while (goal && this.busy && (this.shown?.revision ?? 0) <= goal.revision) {
      this.#board.skip();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  /** Put the board back as the view has it, after a move that came to nothing. */
  restore() {
    if (!this.shown || this.busy) return;
    this.#board.show(this.shown);
    this.#onShown(this.shown);
  }

  async #advance() {
    const { shown } = this;
    const [next] = this.#queue;
    const latest = this.#queue[this.#queue.length - 1];
    if (!shown || latest.shot_count - shown.shot_count > MOST_BEHIND) return this.#jump(latest);

    const shots = next.shot_count - shown.shot_count;
    if (shots > 1) {
      const missed = await this.#frames(next.id, shown.shot_count, shots - 1);
      if (missed.length < shots - 1) return this.#jump(latest);
      const between = { ...next, chances: shown.chances, may_shoot: [false, false], pending: null };
      this.#queue.unshift(...missed.map((frame) => ({ ...between, ...frame })));
      return;
    }
    this.#queue.shift();
    this.shown = next;
    const changed = next.version !== shown.version;
    const rolled = changed && shots === 0 && next.pending && !next.undone;
    if (shots === 1 || rolled) {
      const speed = this.#speed(next, latest.shot_count - next.shot_count);
      const manner = { speed, quick: this.#pace.quick, thrown: next.dice === "real" };
      const playing = rolled ? this.#board.roll(next, manner) : this.#board.play(next, manner);
      this.#onShown(shown);
      await playing;
      const another = this.#queue.some(({ version }) => version !== next.version);
      if (another && !manner.quick && !manner.thrown) await this.#board.pause(speed);
    } else if (changed) {
      this.#cut(next);
      if (next.ending && !shown.ending && !next.cancelled) this.#board.finale(next);
    } else this.#board.scoreboard.show(next);
    if (this.#queue.length) this.#onShown(next);
  }

  /** Shots queue up by design at the quick pace and behind a computer, and are then no hurry.
   * @param {View} view
   * @param {number} behind the shots still to show after this one
   */
  #speed({ last, scene, computers }, behind) {
    if (!this.#pace.quick) return computers.some(Boolean) ? 1 : 1 + Math.min(behind, 4) / 2;
    return last && computers[last.shooter] && scene?.round_winner === null ? COMPUTER_SPEED : 1;
  }

  /** @param {View} view */
  async #jump(view) {
    const after = Math.max(0, view.shot_count - RECALLED);
    if (view.shot_count) {
      const frames = await this.#frames(view.id, after, view.shot_count - after);
      this.#board.table.learn(frames);
      this.onJump(frames);
    }
    this.#queue = this.#queue.slice(this.#queue.indexOf(view) + 1);
    this.shown = view;
    this.#cut(view);
  }

  /** @param {View} view */
  #cut(view) {
    this.#board.show(view);
    // The last shot did not end such a match, and must not look as if it had.
    if (view.ending && view.ending !== "race") {
      this.#board.hush();
      this.#board.tray.show({ ...view, last: null, pending: null });
    }
    if (view.players[1] !== null) this.#board.announce(view.words.turn, view.words.aim);
  }

  /** @param {string} id @param {number} after @param {number} limit @returns {Promise<Frame[]>} */
  async #frames(id, after, limit) {
    try {
      const path = `/api/matches/${id}/replay?after=${after}&limit=${limit}`;
      return (await api("GET", path, { patience: 3000 })).frames;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return [];
    }
  }
}
