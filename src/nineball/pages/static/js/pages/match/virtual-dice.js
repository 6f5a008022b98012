/** Playing with virtual dice: a tap for a shot, or at the quick pace for a whole visit. */

import { toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { placingPrompt, rerollsOf, worthOfKeeping } from "./choices.js";

/** @import {Offer} from "../../board/pad.js" */
/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */
/** @import {Route} from "./moves.js" */

export class VirtualDice {
  /** This device's last move, after which the visit may go on with no tap.
   * @type {{from: View, route: Route} | null}
   */
  #last = null;
  /** The version at which the computer was last asked to hurry. */
  #hurried = -1;
  /** The version of the last pending roll put to the player, and whether they tapped too soon. */
  #offered = { version: -1, hasty: false };
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
  }

  /** The big button: it keeps a pending roll, and otherwise rolls. */
  press() {
    const view = this.#ready();
    if (view?.pending) this.#send(view, "keep");
    else this.roll();
  }

  /** A flick or a shake rolls, and never decides anything. */
  roll() {
    const view = this.#ready();
    if (view && !view.pending && !view.placing) this.#shoot(view, null);
  }

  /** A digit places that face, or re-rolls a die that shows it. @param {number} face */
  face(face) {
    const view = this.#ready();
    if (view?.pending) {
      const { dice, rerollable } = view.pending;
      const place = rerollable.find((each) => dice[each] === face);
      if (place !== undefined) this.#reroll(place);
    } else if (view?.placing) this.#shoot(view, face);
  }

  /** Make the moves that need no tap. They run ahead of the animation, which hides a slow line. */
  carryOn() {
    const { latest: view, moves, pace, seat } = this.#match;
    if (!view || view.shooter === null || !seat.held || moves.madeFrom(view)) return;
    const last = this.#last;
    if (last?.from.version !== view.version) this.#last = null;
    if (view.computers[view.shooter]) return this.#hurryComputer(view);
    if (!last || view.shot_count !== last.from.shot_count + 1) return;
    const sameVisit = view.shooter === last.from.shooter && view.round === last.from.round;
    const wanted = pace.quick || last.route === "keep";
    if (sameVisit && wanted && !view.pending) this.#send(view, "shots");
  }

  /** @param {View} view @returns {Offer} */
  show(view) {
    const { board, seat, taps } = this.#match;
    const mine = seat.mover(view) !== undefined;
    const free = this.#free(view);
    if (free && view.pending && view.version !== this.#offered.version) {
      this.#offered = { version: view.version, hasty: false };
      taps.rest();
    }
    const { resting } = taps;
    const enabled = free && !resting;
    if (view.pending && mine) {
      const rerolls = { ...rerollsOf(view, (place) => this.#reroll(place)), resting };
      board.tray.offer(free ? rerolls : null);
      const pockets = view.pending.kept.outcome === "pocket";
      const label = `${pockets ? _("Keep and roll on") : _("Keep")} ${worthOfKeeping(view)}`.trim();
      const hasty = free && this.#offered.hasty;
      const prompt = hasty ? _("Look at the roll, then tap once.") : _("Tap a die to re-roll it.");
      return { control: "roll", enabled, label, prompt };
    }
    board.tray.offer(null);
    if (view.placing && (mine || view.chances)) {
      const prompt = mine ? placingPrompt(view) : undefined;
      return { control: "keys", enabled, chances: view.chances, prompt };
    }
    const label = !mine ? _("Opponent’s shot") : view.phase === "break" ? _("Break") : _("Roll");
    return { control: "roll", enabled, label, waiting: !mine };
  }

  /** @param {View} view */
  #free(view) {
    const { playback, moves, seat, forfeits } = this.#match;
    const held = playback.busy || moves.madeFrom(view) || forfeits.open;
    return seat.mover(view) !== undefined && !held;
  }

  /** The view, if the tap being handled may act on it. */
  #ready() {
    const { playback, taps, forfeits } = this.#match;
    const view = playback.shown && this.#free(playback.shown) ? playback.shown : null;
    if (view?.pending && taps.resting) this.#holdOff();
    if (!taps.mayShoot()) return null;
    if (forfeits.open) forfeits.point();
    return view;
  }

  /** However long a thumb drums, it keeps no roll and spends no chalk. */
  #holdOff() {
    this.#offered.hasty = true;
    this.#match.taps.rest();
    this.#match.redraw();
  }

  /** @param {View} view @param {number | null} place */
  #shoot(view, place) {
    this.#match.board.hush();
    this.#match.board.tray.tumble(place);
    this.#send(view, "shots", place === null ? {} : { place });
  }

  /** @param {number} die */
  #reroll(die) {
    const view = this.#ready();
    if (!view) return;
    this.#match.board.hush();
    this.#match.board.tray.tumbleOne(die);
    this.#send(view, "rerolls", { die });
  }

  /** @param {View} view */
  #hurryComputer(view) {
    const { pace, playback, forfeits, moves } = this.#match;
    const betweenRounds = view.forfeits?.due && (playback.busy || forfeits.open);
    if (!pace.quick || betweenRounds || this.#hurried === view.version) return;
    this.#hurried = view.version;
    // If this is refused, the computer shoots in its own time.
    moves.send(view, "computer-turn").then(() => this.#match.redraw());
  }

  /** @param {View} from @param {Route} route @param {object} [move] */
  async #send(from, route, move) {
    const { moves, playback } = this.#match;
    this.#last = { from, route };
    const refusal = await moves.send(from, route, move);
    if (!refusal) return;
    this.#last = null;
    if (refusal.code !== "stale") toast(refusal.message);
    playback.restore();
  }
}
