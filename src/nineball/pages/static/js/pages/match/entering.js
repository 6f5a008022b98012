/** Playing typed keys one after another, so that none is lost to a slow answer. */

import { throwsOf } from "../../board/tray.js";
import { randomHex } from "../../lib/api.js";
import { go } from "../../lib/navigation.js";
import { toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { byComputer } from "./choices.js";
import { Entry } from "./entry.js";
import { confirmUndoBefore, leadsBack, matchBefore, undoBefore } from "./undo.js";
import { nameWithNextNotice, sayNotEntered, sayWhatWasLeft } from "./unentered.js";

/** @import {Pending, View} from "../../types/match.js" */
/** @import {Action, Input, Sent} from "./entry.js" */
/** @import {Match} from "./main.js" */

export class Entering {
  entry = new Entry();
  /** Whether keys are still waiting for their turn or their answer. */
  busy = false;
  /** Settles once the keys that wait have all been played. */
  done = Promise.resolve();
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
  }

  /** Follow the latest view: the computer keeps a roll with no tap. */
  carryOn() {
    const view = this.#match.latest;
    if (!view || this.busy) return;
    if (this.entry.begun && !this.#match.seat.held) {
      return this.#giveUp(this.#match.seat.lossInWords);
    }
    this.#belongTo(view);
    const keeps = view.pending && byComputer(view) && view.computer_rerolls === null;
    if (!keeps || this.#match.seat.mover(view) === undefined) return;
    this.add({ kind: "keep", version: view.version });
  }

  /** @param {Input} input */
  add(input) {
    this.entry.queue.push(input);
    this.#save();
    if (this.busy) this.#match.redraw();
    else this.done = this.#work();
  }

  async #work() {
    this.busy = true;
    try {
      while (this.entry.sent || this.entry.queue.length) {
        await (this.entry.sent ? this.#deliver(this.entry.sent) : this.#takeNext());
        this.#save();
      }
    } finally {
      this.busy = false;
      this.#match.redraw();
    }
  }

  async #takeNext() {
    const { seat, live } = this.#match;
    // The opponent's shot may be known at the table before it is known here.
    const early =
      typeof this.entry.queue[0] === "number" && seat.mover(this.#latest()) === undefined;
    if (early) await live.refresh();
    const next = this.entry.queue.shift();
    if (typeof next === "number") this.#enter(next);
    else if (next) await this.#act(next);
  }

  /** Take the last face out of the queue, if no other press follows it. */
  dropLastFace() {
    const { queue } = this.entry;
    if (typeof queue[queue.length - 1] !== "number") return false;
    queue.pop();
    this.#save();
    return true;
  }

  /** Go on with what a reload interrupted. The server makes a repeated move only once. */
  resume() {
    const view = this.#latest();
    if (!this.entry.restore(view.id)) return sayWhatWasLeft(view);
    if (!this.entry.sent && view.version !== this.entry.typed.version) {
      return this.#giveUp(_("The match has moved on."));
    }
    // The page may never have shown it, and a player who is not told would undo again.
    if (this.entry.undoing && view.undone) toast(view.undone.text);
    this.done = this.#work();
  }

  /** @param {Action} action */
  async #act({ kind, version, place = 0, face = 0 }) {
    const view = this.#latest();
    const meant = Math.max(version, this.entry.reached);
    if (kind === "undo") return this.#takeBack(meant);
    const mine = view.version === meant && this.#match.seat.mover(view) !== undefined;
    const roll = mine ? view.pending : null;
    if (kind === "erase")
      return roll && !this.entry.begun ? this.#retype(view, roll) : this.#eraseFace();
    // A second tap on Keep finds the roll gone.
    if (kind === "keep") return roll ? this.#send(view, "keep") : undefined;
    // The face behind a chosen die must not land elsewhere.
    const same = face === null || roll?.dice[place] === face;
    if (!roll?.rerollable.includes(place) || !same || byComputer(view)) {
      return this.#giveUp(
        face === null
          ? _("That die cannot be re-rolled now.")
          : _("The {face} cannot be re-rolled now.", { face }),
      );
    }
    if (this.#belongTo(view)) this.entry.chosen = place;
  }

  /** Erase the last face of a roll that the server holds: take it back, and enter the rest again.
   * @param {View} view
   * @param {Pending} roll
   */
  #retype(view, roll) {
    const { version } = view;
    const itsRoll = byComputer(view);
    const [first, ...later] = throwsOf(roll);
    /** @type {Input[]} */
    const inputs = first.faces.slice(itsRoll && roll.placed !== null ? 1 : 0);
    for (const [n, { places, faces }] of later.entries()) {
      const [[place], [face]] = [places, roll.rerolls[n]];
      if (!itsRoll) inputs.push({ kind: "choose", version, place, face });
      inputs.push(faces[place]);
    }
    this.entry.queue.unshift(...inputs.slice(0, -1));
    this.#send(view, "undo");
  }

  /** @param {number} version the server refuses it if another shot has come since */
  async #takeBack(version) {
    const view = this.#latest();
    if (!leadsBack(view) || view.version !== version) {
      nameWithNextNotice(this.entry.typed.faces);
      this.entry.clear();
      return this.#send({ ...view, version }, "undo");
    }
    // It stays in the queue while the question is open, so that a reload asks again.
    this.entry.queue.unshift({ kind: "undo", version });
    const before = await confirmUndoBefore(view, this.#match.seat.players);
    this.entry.queue.shift();
    if (before) {
      this.entry.clear();
      this.#send(before, "undo-before");
    } else if (this.entry.queue.length) this.#giveUp(_("Nothing is taken back."));
  }

  #eraseFace() {
    if (!this.entry.begun) return this.#giveUp(_("Too late to erase. Undo takes back a shot."));
    this.entry.typed.faces.pop();
    this.entry.typed.bonusDue = false;
    this.entry.chosen = null;
    this.#match.playback.restore();
  }

  /** @param {number} face */
  #enter(face) {
    const { seat } = this.#match;
    const view = this.#latest();
    if (!this.#belongTo(view, face)) return;
    if (seat.mover(view) === undefined) {
      return this.#giveUp(view.ending ? _("The match is over.") : _("It is not your shot."), face);
    }
    if (view.pending) {
      const die = this.entry.dieToReroll(view);
      if (die !== null) return this.#send(view, "rerolls", { die, face });
      this.entry.queue.unshift(face);
      return this.#send(view, "keep");
    }
    this.entry.typed.faces.push(face);
    const faces = this.entry.faces(view);
    if (faces.length < (this.entry.typed.bonusDue ? 4 : 3)) return;
    const [place] = view.placing ? faces.splice(0, 1) : [];
    return this.#send(view, "shots", { place, dice: faces.slice(0, 3), bonus: faces[3] });
  }

  /** @param {View} view @param {Sent["route"]} route @param {object} [move] */
  #send({ version, may_shoot, may_undo }, route, move) {
    this.entry.typed.version = version;
    this.entry.sent = { from: { version, may_shoot, may_undo }, route, move, once: randomHex() };
  }

  /** @param {Sent} sent */
  async #deliver({ from, route, move, once }) {
    const { moves, board } = this.#match;
    if (route === "undo-before") return this.#goBack(from.version, once);
    const refusal = await moves.send({ ...this.#latest(), ...from }, route, move, once);
    const { version, undone } = this.#latest();
    this.entry.sent = null;
    if (refusal?.code === "bonus-due") {
      this.entry.typed.bonusDue = true;
      board.announce(_("A triple! Roll the bonus die"));
    } else if (refusal) {
      this.#giveUp(refusal.code === "stale" ? this.#whatChanged() : refusal.message);
    } else {
      this.entry.clear();
      this.entry.reached = from.version + 1;
      // What waits was meant to follow a shot that the opponent has since taken back.
      if (undone && version > this.entry.reached && this.entry.queue.length)
        this.#giveUp(undone.text);
    }
  }

  /** Undo in the match before, and take the keys that wait along. @param {number} version @param {string} once */
  async #goBack(version, once) {
    const id = String(matchBefore(this.#latest()));
    this.#match.leaving = true;
    const refusal = await undoBefore(id, this.#match.seat.keyOf(), version, once);
    this.#match.leaving = !refusal;
    this.entry.sent = null;
    if (refusal) return this.#giveUp(refusal.message);
    this.entry.carryTo(id, version + 1);
    go(`/m/${id}`, { replace: true });
  }

  #whatChanged() {
    return this.#latest().undone?.text ?? _("The match has moved on.");
  }

  /** Start afresh at a new version. False if that cost keys, which the player is then told.
   * @param {View} view
   * @param {number[]} more
   */
  #belongTo(view, ...more) {
    if (view.version === this.entry.typed.version) return true;
    const lost = this.entry.begun;
    if (lost) this.#giveUp(_("The match has moved on."), ...more);
    this.entry.typed.version = view.version;
    return !lost;
  }

  /** The keys behind a refused one would land on the wrong shot, so all of them go, and are named.
   * @param {string} why
   * @param {number[]} more
   */
  #giveUp(why, ...more) {
    const faces = [...this.entry.typed.faces, ...more, ...this.entry.waiting];
    this.entry.queue = [];
    this.entry.clear();
    this.#save();
    sayNotEntered(why, faces);
    this.#match.playback.restore();
  }

  #save() {
    this.entry.save(this.#latest());
  }

  #latest() {
    return /** @type {View} */ (this.#match.latest);
  }
}
