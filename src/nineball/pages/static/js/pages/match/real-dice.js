/** Playing with real dice. Every key joins a queue, so none is lost to a slow answer. */

import { isForTheGame } from "../../board/pad.js";
import { play } from "../../board/sound.js";
import { throwsOf } from "../../board/tray.js";
import { randomHex } from "../../lib/api.js";
import { draft, keepDraft } from "../../lib/device.js";
import { find, set, write } from "../../lib/dom.js";
import { go } from "../../lib/navigation.js";
import { toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { placingPrompt, rerollsOf, worthOfKeeping } from "./choices.js";
import { confirmUndoBefore, leadsBack, matchBefore, undoBefore } from "./undo.js";
import { keepForNextTab, nameWithNextNotice, sayNotEntered, sayWhatWasLeft } from "./unentered.js";

/** @import {Offer} from "../../board/pad.js" */
/** @import {Pending, View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */
/** @import {Route} from "./moves.js" */

/**
 * A press that is no face, and the version that was on the screen. It is plain data, so that it
 * outlasts a reload.
 * @typedef {object} Action
 * @property {"undo" | "erase" | "keep" | "choose"} kind
 * @property {number} version
 * @property {number} [place] that of the die to re-roll
 * @property {number | null} [face] what that die showed; null if the screen was a roll behind
 */
/** @typedef {number | Action} Input */

/**
 * A move that waits for its answer, with all that it takes to make the same request again.
 * @typedef {object} Sent
 * @property {Pick<View, "version" | "may_shoot" | "may_undo">} from
 * @property {Route | "undo-before"} route
 * @property {Record<string, any>} [move]
 * @property {string} once
 */

export class RealDice {
  #erase = find("#erase");
  #keep = find("#keep");
  /** @type {Input[]} */
  #queue = [];
  #working = false;
  /** Settles once the keys that wait have all been played. */
  entered = Promise.resolve();
  /** The faces of the shot being typed, and the version that they belong to. */
  #typed = { faces: /** @type {number[]} */ ([]), version: -1, bonusDue: false };
  /** The die of a pending roll whose new face comes next. @type {number | null} */
  #chosen = null;
  /** @type {Sent | null} */
  #sent = null;
  /** The version that this device's last move led to. */
  #reached = -1;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#erase.addEventListener("click", () => this.#rubOut());
    this.#keep.addEventListener("click", () => this.press());
    match.board.tray.onTap = (place, face) => this.#choose(place, face);
    addEventListener("keydown", (event) => {
      if (event.key === "Backspace" && isForTheGame(event)) this.#rubOut();
    });
    this.#resume();
  }

  /** Whether keys are still waiting for their turn or their answer. */
  get busy() {
    return this.#working;
  }

  /** @param {number} face */
  face(face) {
    if (!this.#match.seat.held) return;
    play("key");
    this.#match.playback.catchUp();
    this.#enqueue(face);
  }

  /** Keep the roll on show, or the last one typed if that is later. */
  press() {
    const { shown } = this.#match.playback;
    if (shown && this.#mayKeep(shown)) this.#enqueue({ kind: "keep", version: shown.version });
  }

  /** Take back the shot on the screen, or the last one typed if that is later. */
  undo() {
    const { playback } = this.#match;
    if (playback.shown) this.#enqueue({ kind: "undo", version: playback.shown.version });
    playback.catchUp();
  }

  /** Follow the latest view: the computer keeps a roll with no tap. */
  carryOn() {
    const view = this.#match.latest;
    if (!view || this.#working) return;
    if (this.#begun && !this.#match.seat.held) {
      return this.#giveUp(_("Your seat has moved to another device. You are watching."));
    }
    this.#belongTo(view);
    const keeps = view.pending && this.#byComputer(view) && view.computer_rerolls === null;
    if (!keeps || this.#match.seat.mover(view) === undefined) return;
    this.#enqueue({ kind: "keep", version: view.version });
  }

  /** @param {View} view @returns {Offer} */
  show(view) {
    const { board, playback, seat } = this.#match;
    const mine = seat.mover(view) !== undefined;
    const current = !playback.busy && view.version === this.#typed.version;
    const begun = current && this.#begun;
    const choosing = mine && Boolean(view.pending) && !begun && !this.#byComputer(view);
    // Each keeps its place all match long, so that neither appears under a finger meant for the other.
    const hidden = !seat.held || Boolean(view.ending);
    const erasable = begun || this.#working || (mine && Boolean(view.pending));
    set(this.#erase, { hidden, "aria-disabled": String(!erasable) });
    set(this.#keep, { hidden: hidden || !view.chalk, disabled: !this.#mayKeep(view) });
    write(find("small", HTMLElement, this.#keep), choosing ? worthOfKeeping(view) : "");

    if (!choosing) board.tray.offer(null);
    const again = mine && !playback.busy ? this.#dieToReroll(view) : null;
    if (view.pending && again !== null) {
      const fresh = this.#sent?.move?.face ?? null;
      const lying = view.pending.dice.map((face, place) => (place === again ? fresh : face));
      board.tray.showTyped(lying, 3, view.pending.placed !== null);
    } else if (begun) {
      board.hush();
      board.tray.showTyped(this.#faces(view), this.#typed.bonusDue ? 4 : 3, view.placing);
    } else if (view.pending && choosing && !playback.busy) {
      const { dice } = view.pending;
      board.tray.offer(rerollsOf(view, (place) => this.#choose(place, dice[place])));
    }
    const chances = view.placing && !begun ? view.chances : null;
    const waiting = [...(this.#undoing ? [_("Undo")] : []), ...this.#waiting()].join(" ");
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
    if (this.#typed.bonusDue) return _("A triple! Roll the bonus die");
    if (computer_places !== null) {
      return _("It places {face}. Roll two for it.", { face: computer_places });
    }
    if (placing) return begun ? _("Now the two that you roll.") : placingPrompt(view);
    if (this.#byComputer(view)) return _("Roll three dice for it, and tap what they show.");
    return shot_count ? undefined : _("Roll your three dice and tap what they show.");
  }

  /** Whether a roll of this device's waits for a choice, or may once it is answered. @param {View} view */
  #mayChoose(view) {
    const mine = this.#match.seat.mover(view) !== undefined;
    return Boolean(view.chalk) && (this.#working || (mine && Boolean(view.pending)));
  }

  /** @param {View} view */
  #mayKeep(view) {
    const dueFace = this.#chosen !== null && !this.#working;
    return this.#mayChoose(view) && !dueFace && !this.#byComputer(view);
  }

  /** Typed dice show before the server has them, so a tap on one waits like any key.
   * @param {number} place
   * @param {number} face
   */
  #choose(place, face) {
    const { shown } = this.#match.playback;
    if (!shown || !this.#mayChoose(this.#latest())) return;
    // Once a later roll is typed, the tap is meant for the die of that roll in the same place.
    const behind = this.#queue.some((_input, n) =>
      [0, 1, 2].every((step) => typeof this.#queue[n + step] === "number"),
    );
    this.#enqueue({ kind: "choose", version: shown.version, place, face: behind ? null : face });
  }

  /** @param {Input} input */
  #enqueue(input) {
    this.#queue.push(input);
    this.#save();
    if (this.#working) this.#match.redraw();
    else this.entered = this.#work();
  }

  async #work() {
    this.#working = true;
    try {
      while (this.#sent || this.#queue.length) {
        await (this.#sent ? this.#deliver(this.#sent) : this.#takeNext());
        this.#save();
      }
    } finally {
      this.#working = false;
      this.#match.redraw();
    }
  }

  async #takeNext() {
    const { seat, live } = this.#match;
    // The opponent's shot may be known at the table before it is known here.
    const early = typeof this.#queue[0] === "number" && seat.mover(this.#latest()) === undefined;
    if (early) await live.refresh();
    const next = this.#queue.shift();
    if (typeof next === "number") this.#enter(next);
    else if (next) await this.#act(next);
  }

  /** Keep for a reload all that the server has not confirmed. */
  #save() {
    const begun = this.#sent || this.#begun;
    const typed = begun ? this.#typed : { ...this.#typed, version: this.#latest().version };
    const inputs = this.#queue;
    const saved = { typed, chosen: this.#chosen, sent: this.#sent, reached: this.#reached, inputs };
    const { id } = this.#match.seat;
    const unfinished = Boolean(begun) || inputs.length > 0;
    keepDraft(`entry:${id}`, unfinished ? saved : null);
    const [sent, unsent] = this.#sent ? [typed.faces, []] : [[], typed.faces];
    const waiting = [...unsent, ...this.#waiting()];
    keepForNextTab(id, unfinished ? { version: typed.version, sent, waiting } : null);
  }

  /** Go on with what a reload interrupted. The server makes a repeated move only once. */
  #resume() {
    const saved = draft(`entry:${this.#match.seat.id}`);
    if (!saved) return sayWhatWasLeft(this.#latest());
    this.#typed = saved.typed;
    this.#chosen = saved.chosen;
    this.#sent = saved.sent;
    this.#reached = saved.reached;
    this.#queue = saved.inputs;
    const { version, undone } = this.#latest();
    if (!this.#sent && version !== this.#typed.version) {
      return this.#giveUp(_("The match has moved on."));
    }
    // The page may never have shown it, and a player who is not told would undo again.
    if (this.#undoing && undone) toast(undone.text);
    this.entered = this.#work();
  }

  /** @param {Action} action */
  async #act({ kind, version, place = 0, face = 0 }) {
    const view = this.#latest();
    const meant = Math.max(version, this.#reached);
    if (kind === "undo") return this.#takeBack(meant);
    const mine = view.version === meant && this.#match.seat.mover(view) !== undefined;
    const roll = mine ? view.pending : null;
    if (kind === "erase")
      return roll && !this.#begun ? this.#retype(view, roll) : this.#eraseFace();
    // A second tap on Keep finds the roll gone.
    if (kind === "keep") return roll ? this.#send(view, "keep") : undefined;
    // The face behind a chosen die must not land elsewhere.
    const same = face === null || roll?.dice[place] === face;
    if (!roll?.rerollable.includes(place) || !same || this.#byComputer(view)) {
      return this.#giveUp(
        face === null
          ? _("That die cannot be re-rolled now.")
          : _("The {face} cannot be re-rolled now.", { face }),
      );
    }
    if (this.#belongTo(view)) this.#chosen = place;
  }

  /** Erase the last face of a roll that the server holds: take it back, and enter the rest again.
   * @param {View} view
   * @param {Pending} roll
   */
  #retype(view, roll) {
    const { version } = view;
    const byComputer = this.#byComputer(view);
    const [first, ...later] = throwsOf(roll);
    /** @type {Input[]} */
    const inputs = first.faces.slice(byComputer && roll.placed !== null ? 1 : 0);
    for (const [n, { places, faces }] of later.entries()) {
      const [[place], [face]] = [places, roll.rerolls[n]];
      if (!byComputer) inputs.push({ kind: "choose", version, place, face });
      inputs.push(faces[place]);
    }
    this.#queue.unshift(...inputs.slice(0, -1));
    this.#send(view, "undo");
  }

  /** @param {number} version the server refuses it if another shot has come since */
  async #takeBack(version) {
    const view = this.#latest();
    if (!leadsBack(view) || view.version !== version) {
      nameWithNextNotice(this.#typed.faces);
      this.#clear();
      return this.#send({ ...view, version }, "undo");
    }
    // It stays in the queue while the question is open, so that a reload asks again.
    this.#queue.unshift({ kind: "undo", version });
    const before = await confirmUndoBefore(view);
    this.#queue.shift();
    if (before) {
      this.#clear();
      this.#send(before, "undo-before");
    } else if (this.#queue.length) this.#giveUp(_("Nothing is taken back."));
  }

  #eraseFace() {
    if (!this.#begun) return this.#giveUp(_("Too late to erase. Undo takes back a shot."));
    this.#typed.faces.pop();
    this.#typed.bonusDue = false;
    this.#chosen = null;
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
      const die = this.#dieToReroll(view);
      if (die !== null) return this.#send(view, "rerolls", { die, face });
      this.#queue.unshift(face);
      return this.#send(view, "keep");
    }
    this.#typed.faces.push(face);
    const faces = this.#faces(view);
    if (faces.length < (this.#typed.bonusDue ? 4 : 3)) return;
    const [place] = view.placing ? faces.splice(0, 1) : [];
    return this.#send(view, "shots", { place, dice: faces.slice(0, 3), bonus: faces[3] });
  }

  /** @param {View} view @param {Sent["route"]} route @param {object} [move] */
  #send({ version, may_shoot, may_undo }, route, move) {
    this.#typed.version = version;
    this.#sent = { from: { version, may_shoot, may_undo }, route, move, once: randomHex() };
  }

  /** @param {Sent} sent */
  async #deliver({ from, route, move, once }) {
    const { moves, board } = this.#match;
    if (route === "undo-before") return this.#goBack(from.version, once);
    const refusal = await moves.send({ ...this.#latest(), ...from }, route, move, once);
    const { version, undone } = this.#latest();
    this.#sent = null;
    if (refusal?.code === "bonus-due") {
      this.#typed.bonusDue = true;
      board.announce(_("A triple! Roll the bonus die"));
    } else if (refusal) {
      this.#giveUp(refusal.code === "stale" ? this.#whatChanged() : refusal.message);
    } else {
      this.#clear();
      this.#reached = from.version + 1;
      // What waits was meant to follow a shot that the opponent has since taken back.
      if (undone && version > this.#reached && this.#queue.length) this.#giveUp(undone.text);
    }
  }

  /** Undo in the match before, and take the keys that wait along. @param {number} version @param {string} once */
  async #goBack(version, once) {
    const id = String(matchBefore(this.#latest()));
    this.#match.leaving = true;
    const refusal = await undoBefore(id, this.#match.seat.keyOf(), version, once);
    this.#match.leaving = !refusal;
    this.#sent = null;
    if (refusal) return this.#giveUp(refusal.message);
    const reached = version + 1;
    const typed = { ...this.#typed, version: reached };
    const inputs = this.#queue.splice(0);
    const saved = { typed, chosen: null, sent: null, reached, inputs };
    if (inputs.length) keepDraft(`entry:${id}`, saved);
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
    if (view.version === this.#typed.version) return true;
    const lost = this.#begun;
    if (lost) this.#giveUp(_("The match has moved on."), ...more);
    this.#typed.version = view.version;
    return !lost;
  }

  /** The keys behind a refused one would land on the wrong shot, so all of them go, and are named.
   * @param {string} why
   * @param {number[]} more
   */
  #giveUp(why, ...more) {
    const faces = [...this.#typed.faces, ...more, ...this.#waiting()];
    this.#queue = [];
    this.#clear();
    this.#save();
    sayNotEntered(why, faces);
    this.#match.playback.restore();
  }

  #rubOut() {
    const { playback, seat } = this.#match;
    if (!playback.shown || !seat.held) return;
    if (typeof this.#queue[this.#queue.length - 1] === "number") this.#queue.pop();
    else if (this.#begun || this.#working || this.#latest().shot_count) {
      this.#enqueue({ kind: "erase", version: playback.shown.version });
    }
    this.#save();
    this.#match.redraw();
  }

  /** Forget a shot half typed. */
  #clear() {
    this.#typed = { faces: [], version: this.#typed.version, bonusDue: false };
    this.#chosen = null;
  }

  get #begun() {
    return this.#typed.faces.length > 0 || this.#chosen !== null;
  }

  get #undoing() {
    return Boolean(this.#sent?.route.startsWith("undo"));
  }

  /** @param {View} view */
  #faces({ computer_places }) {
    return [...(computer_places === null ? [] : [computer_places]), ...this.#typed.faces];
  }

  /** @param {View} view */
  #dieToReroll(view) {
    return view.computer_rerolls ?? this.#chosen;
  }

  /** @param {View} view */
  #byComputer({ shooter, computers }) {
    return shooter !== null && Boolean(computers[shooter]);
  }

  /** The queue, as its keys are labelled. */
  #waiting() {
    const labels = { undo: _("Undo"), erase: _("Erase"), keep: _("Keep"), choose: "↻" };
    return this.#queue.map((input) => (typeof input === "number" ? input : labels[input.kind]));
  }

  #latest() {
    return /** @type {View} */ (this.#match.latest);
  }
}
