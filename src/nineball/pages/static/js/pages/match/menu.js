/** The match's menu: the coach, sharing, moving a seat, stopping and resigning. */

import { termsInWords } from "../../board/terms.js";
import { find, put, write } from "../../lib/dom.js";
import { ask, attempt } from "../../lib/notices.js";
import { sharePanel } from "../../lib/share.js";
import { _ } from "../../lib/words.js";

/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */

export class Menu {
  #dialog = find("#menu", HTMLDialogElement);
  #coach = find("[name=coach]", HTMLInputElement);
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#coach.addEventListener("change", async () => {
      await match.act("POST", "coach", { on: this.#coach.checked });
      match.redraw();
    });
    this.#item("#share", (view) => this.#open("#sharing", sharePanel(`/m/${view.id}`, view.code)));
    this.#item("#move", (view) => this.#moveSeat(view));
    this.#item("#stop", (view) => this.#stop(view));
    this.#item("#resign", (view) => this.#resign(view));
  }

  /** @param {View} view */
  show(view) {
    const { held } = this.#match.seat;
    const inPlay = held && !view.ending && view.players[1] !== null;
    write(find("#terms"), termsInWords(view));
    this.#coach.checked = view.coach;
    this.#coach.disabled = !held || view.ending !== null;
    find("#move").hidden = !held || view.tournament !== null;
    find("#stop").hidden = !inPlay || view.tournament !== null;
    find("#resign").hidden = !inPlay;
    write(find("#stop span"), this.#needsConsent(view) ? _("Offer to stop") : _("Stop the match"));
    if (!held) find("#moving", HTMLDialogElement).close();
  }

  /** @param {string} selector @param {(view: View) => void} action */
  #item(selector, action) {
    find(selector).addEventListener("click", () => {
      const { shown } = this.#match.playback;
      this.#dialog.close();
      if (shown) action(shown);
    });
  }

  /** @param {string} selector @param {HTMLElement} panel */
  #open(selector, panel) {
    put(find(`${selector} .panel`), panel);
    find(selector, HTMLDialogElement).showModal();
  }

  /** @param {View} view */
  async #moveSeat({ id }) {
    const handover = await attempt(() => this.#match.seat.command("POST", "handover"));
    if (handover) this.#open("#moving", sharePanel(`/m/${id}#move=${handover.token}`));
  }

  /** @param {View} view */
  #needsConsent({ computers }) {
    return this.#match.seat.players.length === 1 && !computers.some(Boolean);
  }

  /** @param {View} view */
  async #stop(view) {
    const question = _("Stop here, at {score}?", { score: view.score.join("–") });
    const answer = this.#needsConsent(view) ? _("Offer to stop") : _("Stop the match");
    if ((await ask(question, answer)) !== null) this.#match.act("POST", "stop");
  }

  /** @param {View} view */
  async #resign(view) {
    const { players } = this.#match.seat;
    const choice = await (players.length > 1
      ? ask(_("Who resigns?"), ...players.map((player) => String(view.players[player])))
      : ask(_("Give up the match?"), _("Resign")));
    if (choice !== null) this.#match.act("POST", "resignation", { player: players[choice] });
  }
}
