/** Getting to the table: inviting a friend, sitting down, and taking over a seat. */

import { termsInWords } from "../../board/terms.js";
import { api } from "../../lib/api.js";
import { prefer, preference, remember } from "../../lib/device.js";
import { find, put, write } from "../../lib/dom.js";
import { onSubmit } from "../../lib/notices.js";
import { sharePanel } from "../../lib/share.js";
import { _ } from "../../lib/words.js";

/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */

export class Lobby {
  #invitation = find("#invitation");
  #form = find("#sit", HTMLFormElement);
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    find("[name=name]", HTMLInputElement, this.#form).value = preference("name", "");
    onSubmit(this.#form, async (fields) => {
      const name = String(fields.get("name"));
      await this.#take("seats", { name });
      prefer("name", name);
    });
    this.#offerTakeOver();
    addEventListener("hashchange", () => location.reload());
  }

  /** @param {View} view */
  show(view) {
    const open = view.players[1] === null;
    const { held } = this.#match.seat;
    find("main").classList.toggle("waiting", open);
    this.#invitation.hidden = !open || !held;
    this.#form.hidden = !open || held;
    write(find("#sit-title"), _("{name} invites you to play", { name: view.players[0] }));
    write(find("#sit-terms"), termsInWords(view));
    const share = find("#invitation-link");
    if (open && held && !share.firstChild) put(share, sharePanel(`/m/${view.id}`, view.code));
  }

  /** A link's token is redeemed by a tap, since chat apps open links for their previews. */
  #offerTakeOver() {
    const token = new URLSearchParams(location.hash.slice(1)).get("move");
    if (!token) return;
    const dialog = find("#take-over", HTMLDialogElement);
    dialog.addEventListener("close", () => {
      history.replaceState(null, "", location.pathname + location.search);
    });
    onSubmit(find("form", HTMLFormElement, dialog), async () => {
      await this.#take("keys", { token });
      dialog.close();
    });
    dialog.showModal();
  }

  /** @param {"seats" | "keys"} route @param {object} body */
  async #take(route, body) {
    const { live, seat } = this.#match;
    const { key, seats, ...view } = await api("POST", `${seat.path}/${route}`, { body });
    remember("match", view.id, { key });
    seat.players = seats;
    this.#match.witness(view);
    live.accept(view);
    live.reconnect();
    this.#match.redraw();
  }
}
