/** The other people at a match: who is here, an offer to stop, and a shooter who does not shoot. */

import { reveal } from "../../board/taps.js";
import { brief, LEVELS } from "../../board/terms.js";
import { button, find, html, icon, put, set, write } from "../../lib/dom.js";
import { frontmost, toast } from "../../lib/notices.js";
import { _, plural } from "../../lib/words.js";

/** @import {Presence, View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */
/** @typedef {{kind: string, sentence: string, actions?: HTMLElement[]}} Notice */

/** An absence shorter than this is only a reload. */
const GRACE_MS = 3000;
/** Longer than a called phone takes to reach its match. */
const MISSED_MS = 10_000;

export class Attendance {
  /** @type {Presence | null} */
  #presence = null;
  /** By `performance.now()`, which no change to the phone's clock can move. */
  #awaySince = Infinity;
  #claimableAt = Infinity;
  #missedSince = Infinity;
  #offer = find("#offer");
  #overDialog = html("p", { class: "callout words", role: "timer" });
  /** The version at which an offer to stop is on show. @type {number | null} */
  #offeredAt = null;
  #tick = 0;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
  }

  /** @param {Presence} presence */
  hear(presence) {
    const now = performance.now();
    const { claim_in, claimant, seats } = presence;
    const away = claimant !== null && !seats[1 - claimant];
    this.#presence = presence;
    this.#awaySince = away ? Math.min(this.#awaySince, now) : Infinity;
    this.#claimableAt = claim_in === null ? Infinity : now + 1000 * claim_in;
    const { shown } = this.#match.playback;
    if (shown) this.show(shown);
  }

  /** @param {View} view */
  show(view) {
    const spectators = this.#presence?.spectators ?? 0;
    const watching = plural("{n} watching", "{n} watching", spectators);
    const eye = set(find("#spectators"), {
      hidden: !spectators,
      "aria-label": watching,
      title: watching,
    });
    put(eye, icon("eye"), String(spectators));
    for (const player of [0, 1]) {
      this.#match.board.scoreboard.badge(player, this.#badge(view, player));
    }
    this.#showOffer(view);
    // A shot ends an offer in plain sight; a refusal would only make its box vanish.
    const refused = view.stop_offer === null && view.version === this.#offeredAt && !view.ending;
    if (refused && this.#match.seat.held) toast(_("The offer to stop is off, and play goes on."));
    this.#offeredAt = view.stop_offer === null ? null : view.version;
  }

  /** @param {View} view @param {number} player */
  #badge({ online, computers, players, tournament, rematch, awaiting }, player) {
    const { seat, lobby } = this.#match;
    const level = computers[player];
    if (level) return html("span", {}, LEVELS[level]);
    if (players[player] === null) return false;
    if (seat.players.includes(player)) {
      if (seat.players.length === 1) return html("span", {}, _("you"));
      return (online || tournament !== null) && html("span", {}, _("on this phone"));
    }
    // Around a rematch a player may be on the other match's page.
    const elsewhere = rematch || awaiting === player;
    if (!this.#presence || elsewhere || lobby.taking || (!online && seat.held)) return false;
    const here = this.#presence.seats[player];
    return html("span", { class: "presence", "data-here": here }, here ? _("here") : _("away"));
  }

  /** An offer to stop does not halt the claim timer, so neither may hide the other.
   * @param {View} view */
  #showOffer(view) {
    clearTimeout(this.#tick);
    const inPlay = !view.ending && this.#match.seat.held;
    const timer = inPlay ? this.#timer(view) : undefined;
    const claimable = timer?.kind === "claim";
    const stopping = inPlay ? this.#stopping(view, claimable) : undefined;
    // A forfeit's card has the table, so the words stand beside it and the buttons wait.
    const beside = this.#match.forfeits.open;
    const rematch = beside && view.ending ? this.#rematch() : undefined;
    const notices = [stopping, timer, rematch].flatMap((notice) => notice ?? []);
    const front = frontmost();
    if (front === document.body || !["hurry", "late"].includes(timer?.kind ?? "")) {
      this.#overDialog.remove();
    } else front.append(put(this.#overDialog, timer?.sentence));
    // A timer that only starts or stops must not take the buttons from under a finger.
    const actionable = stopping?.kind === "asked" && !claimable ? [stopping] : notices;
    const kinds = actionable.map(({ kind }) => kind).join(" ");
    const due = beside && (claimable || rematch || stopping?.kind === "asked");
    const sentences = notices.map(({ sentence }) => sentence);
    this.#say(
      kinds ? `${kinds}${beside ? " beside-card" : ""}` : null,
      [...sentences, ...(due ? [_("Close the card first.")] : [])].join(" "),
      beside ? [] : actionable.flatMap(({ actions }) => actions ?? []),
    );
  }

  /** @returns {Notice | undefined} */
  #rematch() {
    const sentence = this.#match.rematch.offerHere;
    return sentence ? { kind: "rematch", sentence } : undefined;
  }

  /** @param {View} view
   * @param {boolean} claimable whether this player could take the match instead
   * @returns {Notice | undefined} */
  #stopping({ stop_offer, players, words, version }, claimable) {
    // A shot ends an offer, though the board may still be playing that shot.
    if (stop_offer === null || version !== this.#match.latest?.version) return undefined;
    if (this.#match.seat.players.includes(stop_offer)) {
      const actions = [this.#action(_("Withdraw"), "DELETE", "stop")];
      return { kind: "offered", sentence: _("You offer to stop here."), actions };
    }
    const offer = _("{name} offers to stop here.", { name: players[stop_offer] });
    const agree = () =>
      this.#match.act("POST", "stop", {
        version: this.#match.playback.shown?.version,
        accept: true,
      });
    return {
      kind: "asked",
      sentence: brief(`${offer} ${words.stop ?? ""}`, players),
      actions: [
        button(_("Agree"), agree, claimable ? "" : "primary"),
        this.#action(_("Play on"), "DELETE", "stop"),
      ],
    };
  }

  /** For a match that cannot be claimed. @param {View} view @returns {Notice | undefined} */
  #absence(view) {
    const { shooter, computers, players } = view;
    const awaited =
      shooter !== null && !computers[shooter] && this.#match.seat.mover(view) === undefined;
    if (!awaited || !this.#presence || this.#presence.seats[shooter]) {
      this.#missedSince = Infinity;
      return undefined;
    }
    this.#missedSince = Math.min(this.#missedSince, performance.now());
    if (performance.now() - this.#missedSince < MISSED_MS) {
      this.#tick = setTimeout(() => this.#showOffer(view), 500);
      return undefined;
    }
    const name = players[shooter];
    const sentence = view.tournament
      ? _("{name} is away. If nobody comes, ask the host.", { name })
      : _(
          "{name} is away. You took back the ending, so you cannot claim: wait, or resign from the menu.",
          { name },
        );
    return { kind: "absent", sentence: brief(sentence, players) };
  }

  /** @param {View} view @returns {Notice | undefined} */
  #timer(view) {
    const { players } = this.#match.seat;
    const barred =
      view.shooter !== null && !players.includes(view.shooter) && view.claim_barred[players[0]];
    if (view.tournament || barred) return this.#absence(view);
    this.#missedSince = Infinity;
    const claimant = players.length === 1 ? (this.#presence?.claimant ?? null) : null;
    const seconds = Math.ceil((this.#claimableAt - performance.now()) / 1000);
    if (claimant === null || seconds === Infinity) return undefined;
    this.#tick = setTimeout(() => this.#showOffer(view), 500);
    const name = brief(view.players[1 - players[0]] ?? "", view.players);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const away = this.#awaySince < Infinity;
    if (claimant !== players[0]) {
      if (away) return undefined;
      if (seconds <= 0) {
        return { kind: "late", sentence: _("Shoot now: {name} can claim the match.", { name }) };
      }
      const sentence = _("Your shot. {name} can claim the match in {time}.", { name, time });
      return { kind: "hurry", sentence };
    }
    if (seconds <= 0) {
      const sentence = away
        ? _("{name} has left the table.", { name })
        : _("{name} is not shooting.", { name });
      const actions = [this.#action(_("Claim the match"), "POST", "claim", "primary")];
      return { kind: "claim", sentence, actions };
    }
    if (away && performance.now() - this.#awaySince < GRACE_MS) return undefined;
    const sentence = away
      ? _("{name} is away. You can claim the match in {time}.", { name, time })
      : _("If {name} does not shoot, you can claim the match in {time}.", { name, time });
    return { kind: away ? "away" : "slow", sentence };
  }

  /**
   * Buttons are replaced, and a screen reader told, only when the kind of notice changes.
   * @param {string | null} kind
   * @param {string} sentence
   * @param {HTMLElement[]} actions
   */
  #say(kind, sentence, actions) {
    write(find("p", HTMLElement, this.#offer), sentence);
    if (this.#offer.getAttribute("data-kind") === kind) return;
    set(this.#offer, { "data-kind": kind, hidden: true });
    reveal(this.#offer, kind !== null);
    put(find(".row", HTMLElement, this.#offer), ...actions);
    if (kind) this.#match.board.announce(sentence);
  }

  /** @param {string} label @param {"POST" | "DELETE"} method @param {string} route */
  #action(label, method, route, look = "") {
    return button(label, () => this.#match.act(method, route), look);
  }
}
