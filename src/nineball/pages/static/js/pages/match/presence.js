/** The other people at a match: who is here, an offer to stop, and a shooter who does not shoot. */

import { reveal } from "../../board/taps.js";
import { brief, LEVELS } from "../../board/terms.js";
import { button, find, html, icon, put, set, write } from "../../lib/dom.js";
import { _, plural } from "../../lib/words.js";

/** @import {Presence, View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */

/** An absence shorter than this is only a reload. */
const GRACE_MS = 3000;

export class Attendance {
  /** @type {Presence | null} */
  #presence = null;
  /** By `performance.now()`, which no change to the phone's clock can move. */
  #awaySince = Infinity;
  #claimableAt = Infinity;
  #offer = find("#offer");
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
  }

  /** @param {View} view @param {number} player */
  #badge({ online, computers, players, tournament, rematch }, player) {
    const { seat, lobby } = this.#match;
    const level = computers[player];
    if (level) return html("span", {}, LEVELS[level]);
    if (players[player] === null) return false;
    if (seat.players.includes(player)) {
      if (seat.players.length === 1) return html("span", {}, _("you"));
      return (online || tournament !== null) && html("span", {}, _("on this phone"));
    }
    if (!this.#presence || rematch || lobby.taking || (!online && seat.held)) return false;
    const here = this.#presence.seats[player];
    return html("span", { class: "presence", "data-here": here }, here ? _("here") : _("away"));
  }

  /** @param {View} view */
  #showOffer(view) {
    clearTimeout(this.#tick);
    const { seat } = this.#match;
    const { stop_offer, players, ending } = view;
    if (ending || !seat.held) return this.#say(null);

    const claimant = seat.players.length === 1 ? (this.#presence?.claimant ?? null) : null;
    const seconds = Math.ceil((this.#claimableAt - performance.now()) / 1000);
    const counting = claimant !== null && seconds < Infinity;
    if (counting) this.#tick = setTimeout(() => this.#showOffer(view), 500);
    const mine = claimant === seat.players[0];
    const name = brief(players[1 - seat.players[0]] ?? "", players);
    const away = this.#awaySince < Infinity;
    if (counting && mine && seconds <= 0) {
      const why = away
        ? _("{name} has left the table.", { name })
        : _("{name} is not shooting.", { name });
      return this.#say(
        "claim",
        why,
        this.#action(_("Claim the match"), "POST", "claim", "primary"),
      );
    }
    if (stop_offer !== null && seat.players.includes(stop_offer)) {
      const withdraw = this.#action(_("Withdraw"), "DELETE", "stop");
      return this.#say("offered", _("You offer to stop here."), withdraw);
    }
    if (stop_offer !== null) {
      return this.#say(
        "asked",
        `${_("{name} offers to stop here.", { name })} ${brief(view.words.stop ?? "", players)}`,
        button(_("Agree"), () => this.#agree(), "primary"),
        this.#action(_("Play on"), "DELETE", "stop"),
      );
    }
    if (!counting) return this.#say(null);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (mine && performance.now() - this.#awaySince >= GRACE_MS) {
      return this.#say(
        "away",
        _("{name} is away. You can claim the match in {time}.", { name, time }),
      );
    }
    if (away) return this.#say(null);
    if (mine) {
      return this.#say(
        "slow",
        _("If {name} does not shoot, you can claim the match in {time}.", { name, time }),
      );
    }
    if (seconds <= 0)
      return this.#say("late", _("Shoot now: {name} can claim the match.", { name }));
    this.#say("hurry", _("Your shot. {name} can claim the match in {time}.", { name, time }));
  }

  /**
   * Buttons are replaced, and a screen reader told, only when the kind of notice changes.
   * @param {string | null} kind
   * @param {string} [sentence]
   * @param {HTMLElement[]} actions
   */
  #say(kind, sentence = "", ...actions) {
    write(find("p", HTMLElement, this.#offer), sentence);
    if (this.#offer.getAttribute("data-kind") === kind) return;
    set(this.#offer, { "data-kind": kind, hidden: true });
    reveal(this.#offer, kind !== null);
    put(find(".row", HTMLElement, this.#offer), ...actions);
    if (kind) this.#match.board.announce(sentence);
  }

  #agree() {
    this.#match.act("POST", "stop", { version: this.#match.playback.shown?.version });
  }

  /** @param {string} label @param {"POST" | "DELETE"} method @param {string} route */
  #action(label, method, route, look = "") {
    return button(label, () => this.#match.act(method, route), look);
  }
}
