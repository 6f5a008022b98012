/** The win screen's rematch: offering one, answering an offer, and coming back from one that is off. */

import { reveal } from "../../board/taps.js";
import { brief } from "../../board/terms.js";
import { Problem } from "../../lib/api.js";
import { draft, keepDraft, recall, remember } from "../../lib/device.js";
import { find, write } from "../../lib/dom.js";
import { followRematch } from "../../lib/matches.js";
import { ask, attempt, toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */

export class Rematch {
  /** An offer that waits for this device's answer, in few words. */
  offerHere = "";
  #button = find("#rematch");
  #asking = false;
  /** The view from before a tap that got no answer, which says nothing of it. @type {View | null} */
  #before = null;
  /** The offer that a screen reader has been told of. */
  #announced = "";
  /** Why this device has come back from a rematch, until there is other news. @type {string} */
  #off;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#off = draft(`off:${match.seat.id}`) ?? "";
    keepDraft(`off:${match.seat.id}`, null);
    this.#button.addEventListener("click", () => this.#playAgain());
    find("#decline").addEventListener("click", () => match.act("DELETE", "rematch"));
  }

  /** @param {View} view */
  show(view) {
    if (view.cancelled) return;
    if (view.ending) return this.#showOffer(view);
    if (this.#off) toast(this.#off);
    this.#off = "";
  }

  /** @param {View} view */
  #showOffer(view) {
    const { seat, board } = this.#match;
    const { rematch, rematch_by, players, tournament } = view;
    this.#finishAsking(view);
    const asked = this.#isAsked(view);
    const name =
      rematch && rematch_by !== null && !view.rematch_accepted ? players[rematch_by] : null;
    const heard = name && !seat.held ? _("{name} has asked for a rematch.", { name }) : "";
    const offer = name && asked ? offerInWords(view, name) : heard;
    this.offerHere = name && asked ? brief(_("{name} offers a rematch.", { name }), players) : "";
    if (offer) this.#off = "";
    write(find("#rematch-offer"), brief(offer || this.#off, players));
    if (offer && offer !== this.#announced) board.announce(offer);
    this.#announced = offer;
    reveal(find("#declining"), asked);
    this.#button.hidden = tournament !== null || !(rematch || seat.held);
    const onward = seat.held ? _("Go to the rematch") : _("Watch the rematch");
    const label = asked ? _("Accept the rematch") : rematch ? onward : _("Rematch");
    write(find("span", HTMLElement, this.#button), label);
  }

  /** A tap whose answer was lost may have begun the rematch, and its clock. @param {View} view */
  #finishAsking(view) {
    const kept = recall("match", view.id);
    if (this.#asking || !kept?.wantsRematch) return;
    if (view.rematch && Boolean(kept.carry) === view.rematch_carries) followRematch(view);
    else if (view !== this.#before) remember("match", view.id, { wantsRematch: false });
  }

  /** Whether the opponent has offered this device a rematch. @param {View} view */
  #isAsked({ id, rematch, rematch_by, rematch_accepted }) {
    const { seat } = this.#match;
    if (rematch_accepted || recall("match", id)?.followed === rematch) return false;
    return (
      Boolean(rematch) && rematch_by !== null && seat.held && !seat.players.includes(rematch_by)
    );
  }

  async #playAgain() {
    const view = this.#match.playback.shown;
    if (!view || this.#asking) return;
    if (this.#match.shooting.takingBack) return toast(_("Taking it back…"));
    if (view.rematch && !this.#isAsked(view)) return followRematch(view);
    this.#asking = true;
    this.#before = view;
    const carry = view.rematch ? view.rematch_carries : await carriesOn(view);
    const rematch = carry !== null && (await attempt(() => this.#ask(view, carry)));
    this.#asking = false;
    if (rematch) followRematch({ id: view.id, rematch });
    else this.#match.redraw();
  }

  /** @param {View} view @param {boolean} carry @returns {Promise<string | null>} the rematch */
  async #ask({ id, rematch }, carry) {
    const match = this.#match;
    const body = { carry_forfeits: carry, accept: rematch !== null };
    remember("match", id, { wantsRematch: true, carry });
    try {
      const asking = match.seat.agree("rematch", body);
      const answer = await match.answerOrProof(asking, "POST rematch", body);
      return answer.id === id ? answer.rematch : answer.id;
    } catch (error) {
      const refused = error instanceof Problem && !error.passing;
      if (refused) remember("match", id, { wantsRematch: false });
      match.live.refresh();
      throw error;
    }
  }
}

/** Whether a rematch could start either with what is left or with everything. @param {View} view */
function partlyGiven({ forfeits, carried }) {
  const given = forfeits?.left.some((left, player) => left < forfeits.counts[player]);
  return Boolean(given || carried) && !forfeits?.left.includes(0);
}

/** Null if the players think better of it. @param {View} view */
async function carriesOn(view) {
  if (!partlyGiven(view)) return false;
  const question = _("Carry on with the forfeits that are left?");
  const choice = await ask(question, _("Carry on"), _("Start again with everything"));
  return choice === null ? null : choice === 0;
}

/** @param {View} view @param {string} name */
function offerInWords(view, name) {
  if (!partlyGiven(view)) return _("{name} offers a rematch.", { name });
  return view.rematch_carries
    ? _("{name} offers a rematch, with the forfeits that are left.", { name })
    : _("{name} offers a rematch, starting again with everything.", { name });
}
