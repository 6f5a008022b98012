/** What follows a match: the review, the scoresheet, the dice check and the rematch. */

import { find, set, write } from "../../lib/dom.js";
import { enter, followRematch, keepRematch } from "../../lib/matches.js";
import { download, href } from "../../lib/navigation.js";
import { attempt, toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */

/** The buttons appear where Roll was, so for a moment they ignore a thumb that is still tapping. */
const SETTLE_MS = 900;

export class Ending {
  #panel = find("#ending");
  #rematch = find("#rematch");
  /** Whether this page has seen the match with no rematch, and so goes along when one begins. */
  #goesAlong = false;
  #seenInPlay = false;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#rematch.addEventListener("click", () => this.#playAgain());
    find("#scoresheet").addEventListener("click", () => download(`${match.seat.path}/scoresheet`));
    find("#check").addEventListener("click", async () => {
      const { showCheck } = await import("../review/check.js");
      if (match.playback.shown) showCheck(match.playback.shown, match.playback.shown.id);
    });
    document.addEventListener("close", () => match.redraw(), true);
    if (location.hash === "#rematch") {
      history.replaceState(null, "", location.pathname);
      toast(_("The rematch has begun."));
    }
  }

  /** @param {View} view */
  show(view) {
    const over = view.ending !== null;
    if (over && this.#panel.hidden && this.#seenInPlay) {
      this.#panel.inert = true;
      setTimeout(() => this.#panel.removeAttribute("inert"), SETTLE_MS);
    }
    this.#seenInPlay ||= !over;
    this.#panel.hidden = !over;
    set(find("#review"), { href: href(`/m/${view.id}/review`) });
    find("#pad").hidden = over;
    find("#check").hidden = !view.secret;
    this.#rematch.hidden = view.tournament !== null || !(view.rematch || this.#match.seat.held);
    write(
      find("span", HTMLElement, this.#rematch),
      view.rematch ? _("Go to the rematch") : _("Rematch"),
    );

    keepRematch(view);
    this.#goesAlong ||= !view.rematch;
    const occupied = this.#match.playback.busy || document.querySelector("dialog[open]");
    if (this.#goesAlong && view.rematch && !occupied) this.#leave(view);
  }

  async #playAgain() {
    const { playback, seat } = this.#match;
    const view = playback.shown;
    if (!view) return;
    if (view.rematch) return this.#leave(view);
    const next = await attempt(() => seat.command("POST", "rematch"));
    if (!next || !seat.key) return;
    await enter(next, seat.key);
    this.#leave({ ...view, rematch: next.id });
  }

  /** @param {View} view */
  #leave(view) {
    if (this.#panel.hasAttribute("aria-busy")) return;
    this.#panel.setAttribute("aria-busy", "true");
    followRematch(view);
  }
}
