/** Getting to the table: inviting a friend, sitting down, agreeing a rematch, moving a seat. */

import { reveal } from "../../board/taps.js";
import { termsInWords } from "../../board/terms.js";
import { api, Problem } from "../../lib/api.js";
import { draft, keepDraft, prefer, preference } from "../../lib/device.js";
import { button, find, html, put, write } from "../../lib/dom.js";
import { followRematch, keepKeys, keysTo } from "../../lib/matches.js";
import { go, href } from "../../lib/navigation.js";
import { ask, attempt, onSubmit, toast } from "../../lib/notices.js";
import { noteMatch, notePlayer } from "../../lib/rivals.js";
import { askForKey, unanswered } from "../../lib/safe-retry.js";
import { _ } from "../../lib/words.js";
import { withWhatIsLeft } from "./unentered.js";

/** @import {View} from "../../types/match.js" */
/** @import {Match} from "./main.js" */
/** @typedef {"seats" | "keys"} Route */

/** @type {Route[]} */
const ROUTES = ["seats", "keys"];
const RETRY_MS = 2000;

export class Lobby {
  #invitation = find("#invitation");
  #form = find("#sit", HTMLFormElement);
  #notice = find("#not-playing");
  #takeOver = find("#take-over", HTMLDialogElement);
  #invited = false;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    const box = find("[name=name]", HTMLInputElement, this.#form);
    box.value = draft(`name:${match.seat.id}`) ?? preference("name", "");
    box.addEventListener("input", () => keepDraft(`name:${match.seat.id}`, box.value));
    onSubmit(this.#form, async (fields) => {
      const name = String(fields.get("name"));
      await this.#take("seats", { name });
      prefer("name", name);
      notePlayer(name);
    });
    find("#cancel").addEventListener("click", () => this.#cancel());
    this.#offerTakeOver();
    addEventListener("hashchange", () => location.reload());
    for (const route of ROUTES) this.#askAgain(route);
  }

  /** Whether a seat has been asked for, and may be this device's already. */
  get taking() {
    return ROUTES.some((route) => unanswered(`${this.#match.seat.path}/${route}`));
  }

  /** @param {View} view */
  show(view) {
    const { players, cancelled, awaiting } = view;
    const open = players[1] === null && !cancelled;
    const { held } = this.#match.seat;
    const { taking } = this;
    const between = taking && !held && !open;
    find("main").classList.toggle("waiting", open || between || cancelled || awaiting !== null);
    const trying = _("Taking your seat…");
    write(find(".primary", HTMLElement, this.#form), taking ? trying : _("Sit down"));
    write(find(".primary", HTMLElement, this.#takeOver), taking ? trying : _("Move the seat here"));
    if (!this.#form.hidden && players[1] !== null && !held && !taking) {
      toast(_("{name} has taken the seat, but you can watch.", { name: players[1] }));
    }
    this.#invitation.hidden = !open || !held;
    this.#form.hidden = !open || held;
    write(find("#sit-title"), _("{name} invites you to play", { name: players[0] }));
    write(find("#sit-terms"), termsInWords(view));
    if (open && held && !this.#invited) this.#invite(view);

    if (cancelled) this.#showCancelled(view);
    else if (between) this.#tell(trying, _("No answer yet. Still trying: keep this page open."));
    else if (awaiting !== null) this.#showRematch(view, awaiting);
    else this.#notice.hidden = true;
  }

  /** For a match that this server or phone does not have. */
  showMissing() {
    find("main").classList.add("waiting", "missing");
    this.#tell(_("This match is not here."), "", homeLink());
  }

  /** @param {View} view */
  async #invite({ id, code }) {
    this.#invited = true;
    const { sharePanel } = await import("../../lib/share.js");
    put(find("#invitation-link"), sharePanel(`/m/${id}`, code));
  }

  /** A rematch that is off leads back to its match, where play or another offer may follow.
   * @param {View} view */
  #showCancelled({ id, rematch_of, undone }) {
    if (!rematch_of) return this.#tell(_("This match is cancelled."), "", homeLink());
    const off = _("The rematch is off.");
    this.#tell(off, undone?.text ?? "");
    if (this.#match.leaving) return;
    this.#match.leaving = true;
    keepDraft(`off:${rematch_of}`, withWhatIsLeft(id, `${off} ${undone?.text ?? ""}`.trim()));
    go(`/m/${rematch_of}`, { replace: true });
  }

  /** Coming here accepts the rematch, so only those who wait see this for long.
   * @param {View} view
   * @param {number} awaiting
   */
  #showRematch(view, awaiting) {
    const { seat } = this.#match;
    const withdraw = () =>
      attempt(async () => {
        await api("DELETE", `/api/matches/${view.rematch_of}/rematch`, { key: seat.keyOf() });
        go(`/m/${view.rematch_of}`, { replace: true });
      });
    const title = _("{name} has not accepted the rematch yet.", { name: view.players[awaiting] });
    this.#tell(title, termsInWords(view), seat.held && button(_("Withdraw"), withdraw));
  }

  /** @param {string} title @param {string} detail @param {(HTMLElement | false)[]} actions */
  #tell(title, detail, ...actions) {
    const more = detail && html("p", { class: "muted" }, detail);
    const parts = [html("h2", {}, title), more, ...actions];
    const words = parts.map((part) => (part ? part.textContent : "")).join("");
    if (!this.#notice.hidden && this.#notice.textContent === words) return;
    put(this.#notice, ...parts).hidden = true;
    reveal(this.#notice, true);
    this.#match.board.announce(title);
  }

  async #cancel() {
    const question = _("Call this match off? Its link will stop working.");
    if ((await ask(question, _("Call it off"))) !== null) this.#match.act("POST", "cancel");
  }

  /** A link's token is redeemed by a tap, since chat apps open links for their previews. */
  #offerTakeOver() {
    const token = new URLSearchParams(location.hash.slice(1)).get("move");
    if (!token) return;
    const dialog = this.#takeOver;
    dialog.addEventListener("close", dropToken);
    find("#both-seats").hidden = !this.#match.seat.keys.length;
    onSubmit(find("form", HTMLFormElement, dialog), () => this.#take("keys", { token }));
    dialog.showModal();
  }

  /** @param {Route} route @param {object} body */
  async #take(route, body) {
    try {
      await this.#request(route, body);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.passing) return this.#askAgain(route);
      if (route === "keys" || !this.#form.hidden) throw error;
      toast(error.message); // someone else sat down first, and the form has gone
    }
  }

  /** The seat may be ours already, so a request with no answer is made until it has one.
   * @param {Route} route
   */
  async #askAgain(route) {
    const path = `${this.#match.seat.path}/${route}`;
    for (let request = unanswered(path); request; request = unanswered(path)) {
      try {
        return await this.#request(route, request.body);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (!unanswered(path)) return toast(error.message);
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** @param {Route} route @param {object} body */
  async #request(route, body) {
    const match = this.#match;
    const asking = askForKey(`${match.seat.path}/${route}`, body);
    match.redraw();
    const { key, seats, ...view } = await asking.catch((error) => {
      match.redraw();
      throw error;
    });
    match.seat.add(key, seats);
    if (view.rematch_of) keepKeys(view.rematch_of, [key, ...keysTo(view.rematch_of)]);
    if (this.#takeOver.open) {
      dropToken(); // a dialog's close event comes only with the next frame
      this.#takeOver.close();
    }
    // The seat's other device may have gone on to a rematch, whose timer runs.
    const goneOn = view.rematch_accepted || seats.includes(view.rematch_by);
    if (view.rematch && goneOn) return followRematch(view);
    match.witness(view);
    match.live.accept(view);
    // The socket may have brought this view before the seat was ours.
    noteMatch(match.latest ?? view);
    match.live.reconnect();
    match.redraw();
    match.checkSeat();
  }
}

/** So that a reload does not offer the move again. */
function dropToken() {
  history.replaceState(null, "", location.href.split("#")[0]);
}

function homeLink() {
  return html("a", { class: "button primary big", href: href("/") }, _("Go to the first page"));
}
