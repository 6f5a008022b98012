/** A computer's face beside its name, and its few words on how the game goes. */

import { face } from "../../board/computers.js";
import { find, set, write } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Mood} from "../../board/computers.js" */
/** @import {Frame, View} from "../../types/match.js" */
/** @typedef {"hello" | "won" | "lost" | "fouled"} Occasion */

const SHOWN_MS = 2600;
/** @type {Record<Occasion, Mood>} */
const MOODS = { hello: "glad", won: "glad", lost: "sad", fouled: "sad" };
/** @type {Record<string, Record<Occasion, string[]>>} */
const LINES = {
  random: {
    hello: [_("Which end of the cue is it?")],
    won: [_("Did I do that?"), _("Wheee!")],
    lost: [_("That was pretty!"), _("Oh. Is it over?")],
    fouled: [_("Oops!"), _("The table moved.")],
  },
  potter: {
    hello: [_("Rack them up.")],
    won: [_("That is how it is done."), _("Next rack, please.")],
    lost: [_("Nice shot. Enjoy it."), _("I want that one back.")],
    fouled: [_("Ugh. Your ball."), _("Nobody saw that.")],
  },
  perfect: {
    hello: [_("I have done the sums.")],
    won: [_("As calculated."), _("The odds were mine.")],
    lost: [_("Improbable. Well played."), _("I blame the dice.")],
    fouled: [_("A rounding error."), _("Unlikely, but possible.")],
  },
};

export class Reactions {
  #bubble = find("#bubble");
  #timer = 0;
  #board;
  #computers;

  /** @param {Board} board @param {View} view the match's first */
  constructor(board, { computers, shot_count, ending }) {
    this.#board = board;
    this.#computers = computers;
    this.#calm();
    const player = computers.findIndex(Boolean);
    if (!shot_count && !ending) this.#react(player, "hello", 0);
  }

  /** @param {Frame} frame whose last shot has just been ruled */
  hear({ last, scene, pending, shot_count }) {
    if (pending || !last || !scene) return;
    const winner = scene.round_winner;
    if (winner !== null) {
      if (this.#computers[winner]) this.#react(winner, "won", shot_count);
      else this.#react(1 - winner, "lost", shot_count);
    } else if (last.outcome === "foul" && shot_count % 3 === 0) {
      // Fouls are common, and a joke wears thin.
      this.#react(last.shooter, "fouled", shot_count);
    }
  }

  /** @param {number} player @param {Occasion} occasion @param {number} turn */
  #react(player, occasion, turn) {
    const level = this.#computers[player];
    if (!level) return;
    const lines = LINES[level][occasion];
    const line = lines[turn % lines.length];
    this.#board.scoreboard.portray(player, face(level, MOODS[occasion]));
    write(set(this.#bubble, { "data-player": player, hidden: false }), line);
    this.#board.announce(`${find(`#player-${player} .name`).textContent}: ${line}`);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#calm(), SHOWN_MS);
  }

  #calm() {
    this.#bubble.hidden = true;
    this.#computers.forEach((level, player) => {
      if (level) this.#board.scoreboard.portray(player, face(level));
    });
  }
}
