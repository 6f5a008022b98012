/** The card that says who gives up what. It stays until it is tapped, a reload included. */

import { reveal } from "../../board/taps.js";
import { brief } from "../../board/terms.js";
import { draft, keepDraft, recall, remember } from "../../lib/device.js";
import { find, set, write } from "../../lib/dom.js";
import { ask, toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @import {ForfeitDue, Frame, View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */

/**
 * `left` is how many items its player had after it, and `read` whether it has been tapped away.
 * @typedef {ForfeitDue & {shot: number, round: number, left: number, read?: boolean}} Card
 */

export class Forfeits {
  #panel = find("#forfeit");
  /** Oldest first. One that is read is kept, since it may yet be passed. @type {Card[]} */
  #cards;
  /** The last shot that has been given its card; null on a first visit. @type {number | null} */
  #dealt;
  /** @type {Card | undefined} */
  #shown;
  /** The card that this device is passing, and so need not be shown again. @type {Card | undefined} */
  #passing;
  #stored = "";
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    const kept = recall("match", match.seat.id)?.forfeits ?? draft(`forfeits:${match.seat.id}`);
    this.#cards = kept?.cards ?? [];
    this.#dealt = kept?.dealt ?? null;
    this.#panel.addEventListener("click", ({ target }) => {
      const onButton = target instanceof Element && target.closest("button");
      if (!onButton && !this.#panel.classList.contains("arriving")) this.#dismiss(this.#shown);
    });
    find("#forfeit-done").addEventListener("click", () => this.#dismiss(this.#shown));
    find("#forfeit-pass").addEventListener("click", () => this.#pass());
    find("#forfeit-stop").addEventListener("click", () => this.offerToLeave());
  }

  get open() {
    return this.#cards.some((card) => !card.read);
  }

  /** Show a player who tries to roll what is in the way. */
  point() {
    find("#forfeit-done").focus({ preventScroll: true });
    this.#panel.animate({ opacity: [1, 0.55, 1] }, 300);
  }

  /** Deal the cards of shots that were made while this device was away. @param {Frame[]} frames */
  catchUp(frames) {
    if (this.#dealt !== null) for (const frame of frames) this.#deal(frame);
  }

  /** The newest card lies on top. @param {View} view */
  show(view) {
    const { forfeits, players, ending, shot_count } = view;
    if (!forfeits) return;
    this.#follow(view, forfeits.passed);
    const unread = this.#cards.filter((card) => !card.read);
    const card = unread.pop();
    // Another card is a new set of buttons, which a finger on its way must not press.
    if (card !== this.#shown) this.#panel.hidden = true;
    this.#shown = card;
    reveal(this.#panel, Boolean(card));
    if (!card) return;

    const { seat } = this.#match;
    const { passed, player, item, round } = card;
    const name = players[player];
    write(find("#note"), "");
    const when = set(find("#forfeit-round"), { hidden: card.shot === shot_count });
    write(when, _("After round {n}", { n: round }));
    write(find("#forfeit-item"), passed ? _("Passed") : (item ?? _("A forfeit")));
    // A card's own sentence counts what was left at the time.
    const current = card.left === forfeits.left[player];
    const owed = current ? card.text : _("{name} gives up a forfeit.", { name });
    const sentence = passed ? _("{name} passes this one.", { name }) : owed;
    write(find("#forfeit-text"), brief(sentence, players));
    const onward = ending ? _("See the result") : _("Carry on");
    write(find("#forfeit-done"), unread.length ? _("See the one before") : onward);
    find("#forfeit-pass").hidden = passed || !seat.players.includes(player);
    find("#forfeit-stop").hidden = !seat.held || ending !== null;
  }

  async offerToLeave() {
    const question = _("Stop the game here? Nobody wins, and nobody owes anything.");
    if ((await ask(question, _("Stop the game"))) !== null) this.#match.act("POST", "leave");
  }

  /** @param {Frame} frame */
  #deal({ forfeits, shot_count: shot, score }) {
    if (!forfeits?.due || shot <= (this.#dealt ?? 0)) return;
    const { due, left } = forfeits;
    this.#cards.push({ ...due, shot, round: score[0] + score[1], left: left[due.player] });
    this.#dealt = shot;
  }

  /** @param {View} view @param {number[]} passed the rounds whose forfeits are passed */
  #follow(view, passed) {
    const { shot_count: shot, ending, players } = view;
    const { held } = this.#match.seat;
    this.#deal(view);
    this.#dealt = shot;
    // An undo takes its card back, and a game that is stopped leaves nothing owed.
    const stopped = ending === "agreed";
    this.#cards = this.#cards.filter((card) => card.shot <= shot && !stopped);
    for (const card of this.#cards) {
      const news = !card.passed && passed.includes(card.round);
      card.passed = passed.includes(card.round);
      if (news) card.read = card === this.#passing;
      // A spectator's screen may have nobody to tap it, so there the next shot clears it.
      if (!held && card.shot < shot) card.read = true;
      if (news && card.read) toast(_("{name} passes this one.", { name: players[card.player] }));
    }
    this.#store();
  }

  async #pass() {
    const card = this.#shown;
    if (!card) return;
    this.#passing = card;
    const { player, round } = card;
    if (!(await this.#match.act("POST", "pass", { player, round }, player))) {
      this.#passing = undefined;
    }
  }

  /** @param {Card | undefined} card */
  #dismiss(card) {
    if (card) card.read = true;
    this.#panel.hidden = true;
    this.#store();
    this.#match.redraw();
  }

  #store() {
    const { id, held } = this.#match.seat;
    const forfeits = { cards: this.#cards, dealt: this.#dealt };
    const stored = JSON.stringify([held, forfeits]);
    if (stored === this.#stored) return;
    this.#stored = stored;
    // A match that is only watched is not one of this device's own.
    if (held) remember("match", id, { forfeits });
    else keepDraft(`forfeits:${id}`, forfeits);
  }
}
