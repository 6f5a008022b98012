/** What the parts of the tournament page share: the view, the keys, and a way to act. */

import { api, Problem } from "../../lib/api.js";
import { find, put } from "../../lib/dom.js";
import { askForKey, tryTwice } from "../../lib/safe-retry.js";
import { follow } from "./follow.js";
import { Keyring } from "./keys.js";

/** @import { Tournament } from "../../types/tournament.js" */

export class Session {
  /** Set before anything is drawn, and so before anything can be tapped.
   * @type {Tournament} */
  view = /** @type {any} */ (null);
  /** Settles with the first view. @type {Promise<void>} */
  loaded;
  #live;
  #draw;
  /** The last request that was given up on, which a later view may show to have worked.
   * @type {{done: (view: Tournament) => unknown, message: string} | null} */
  #givenUp = null;

  /** @param {string} id @param {() => void} draw */
  constructor(id, draw) {
    this.id = id;
    this.path = `/api/tournaments/${id}`;
    this.keys = new Keyring(id);
    this.#draw = draw;
    let arrived = () => {};
    this.loaded = new Promise((resolve) => {
      arrived = resolve;
    });
    const onView = (/** @type {Tournament} */ view) => {
      this.view = view;
      this.redraw();
      arrived();
      this.#withdrawComplaint();
    };
    this.#live = follow(id, onView, find("#connection"));
  }

  get me() {
    return this.keys.me(this.view);
  }

  redraw() {
    if (this.view) this.#draw();
  }

  refresh() {
    return this.#live.refresh();
  }

  /**
   * Call one of the tournament's routes.
   * @param {"POST" | "PUT" | "DELETE"} method
   * @param {string} route
   * @param {object} [body]
   * @param {{key?: string | null, once?: string, done?: (view: Tournament) => unknown}} [options] the key is the
   *   host's unless given. If the answer is lost, `done` tells from the view whether it worked.
   *   With `once`, or without `done`, the request is first made again, so it must do no harm twice
   */
  async send(method, route, body, { key = this.keys.host, once, done } = {}) {
    const request = () => api(method, `${this.path}/${route}`, { body, key, once });
    try {
      const answer = await (done && !once ? request() : tryTwice(request));
      if ("revision" in answer) this.#live.accept(answer);
      return answer;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.status === 403) await this.keys.check();
      if (error.passing && done && (await this.refresh()) && done(this.view)) return this.view;
      if (error.passing && done) this.#givenUp = { done, message: error.message };
      throw error;
    } finally {
      this.redraw();
    }
  }

  #withdrawComplaint() {
    if (!this.#givenUp?.done(this.view)) return;
    for (const box of document.querySelectorAll(".error")) {
      if (box.textContent === this.#givenUp.message) put(box);
    }
    this.#givenUp = null;
  }

  /** The listed player whom this name may mean. @param {string} name */
  nearMatch(name) {
    return api("GET", `${this.path}/near-match?name=${encodeURIComponent(name)}`);
  }

  /** Get a place for this device. @param {"guests" | "keys"} route @param {object} body */
  async claim(route, body) {
    const answer = await askForKey(`${this.path}/${route}`, body).catch((error) => {
      this.redraw();
      throw error;
    });
    const keeping = this.keys.take(answer);
    this.#live.accept(answer);
    this.redraw();
    await keeping;
  }
}
