/** What the parts of the tournament page share: the view, the keys, and a way to act. */

import { api, Problem } from "../../lib/api.js";
import { button, find, html, put, write } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { follow } from "./follow.js";
import { Keyring } from "./keys.js";
import { matchList } from "./lists.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Match, Tournament } from "../../types/tournament.js" */

export class Session {
  /** Set before anything is drawn, and so before anything can be tapped.
   * @type {Tournament} */
  view = /** @type {any} */ (null);
  #live;
  #draw;
  #details = find("#details", HTMLDialogElement);

  /** @param {string} id @param {(session: Session) => void} draw */
  constructor(id, draw) {
    this.id = id;
    this.keys = new Keyring(id);
    this.#draw = draw;
    const onView = (/** @type {Tournament} */ view) => {
      this.view = view;
      this.redraw();
    };
    this.#live = follow(id, onView, find("#connection"));
  }

  get me() {
    return this.keys.me(this.view);
  }

  redraw() {
    if (this.view) this.#draw(this);
  }

  /**
   * Call one of the tournament's routes, as the host unless another key is given.
   * @param {"POST" | "PUT" | "DELETE"} method
   * @param {string} route
   * @param {object} [body]
   * @param {string | null} [key]
   */
  async send(method, route, body, key = this.keys.host) {
    try {
      const answer = await api(method, `/api/tournaments/${this.id}/${route}`, { body, key });
      if (answer.key) this.keys.take(answer);
      if ("revision" in answer) this.#live.accept(answer);
      return answer;
    } catch (error) {
      if (error instanceof Problem && error.status === 403) await this.keys.check();
      throw error;
    } finally {
      this.redraw();
    }
  }

  /** Fill the page's one dialog for details, and open it. @param {string} title @param {Child[]} parts */
  show(title, ...parts) {
    write(find("#details-title"), title);
    const body = put(find(".dialog-body", HTMLElement, this.#details), ...parts);
    if (!this.#details.open) this.#details.showModal();
    else find("[data-closes]", HTMLElement, this.#details).focus();
    body.scrollIntoView({ block: "start" });
  }

  close() {
    this.#details.close();
  }

  /** A button that does one thing, and closes the details when it has.
   * @param {Child | Child[]} label @param {() => Promise<unknown>} act @param {string} [look] */
  action(label, act, look) {
    const element = button(
      label,
      async () => {
        element.disabled = true;
        if (await attempt(act)) this.close();
        element.disabled = false;
      },
      look,
    );
    return element;
  }

  /** Ask before something that is hard to take back.
   * @param {string} title @param {string} yes @param {() => Promise<unknown>} act @param {Child[]} parts */
  confirm(title, yes, act, ...parts) {
    this.show(
      title,
      ...parts,
      this.action(yes, act, "primary"),
      button(_("Cancel"), () => this.close()),
    );
  }

  /**
   * Make a correction. If it would void anything, the host first sees exactly what.
   * @param {string} route
   * @param {object} body
   * @param {string | false} [warning] a reason to ask even if nothing else is voided
   * @param {Match} [proposed] the corrected match, as it would stand
   * @returns {Promise<boolean>} whether it was made without asking
   */
  async correct(route, body, warning, proposed) {
    /** @type {{voids: Match[]}} */
    const { voids } = await this.send("POST", route, { ...body, preview: true });
    const commit = () => this.send("POST", route, { ...body, void: voids.map(({ id }) => id) });
    if (!voids.length && !warning) return Boolean(await commit());

    const consequence = voids.length
      ? _("These matches will be voided. They stay in the history, and nothing else changes.")
      : _("No other match is affected.");
    const commitOrAskAgain = () =>
      commit().catch((error) => {
        if (error.code !== "would-void") throw error;
        return this.correct(route, body, _("Another match has begun in the meantime."), proposed);
      });
    this.confirm(
      _("Make this correction?"),
      _("Confirm"),
      commitOrAskAgain,
      proposed && matchList(this.view, [proposed]),
      warning && html("p", {}, warning),
      html("p", { class: voids.length ? "notice" : "muted" }, consequence),
      voids.length > 0 && matchList(this.view, voids),
    );
    return false;
  }
}
