/** The controls for real dice, and what they show of the keys that have been typed. */

import { isForTheGame } from "../../board/pad.js";
import { play } from "../../board/sound.js";
import { find, set, write } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { byComputer, placingPrompt, rerollsOf, worthOfKeeping } from "./choices.js";
import { Entering } from "./entering.js";

/** @import {Offer} from "../../board/pad.js" */
/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */

export class RealDice {
  #erase = find("#erase");
  #keep = find("#keep");
  #entering;
  #entry;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#entering = new Entering(match);
    this.#entry = this.#entering.entry;
    this.#erase.addEventListener("click", () => this.#rubOut());
    this.#keep.addEventListener("click", () => this.press());
    match.board.tray.onTap = (place, face) => this.#choose(place, face);
    addEventListener("keydown", (event) => {
      if (event.key === "Backspace" && isForTheGame(event)) this.#rubOut();
    });
    this.#entering.resume();
  }

  get busy() {
    return this.#entering.busy;
  }

  /** Whether an undo waits for its turn or its answer. */
  get takingBack() {
    const { undoing, queue } = this.#entry;
    return undoing || queue.some((input) => typeof input !== "number" && input.kind === "undo");
  }

  get entered() {
    return this.#entering.done;
  }

  /** @param {number} face */
  face(face) {
    if (!this.#match.seat.held) return;
    play("key");
    this.#match.playback.catchUp();
    this.#entering.add(face);
  }

  /** Keep the roll on show, or the last one typed if that is later. */
  press() {
    const { shown } = this.#match.playback;
    if (shown && this.#mayKeep(shown)) this.#entering.add({ kind: "keep", version: shown.version });
  }

  /** Take back the shot on the screen, or the last one typed if that is later. */
  undo() {
    const { playback } = this.#match;
    if (playback.shown) this.#entering.add({ kind: "undo", version: playback.shown.version });
    playback.catchUp();
  }

  carryOn() {
    this.#entering.carryOn();
  }

  /** @param {View} view @returns {Offer} */
  show(view) {
    const { board, playback, seat } = this.#match;
    const mine = seat.mover(view) !== undefined;
    const current = !playback.busy && view.version === this.#entry.typed.version;
    const begun = current && this.#entry.begun;
    const choosing = mine && Boolean(view.pending) && !begun && !byComputer(view);
    // Each keeps its place all match long, so that neither appears under a finger meant for the other.
    const hidden = !seat.held || Boolean(view.ending);
    const erasable = begun || this.busy || (mine && Boolean(view.pending));
    set(this.#erase, { hidden, "aria-disabled": String(!erasable) });
    set(this.#keep, { hidden: hidden || !view.chalk, disabled: !this.#mayKeep(view) });
    write(find("small", HTMLElement, this.#keep), choosing ? worthOfKeeping(view) : "");

    if (!choosing) board.tray.offer(null);
    const again = mine && !playback.busy ? this.#entry.dieToReroll(view) : null;
    if (view.pending && again !== null) {
      const fresh = this.#entry.sent?.move?.face ?? null;
      const lying = view.pending.dice.map((face, place) => (place === again ? fresh : face));
      board.tray.showTyped(lying, 3, view.pending.placed !== null);
    } else if (begun) {
      board.hush();
      board.tray.showTyped(
        this.#entry.faces(view),
        this.#entry.typed.bonusDue ? 4 : 3,
        view.placing,
      );
    } else if (view.pending && choosing && !playback.busy) {
      const { dice } = view.pending;
      board.tray.offer(rerollsOf(view, (place) => this.#choose(place, dice[place])));
    }
    const chances = view.placing && !begun ? view.chances : null;
    const waiting = [...(this.#entry.undoing ? [_("Undo")] : []), ...this.#entry.waiting].join(" ");
    const advice = mine ? this.#prompt(view, begun, again) : undefined;
    const prompt = waiting ? _("Next: {faces}", { faces: waiting }) : advice;
    return { control: "keys", enabled: mine, chances, prompt, queued: waiting !== "" };
  }

  /** @param {View} view @param {boolean} begun @param {number | null} again */
  #prompt(view, begun, again) {
    const { computer_places, placing, pending, shot_count } = view;
    if (pending && again !== null) {
      return _("Roll the {face} again, and tap what it shows.", { face: pending.dice[again] });
    }
    if (pending) return _("Tap a die to re-roll it. Typing the next roll keeps this one.");
    if (this.#entry.typed.bonusDue) return _("A triple! Roll the bonus die");
    if (computer_places !== null) {
      return _("It places {face}. Roll two for it.", { face: computer_places });
    }
    if (placing) return begun ? _("Now the two that you roll.") : placingPrompt(view);
    if (byComputer(view)) return _("Roll three dice for it, and tap what they show.");
    return shot_count ? undefined : _("Roll your three dice and tap what they show.");
  }

  /** Whether a roll of this device's waits for a choice, or may once it is answered. @param {View} view */
  #mayChoose(view) {
    const mine = this.#match.seat.mover(view) !== undefined;
    return Boolean(view.chalk) && (this.busy || (mine && Boolean(view.pending)));
  }

  /** @param {View} view */
  #mayKeep(view) {
    const dueFace = this.#entry.chosen !== null && !this.busy;
    return this.#mayChoose(view) && !dueFace && !byComputer(view);
  }

  /** Typed dice show before the server has them, so a tap on one waits like any key.
   * @param {number} place
   * @param {number} face
   */
  #choose(place, face) {
    const { playback, latest } = this.#match;
    const { shown } = playback;
    if (!shown || !latest || !this.#mayChoose(latest)) return;
    // Once a later roll is typed, the tap is meant for the die of that roll in the same place.
    const behind = this.#entry.queue.some((_input, n) =>
      [0, 1, 2].every((step) => typeof this.#entry.queue[n + step] === "number"),
    );
    this.#entering.add({
      kind: "choose",
      version: shown.version,
      place,
      face: behind ? null : face,
    });
  }

  #rubOut() {
    const { playback, seat, latest } = this.#match;
    if (!playback.shown || !seat.held) return;
    const erasable = this.#entry.begun || this.busy || latest?.shot_count;
    if (!this.#entering.dropLastFace() && erasable) {
      this.#entering.add({ kind: "erase", version: playback.shown.version });
    }
    this.#match.redraw();
  }
}
