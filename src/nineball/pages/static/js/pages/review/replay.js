/** Stepping through a finished match on the board. */

import { Board } from "../../board/board.js";
import { find, icon, put, set, write } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import {Frame} from "../../types/match.js" */

const PAUSE_MS = 700;

export class Replay {
  /** Called with the number of the shot on the board. @type {(shot: number) => void} */
  onShot = () => {};
  #slider = find("#slider", HTMLInputElement);
  #toggle = find("#autoplay");
  #shot = 0;
  #running = false;
  /** Rises with every command, so that an older one knows to give way. */
  #command = 0;
  #board;
  /** @type {Frame[]} */
  #frames = [];

  /** @param {string} seed */
  constructor(seed) {
    this.#board = new Board(seed);
    this.#slider.addEventListener("input", () => this.goTo(Number(this.#slider.value)));
    find("#first").addEventListener("click", () => this.goTo(0));
    find("#previous").addEventListener("click", () => this.goTo(this.#shot - 1));
    find("#next").addEventListener("click", () => this.goTo(this.#shot + 1, true));
    find("#last").addEventListener("click", () => this.goTo(this.#frames.length - 1));
    find(".table").addEventListener("click", () => this.#board.skip());
    this.#toggle.addEventListener("click", () =>
      this.#running ? this.goTo(this.#shot) : this.#run(),
    );
    addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
      const ownKeys = target instanceof Element && target.closest("input, textarea, dialog");
      if (ownKeys || altKey || metaKey) return;
      if (key === "ArrowLeft") this.goTo(this.#shot - 1);
      if (key === "ArrowRight") this.goTo(this.#shot + 1, true);
    });
  }

  /** @param {Frame[]} frames */
  load(frames) {
    this.#frames = frames;
    this.#board.table.learn(frames);
    this.#slider.max = String(frames.length - 1);
  }

  /** Show the match after so many shots. @param {number} shot @param {boolean} [playOut] */
  goTo(shot, playOut = false) {
    this.#setRunning(false);
    if (shot >= 0 && shot < this.#frames.length) return this.#show(shot, playOut);
  }

  async #run() {
    this.#setRunning(true);
    if (this.#shot === this.#frames.length - 1) await this.#show(0, false);
    while (this.#running && this.#shot < this.#frames.length - 1) {
      const command = this.#command + 1;
      await this.#show(this.#shot + 1, true);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (command !== this.#command) return;
    }
    this.#setRunning(false);
  }

  /** @param {number} shot @param {boolean} playOut */
  async #show(shot, playOut) {
    const command = ++this.#command;
    const frame = this.#frames[shot];
    const place = _("Shot {n} of {all}", { n: shot, all: this.#frames.length - 1 });
    this.#shot = shot;
    this.#slider.value = String(shot);
    set(this.#slider, {
      "aria-valuetext": [place, frame.words.headline].filter(Boolean).join(". "),
    });
    write(find("#place"), place);
    this.onShot(shot);
    await this.#board.cutShort();
    if (command !== this.#command) return;
    this.#board.show(this.#frames[playOut ? shot - 1 : shot]);
    write(find("#round"), _("Round {n}", { n: this.#frames[Math.max(0, shot - 1)].round }));
    if (playOut) await this.#board.play(frame);
  }

  /** @param {boolean} running */
  #setRunning(running) {
    this.#running = running;
    put(
      set(this.#toggle, { "aria-label": running ? _("Pause") : _("Play the match through") }),
      icon(running ? "pause" : "play"),
    );
  }
}
