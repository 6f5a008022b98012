/** Playing with real dice. Every key joins a queue, so none is lost to a slow answer. */

import { isForTheGame } from "../../board/pad.js";
import { play } from "../../board/sound.js";
import { randomHex } from "../../lib/api.js";
import { draft, keepDraft } from "../../lib/device.js";
import { find, set, write } from "../../lib/dom.js";
import { toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { placingPrompt, rerollsOf, worthOfKeeping } from "./choices.js";

/** @import {Offer} from "../../board/pad.js" */
/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */
/** @import {Route} from "./moves.js" */

/** A face of a die, or something else to do in its turn. @typedef {number | (() => unknown)} Input */
/** @typedef {{may_shoot: View["may_shoot"], route: Route, move?: object, once: string}} Sent */

export class RealDice {
  #erase = find("#erase");
  #keep = find("#keep");
  /** @type {Input[]} */
  #queue = [];
  #working = false;
  /** The faces of the shot being typed, and the version that they belong to. */
  #typed = { faces: /** @type {number[]} */ ([]), version: -1, bonusDue: false };
  /** The die of a pending roll whose new face comes next. @type {number | null} */
  #chosen = null;
  /** The move that waits for its answer. @type {Sent | null} */
  #sent = null;
  /** Whether an input that is no face is under way. */
  #acting = false;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#erase.addEventListener("click", () => this.#rubOut());
    this.#keep.addEventListener("click", () => this.press());
    addEventListener("keydown", (event) => {
      if (event.key === "Backspace" && isForTheGame(event)) this.#rubOut();
    });
    if (match.seat.held) this.#resume();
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
    this.enqueue(face);
  }

  /** Keep the pending roll on show. */
  press() {
    const { shown } = this.#match.playback;
    if (shown?.pending && this.#chosen === null && !this.#byComputer(shown)) this.#keepRoll(shown);
  }

  /** @param {Input} input */
  async enqueue(input) {
    this.#queue.push(input);
    this.#save();
    if (this.#working) return this.#match.redraw();
    this.#working = true;
    try {
      while (this.#queue.length) await this.#takeNext();
    } finally {
      this.#working = false;
      this.#match.redraw();
    }
  }

  /** Follow the latest view: the computer keeps a roll with no tap. */
  carryOn() {
    const view = this.#match.latest;
    if (!view || this.#working) return;
    this.#belongTo(view);
    const keeps = view.pending && this.#byComputer(view) && view.computer_rerolls === null;
    if (keeps && this.#match.seat.mover(view) !== undefined) this.#keepRoll(view);
  }

  /** Forget a shot half typed, as an undo does. */
  clear() {
    this.#typed = { faces: [], version: this.#typed.version, bonusDue: false };
    this.#chosen = null;
  }

  /** @param {View} view @returns {Offer} */
  show(view) {
    const { board, playback, seat, moves } = this.#match;
    const mine = seat.mover(view) !== undefined;
    const current = !playback.busy && view.version === this.#typed.version;
    const begun = current && (this.#typed.faces.length > 0 || this.#chosen !== null);
    const choosing = mine && Boolean(view.pending) && !begun && !this.#byComputer(view);
    set(this.#erase, { hidden: !seat.held || Boolean(view.ending) || choosing, disabled: !begun });
    set(this.#keep, { hidden: !choosing, disabled: moves.madeFrom(view) });
    write(find("small", HTMLElement, this.#keep), worthOfKeeping(view));

    if (!choosing) board.tray.offer(null);
    const again = mine && !playback.busy ? this.#dieToReroll(view) : null;
    if (view.pending && again !== null) {
      const lying = view.pending.dice.map((face, place) => (place === again ? null : face));
      board.tray.showTyped(lying, 3, view.pending.placed !== null);
    } else if (begun) {
      board.hush();
      board.tray.showTyped(this.#faces(view), this.#typed.bonusDue ? 4 : 3, view.placing);
    } else if (choosing && !playback.busy) {
      board.tray.offer(rerollsOf(view, (place) => this.#choose(view, place)));
    }
    const chances = view.placing && !begun ? view.chances : null;
    const prompt = mine ? this.#prompt(view, begun, again) : undefined;
    return { control: "keys", enabled: mine, chances, prompt };
  }

  /** @param {View} view @param {boolean} begun @param {number | null} again */
  #prompt(view, begun, again) {
    const { computer_places, placing, pending, shot_count } = view;
    const waiting = this.#waitingFaces();
    if (waiting.length) return _("Next: {faces}", { faces: waiting.join(" ") });
    if (pending && again !== null) {
      return _("Roll the {face} again, and tap what it shows.", { face: pending.dice[again] });
    }
    if (pending) return _("Tap a die to re-roll it. Typing the next roll keeps this one.");
    if (this.#typed.bonusDue) return _("A triple! Roll the bonus die");
    if (computer_places !== null) {
      return _("It places {face}. Roll two for it.", { face: computer_places });
    }
    if (placing) return begun ? _("Now the two that you roll.") : placingPrompt(view);
    return shot_count ? undefined : _("Roll your three dice and tap what they show.");
  }

  async #takeNext() {
    const { seat, live } = this.#match;
    // The opponent's shot may be known at the table before it is known here.
    const early = typeof this.#queue[0] === "number" && seat.mover(this.#latest()) === undefined;
    if (early) await live.refresh();
    const next = this.#queue.shift();
    this.#acting = typeof next === "function";
    await (typeof next === "number" ? this.#enter(next) : next?.());
    this.#acting = false;
    this.#save();
  }

  /** Keep for a reload all that the server has not confirmed. Null stands for what is no face. */
  #save() {
    const inputs = this.#queue.map((input) => (typeof input === "number" ? input : null));
    if (this.#acting && !this.#sent) inputs.unshift(null);
    const begun = this.#sent || this.#typed.faces.length > 0 || this.#chosen !== null;
    const typed = begun ? this.#typed : { ...this.#typed, version: this.#latest().version };
    const unconfirmed = { typed, chosen: this.#chosen, sent: this.#sent, inputs };
    keepDraft(`keys:${this.#match.seat.id}`, begun || inputs.length ? unconfirmed : null);
  }

  /** Go on with the keys that a reload interrupted. */
  #resume() {
    const saved = draft(`keys:${this.#match.seat.id}`);
    if (!saved) return;
    const { typed, chosen, sent, inputs } = saved;
    this.#typed = typed;
    this.#chosen = chosen;
    this.#sent = sent;
    const interrupted = () => this.#giveUp(_("The match has moved on."));
    // The server answers a repeated move as it did the first, and makes it only once.
    const first = () => {
      const view = this.#latest();
      if (!sent) return view.version === typed.version || interrupted();
      const from = { ...view, version: typed.version, may_shoot: sent.may_shoot };
      return this.#send(from, sent.route, sent.move, sent.once);
    };
    const unsure = () => this.#giveUp(_("Check the last shot."));
    const steps = [first, ...inputs.map((/** @type {number | null} */ face) => face ?? unsure)];
    const last = steps.pop();
    this.#queue = steps;
    this.enqueue(last);
  }

  /** @param {number} face */
  async #enter(face) {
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

  /** @param {View} view @param {Route} route @param {object} [move] */
  async #send(view, route, move, once = randomHex()) {
    this.#typed.version = view.version;
    this.#sent = { may_shoot: view.may_shoot, route, move, once };
    this.#save();
    const refusal = await this.#match.moves.send(view, route, move, once);
    this.#sent = null;
    if (refusal?.code === "bonus-due") {
      this.#typed.bonusDue = true;
      this.#match.board.announce(_("A triple! Roll the bonus die"));
    } else if (refusal) {
      this.#giveUp(refusal.code === "stale" ? _("The match has moved on.") : refusal.message);
    } else this.clear();
  }

  /** Start afresh at a new version. False if that cost keys, which the player is then told.
   * @param {View} view
   * @param {number[]} more
   */
  #belongTo(view, ...more) {
    if (view.version === this.#typed.version) return true;
    const lost = this.#typed.faces.length > 0 || this.#chosen !== null;
    if (lost) this.#giveUp(_("The match has moved on."), ...more);
    this.#typed.version = view.version;
    return !lost;
  }

  /** The keys behind a refused one would land on the wrong shot, so all of them go, and are named.
   * @param {string} why
   * @param {number[]} more
   */
  #giveUp(why, ...more) {
    const faces = [...this.#typed.faces, ...more, ...this.#waitingFaces()].join(" ");
    this.#queue = [];
    this.clear();
    this.#save();
    toast(faces ? `${why} ${_("Not entered: {faces}.", { faces })}` : why);
    this.#match.playback.restore();
  }

  /** @param {View} view */
  #keepRoll(view) {
    this.enqueue(() => this.#latest().version === view.version && this.#send(view, "keep"));
  }

  /** @param {View} view @param {number} place */
  #choose(view, place) {
    this.enqueue(() => {
      if (this.#latest().version === view.version && this.#belongTo(view)) this.#chosen = place;
    });
  }

  #rubOut() {
    if (typeof this.#queue[this.#queue.length - 1] === "number") this.#queue.pop();
    else {
      this.enqueue(() => {
        this.#typed.faces.pop();
        this.#typed.bonusDue = false;
        this.#chosen = null;
        this.#match.playback.restore();
      });
    }
    this.#save();
    this.#match.redraw();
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

  #waitingFaces() {
    return this.#queue.filter((input) => typeof input === "number");
  }

  #latest() {
    return /** @type {View} */ (this.#match.latest);
  }
}
