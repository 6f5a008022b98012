/** Getting a move to the server exactly once, however bad the line. */

import { Problem } from "../../lib/api.js";
import { toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */
/** @typedef {"shots" | "rerolls" | "keep" | "undo" | "computer-turn"} Route */

const TRIES_IN_SILENCE = 3;

/** A move is never given up for want of an answer. @param {number} tries @param {Problem} problem */
export function keepTrying(tries, { status, message }) {
  const silence = _("No answer yet. Still trying: keep this page open.");
  if (tries % TRIES_IN_SILENCE === 0) toast(status ? message : silence);
  return true;
}

export class Moves {
  /** The version of the move on its way to the server. @type {number | null} */
  #sending = null;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
  }

  /** Whether a move has been made from this view. @param {View} view */
  madeFrom(view) {
    return this.#sending === view.version;
  }

  /**
   * @param {View} view
   * @param {Route} route
   * @param {object} [move]
   * @param {string} [once] the Idempotency-Key, for a move that may be repeated after a reload
   * @returns {Promise<Problem | null>} the refusal, if there is one
   */
  async send(view, route, move = {}, once) {
    const match = this.#match;
    this.#sending = view.version;
    match.redraw();
    try {
      await match.witness(view, route === "shots");
      match.live.accept(await this.#insist(view, route, move, once));
      return null;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.status === 403) match.checkSeat();
      if (error.status === 409) await match.live.refresh();
      return error;
    } finally {
      if (this.madeFrom(view)) this.#sending = null;
    }
  }

  /**
   * @param {View} view
   * @param {Route} route
   * @param {object} move
   * @param {string} [once]
   */
  #insist(view, route, move, once) {
    const { seat } = this.#match;
    const player =
      route === "undo" ? seat.players.find((each) => view.may_undo[each]) : seat.mover(view);
    const body = { ...move, version: view.version };
    return seat.insist("POST", route, { body, player, once }, keepTrying);
  }
}
