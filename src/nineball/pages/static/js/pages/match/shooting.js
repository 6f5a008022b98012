/** Taking a shot: one tap with virtual dice, or the faces typed in with real ones. */

import { Pad } from "../../board/pad.js";
import { play } from "../../board/sound.js";
import { Problem, randomHex } from "../../lib/api.js";
import { find, set } from "../../lib/dom.js";
import { toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @import {Offer} from "../../board/pad.js" */
/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */

const TRIES = 3;
const PATIENCE_MS = 4000;
const RETRY_MS = 700;
/** A digit this soon after a shot's last one is a bounce of the thumb. */
const BOUNCE_MS = 300;

export class Shooting {
  pad = new Pad({ onRoll: () => this.#roll(null), onFace: (face) => this.#press(face) });
  #undo = find("#undo");
  #erase = find("#erase");
  /** @type {number[]} */
  #typed = [];
  #bonusDue = false;
  /** The version that the typed faces belong to. */
  #version = -1;
  /** The version of a shot or undo on its way to the server. @type {number | null} */
  #sending = null;
  #sentAt = -Infinity;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#undo.addEventListener("click", () => this.#takeBack());
    this.#erase.addEventListener("click", () => this.#rubOut());
    find("main").addEventListener("keydown", (event) => {
      if (event.target instanceof HTMLInputElement) return;
      if (event.key === "Backspace") this.#rubOut();
      if (event.key === "z" && (event.ctrlKey || event.metaKey)) this.#takeBack();
    });
  }

  /** @param {View} view */
  show(view) {
    if (view.version !== this.#version) this.#clear(view.version);
    const typing = view.dice === "real" && this.#match.seat.held && view.players[1] !== null;
    set(this.#undo, { hidden: !typing || view.rematch !== null, disabled: !view.shot_count });
    set(this.#erase, { hidden: !typing || view.ending !== null, disabled: !this.#typed.length });
    this.pad.show(view, this.#offer(view));
  }

  /** Whether the shot is this device's to take. With real dice a person rolls for the computer.
   * @param {View} view
   */
  isMine({ shooter, players, computers, dice }) {
    const { seat } = this.#match;
    if (shooter === null || players[1] === null) return false;
    return computers[shooter] ? dice === "real" && seat.held : seat.players.includes(shooter);
  }

  /** @param {View} view @returns {Offer} */
  #offer(view) {
    const mine = this.isMine(view);
    const enabled = mine && !this.#match.playback.busy && this.#sending !== view.version;
    const hint = view.placing && !this.#typed.length ? view.chances : null;
    if (!this.#match.seat.held) {
      const label = _("You are watching");
      return { control: hint ? "keys" : "roll", enabled, chances: hint, label, waiting: true };
    }
    if (view.dice === "real") {
      return {
        control: "keys",
        enabled,
        chances: hint,
        prompt: mine ? this.#prompt(view) : undefined,
      };
    }
    if (view.placing && (mine || hint)) {
      const prompt = mine ? placingPrompt(view) : undefined;
      return { control: "keys", enabled, chances: hint, prompt };
    }
    const label = !mine ? _("Opponent’s shot") : view.phase === "break" ? _("Break") : _("Roll");
    return { control: "roll", enabled, label, waiting: !mine };
  }

  /** @param {View} view */
  #prompt(view) {
    const { computer_places, placing, shot_count } = view;
    if (this.#bonusDue) return _("A triple! Roll the bonus die");
    if (computer_places !== null)
      return _("It places {face}. Roll two for it.", { face: computer_places });
    if (placing) return this.#typed.length ? _("Now the two that you roll.") : placingPrompt(view);
    return shot_count ? undefined : _("Roll your three dice and tap what they show.");
  }

  /** The view, if this device may act on it now. */
  #ready() {
    const { shown, busy } = this.#match.playback;
    return shown && !busy && this.#sending !== shown.version ? shown : null;
  }

  /** @param {number | null} place */
  #roll(place) {
    const view = this.#match.taps.mayShoot() && this.#ready();
    if (!view || !this.isMine(view) || view.dice !== "virtual") return;
    if (view.placing !== (place !== null)) return;
    this.#match.board.hush();
    this.#match.board.tray.tumble(place);
    this.#send(view, "shots", place === null ? {} : { place });
  }

  /** @param {number} face */
  async #press(face) {
    if (this.#match.playback.shown?.dice === "virtual") return this.#roll(face);
    if (!this.#match.seat.held || performance.now() - this.#sentAt < BOUNCE_MS) return;
    // A digit cuts the animation short and still counts: losing it would shift the other two.
    const view = await this.#cutShort();
    if (!view || !this.isMine(view)) return;
    play("key");
    this.#typed.push(face);
    const faces = this.#showTyped(view);
    if (faces.length < (this.#bonusDue ? 4 : 3)) return;
    this.#sentAt = performance.now();
    const [place] = view.placing ? faces.splice(0, 1) : [];
    this.#send(view, "shots", { place, dice: faces.slice(0, 3), bonus: faces[3] });
  }

  async #cutShort() {
    await this.#match.board.cutShort();
    return this.#ready();
  }

  #rubOut() {
    const view = this.#ready();
    if (!view || this.#typed.pop() === undefined) return;
    this.#bonusDue = false;
    this.#showTyped(view);
  }

  /** @param {View} view */
  #showTyped(view) {
    const { computer_places, placing } = view;
    const faces = computer_places === null ? [...this.#typed] : [computer_places, ...this.#typed];
    const { board } = this.#match;
    if (this.#typed.length) {
      board.hush();
      board.tray.showTyped(faces, this.#bonusDue ? 4 : 3, placing);
    } else board.show(view);
    this.show(view);
    return faces;
  }

  async #takeBack() {
    if (this.#undo.hidden || performance.now() - this.#sentAt < BOUNCE_MS) return;
    const view = await this.#cutShort();
    if (!view?.shot_count) return;
    this.#sentAt = performance.now();
    if (await this.#send(view, "undo", {})) toast(_("Taken back."));
  }

  /** @param {View} view @param {"shots" | "undo"} route @param {object} move */
  async #send(view, route, move) {
    const { live } = this.#match;
    this.#sending = view.version;
    this.show(view);
    try {
      await this.#match.seeded;
      const answer = await this.#insist(route, { ...move, version: view.version });
      live.accept(answer);
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#refused(view, error);
      return false;
    }
  }

  /** Retries carry the same version and Idempotency-Key, so they cannot act twice.
   * @param {string} route
   * @param {object} body
   */
  async #insist(route, body) {
    const options = { body, once: randomHex(), patience: PATIENCE_MS };
    for (let tries = 1; ; tries++) {
      try {
        return await this.#match.seat.command("POST", route, options);
      } catch (error) {
        if (!(error instanceof Problem && error.passing) || tries === TRIES) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS * tries));
      }
    }
  }

  /** @param {View} sent @param {Problem} problem */
  #refused(sent, problem) {
    const { board, live, playback } = this.#match;
    if (this.#sending === sent.version) this.#sending = null;
    const view = playback.shown;
    if (view?.version !== sent.version) return; // it got through, or another tab was first
    if (problem.code === "bonus-due") {
      this.#bonusDue = true;
      this.#sentAt = -Infinity;
      this.#showTyped(view);
      board.announce(_("A triple! Roll the bonus die"));
      return;
    }
    this.#clear(view.version);
    this.#showTyped(view);
    if (problem.code !== "stale") toast(problem.message);
    if (problem.status === 403) this.#match.checkSeat();
    live.refresh();
  }

  /** @param {number} version */
  #clear(version) {
    this.#version = version;
    this.#typed = [];
    this.#bonusDue = false;
  }
}

/** @param {View} view */
function placingPrompt({ chances, hits }) {
  if (chances) return _("Tap a face. Each shows your chance of the round.");
  return hits.length
    ? _("Tap the face to place. The green ones are hits.")
    : _("Tap the face to place. Only the 9 is left.");
}
