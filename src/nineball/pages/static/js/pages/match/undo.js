/** Taking back a shot with real dice, and saying who took back what. */

import { isForTheGame } from "../../board/pad.js";
import { api, Problem } from "../../lib/api.js";
import { draft } from "../../lib/device.js";
import { find, set } from "../../lib/dom.js";
import { ask, attempt, toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { keepTrying } from "./moves.js";
import { Seat } from "./seat.js";
import { sayNotEntered } from "./unentered.js";
import { say } from "./voice.js";

/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */
/** @import {RealDice} from "./real-dice.js" */

/** A second tap this soon is a bounce of the thumb. */
const BOUNCE_MS = 400;
/** Both players reach for Undo at the same mistake, and the slower must not remove another shot. */
const AFTER_OPPONENT_MS = 2000;

export class Undo {
  #button = find("#undo");
  #resting = 0;
  /** Ended by the rest's own timer, which on a busy phone runs later than the clock. */
  #justPressed = false;
  /** Whether a tap was taken for a bounce, which the undo's notice has yet to say. */
  #bounced = false;
  /** The notice of the undo that was last pressed here, once it has been given. */
  #told = "";
  /** The version whose undo has been announced. @type {number | null} */
  #announced = null;
  #match;
  #dice;

  /** @param {Match} match @param {RealDice} dice */
  constructor(match, dice) {
    this.#match = match;
    this.#dice = dice;
    this.#button.addEventListener("click", () => this.#press());
    addEventListener("keydown", (event) => {
      if (event.key === "z" && (event.ctrlKey || event.metaKey) && isForTheGame(event)) {
        this.#press();
      }
    });
  }

  /** @param {View} view */
  show(view) {
    const { seat } = this.#match;
    const { undone, version } = view;
    if (undone && this.#announced !== null && this.#announced !== version) {
      this.#tell(undone.text);
      say(undone.text);
      if (undone.by === null || !seat.players.includes(undone.by)) {
        if (seat.players.length === 1) this.#rest(AFTER_OPPONENT_MS);
      }
    }
    // Whoever was away hears of it on their return, unless there is more pressing news.
    const missed = this.#announced === null && seat.held && !find("#toast").textContent;
    if (missed && undone && undone.by !== null && !seat.players.includes(undone.by)) {
      toast(undone.text);
    }
    this.#announced = version;
    const allowed = seat.players.some((player) => view.may_undo[player]) || leadsBack(view);
    // The win screen has no keypad above which a second Undo could be seen to wait.
    const waits = Boolean(this.#resting || (view.ending && this.#dice.busy));
    set(this.#button, {
      hidden: !seat.held,
      "aria-disabled": String(waits || !(allowed || this.#dice.busy)),
    });
  }

  /** @param {string} undone */
  #tell(undone) {
    const bounce = this.#bounced ? ` ${_("A quick second tap is not counted.")}` : "";
    this.#bounced = false;
    this.#told = undone;
    sayNotEntered(undone + bounce, []);
  }

  #press() {
    if (this.#button.hidden) return;
    if (this.#button.getAttribute("aria-disabled") === "true") {
      this.#bounced ||= this.#justPressed;
      if (this.#bounced && this.#told) this.#tell(this.#told);
      return;
    }
    this.#justPressed = true;
    this.#told = "";
    this.#bounced = false;
    this.#rest(BOUNCE_MS);
    if (this.#match.playback.shown?.ending) toast(_("Taking it back…"));
    this.#dice.undo();
  }

  /** @param {number} ms */
  #rest(ms) {
    clearTimeout(this.#resting);
    set(this.#button, { "aria-disabled": "true" });
    this.#resting = setTimeout(() => {
      this.#resting = 0;
      this.#justPressed = false;
      this.#match.redraw();
    }, ms);
  }
}

/** The match that led straight here: by a rematch, or as this device's last in a tournament. @param {View} view
 * @returns {string | null} */
export function matchBefore({ id, rematch_of }) {
  return rematch_of ?? draft(`before:${id}`)?.id ?? null;
}

/** Whether an undo here would reach into the match before. @param {View} view */
export function leadsBack(view) {
  // A tournament counts a match as begun from its first shot, even if that is taken back.
  const begun = view.shot_count || view.ending || (view.tournament && view.undone);
  return matchBefore(view) !== null && !begun;
}

/**
 * A mistyped win is not made final by going on to the next match.
 * @param {View} view
 * @param {number[]} players this device's
 * @returns {Promise<View | undefined>} the match before, if its last shot or its ending is to go
 */
export async function confirmUndoBefore(view, players) {
  /** @type {View | undefined} */
  const before = await attempt(() => api("GET", `/api/matches/${matchBefore(view)}`));
  if (!before) return undefined;
  const theirs = before.may_undo.includes(true) && !players.some((each) => before.may_undo[each]);
  if (theirs && !view.tournament) {
    toast(_("Only the player who ended the match before can take that back."));
    return undefined;
  }
  const answer = await ask(questionAbout(view, before.ending === "race"), _("Take it back"));
  return answer === null ? undefined : before;
}

/** @param {View} view @param {boolean} byShot whether a shot ended the match before */
function questionAbout({ id, tournament }, byShot) {
  if (!tournament) {
    return byShot
      ? _("Take back the last shot of the match before? This rematch is then off.")
      : _("Take back the ending of the match before? Its shots stay, and this rematch is off.");
  }
  const match = draft(`before:${id}`).title;
  return byShot
    ? _("{match}: take back its last shot, and go back to that match?", { match })
    : _("{match}: take back its ending, and go back to that match?", { match });
}

/**
 * @param {string} id the match before
 * @param {string | null} key
 * @param {number} version
 * @param {string} once
 * @returns {Promise<Problem | null>} the refusal, if there is one
 */
export async function undoBefore(id, key, version, once) {
  try {
    const request = { body: { version }, key: key ?? undefined, once };
    await new Seat(id).insist("POST", "undo", request, keepTrying);
    return null;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return error;
  }
}
