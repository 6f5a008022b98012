/** The card that says who gives up what. It stays until it is tapped, a reload included. */

import { reveal } from "../../board/taps.js";
import { recall, remember } from "../../lib/device.js";
import { find, write } from "../../lib/dom.js";
import { ask, toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @import {Frame, View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */
/** @typedef {NonNullable<NonNullable<Frame["forfeits"]>["due"]> & {shot: number, round: number}} Card */

export class Forfeits {
  #panel = find("#forfeit");
  /** The cards not yet tapped, oldest first. @type {Card[]} */
  #cards;
  /** The last shot that has been given its card. @type {number} */
  #dealt;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    const kept = recall("match", match.seat.id)?.forfeits;
    this.#cards = kept?.cards ?? [];
    this.#dealt = kept?.dealt ?? 0;
    this.#panel.addEventListener("click", ({ target }) => {
      const onButton = target instanceof Element && target.closest("button");
      if (!onButton && !this.#panel.classList.contains("arriving")) this.#dismiss();
    });
    find("#forfeit-done").addEventListener("click", () => this.#dismiss());
    find("#forfeit-pass").addEventListener("click", () => this.#pass());
    find("#forfeit-stop").addEventListener("click", () => this.offerToLeave());
  }

  get open() {
    return this.#cards.length > 0;
  }

  /** Show a player who tries to roll what is in the way. */
  point() {
    find("#forfeit-done").focus({ preventScroll: true });
    this.#panel.animate({ opacity: [1, 0.55, 1] }, 300);
  }

  /** @param {View} view */
  show(view) {
    this.#follow(view);
    const [card] = this.#cards;
    reveal(this.#panel, Boolean(card));
    if (!card) return;
    const { seat } = this.#match;
    write(find("#note"), "");
    write(find("#forfeit-item"), card.passed ? _("Passed") : (card.item ?? _("A forfeit")));
    const { text, passed, player } = card;
    const name = view.players[player];
    write(find("#forfeit-text"), passed ? _("{name} passes this one.", { name }) : text);
    const latest = this.#cards.length === 1;
    find("#forfeit-pass").hidden = card.passed || !latest || !seat.players.includes(card.player);
    find("#forfeit-stop").hidden = !seat.held || view.ending !== null;
  }

  async offerToLeave() {
    const question = _("Stop the game here? Nobody wins, and nobody owes anything.");
    if ((await ask(question, _("Stop the game"))) !== null) this.#match.act("POST", "leave");
  }

  /** @param {View} view */
  #follow({ forfeits, shot_count: shot, score, ending }) {
    if (!forfeits) return;
    const before = JSON.stringify([this.#cards, this.#dealt]);
    const { due } = forfeits;
    // An undo takes its card back, and a game that is stopped leaves nothing owed.
    const stopped = ending !== null && ending !== "race";
    this.#cards = this.#cards.filter((card) => card.shot <= shot && !stopped);
    // A spectator's screen may have nobody to tap it, so there the next shot clears it.
    if (!this.#match.seat.held) this.#cards = this.#cards.filter((card) => card.shot === shot);
    this.#dealt = Math.min(this.#dealt, shot);
    if (due && !stopped && shot > this.#dealt) {
      this.#cards.push({ ...due, shot, round: score[0] + score[1] });
      this.#dealt = shot;
    }
    for (const card of this.#cards) card.passed = forfeits.passed.includes(card.round);
    if (before !== JSON.stringify([this.#cards, this.#dealt])) this.#store();
  }

  async #pass() {
    const [card] = this.#cards;
    if (await this.#match.act("POST", "pass", { player: card.player }, card.player)) {
      this.#dismiss(card.shot);
      const name = this.#match.latest?.players[card.player] ?? "";
      toast(_("{name} passes this one.", { name }));
    }
  }

  #dismiss(shot = this.#cards[0]?.shot) {
    this.#cards = this.#cards.filter((card) => card.shot !== shot);
    this.#panel.hidden = true;
    this.#store();
    this.#match.redraw();
  }

  #store() {
    const { id, held } = this.#match.seat;
    if (held) remember("match", id, { forfeits: { cards: this.#cards, dealt: this.#dealt } });
  }
}
