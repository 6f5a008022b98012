/** A match or tournament, kept up to date by whichever transport the page has. */

import { transport } from "../transport/index.js";
import { api, Problem } from "./api.js";
import { write } from "./dom.js";
import { _, language } from "./words.js";

/** @import {State} from "../transport/index.js" */

const PATIENCE_MS = 8000;

/**
 * @template {{revision: number}} View
 * @typedef {object} Listener
 * @property {(view: View) => void} onView each view that is newer than the last
 * @property {() => object} [hello] what to say first on every new socket
 * @property {(message: any) => void} [onMessage] whatever is neither a view nor a pong
 * @property {() => void} [onPoll] after each poll that stood in for the socket
 * @property {() => void} [onGone] the server does not know the path
 * @property {HTMLElement} [indicator] a `.connection` element that shows the state
 */

/** @template {{revision: number}} View */
export class Live {
  #revision = -1;
  #path;
  #listener;
  #link;

  /** @param {string} path such as `/api/matches/ID` @param {Listener<View>} listener */
  constructor(path, listener) {
    const { hello = () => undefined, onPoll = () => {} } = listener;
    this.#path = path;
    this.#listener = listener;
    this.#link = transport.follow(path, language, {
      hello,
      hear: (message) => this.hear(message),
      refresh: () => this.refresh(),
      polled: onPoll,
      gone: () => this.gone(),
      show: (state) => this.show(state),
    });
  }

  /** Take a view from anywhere, such as a command's answer. @param {View} view */
  accept(view) {
    if (view.revision <= this.#revision) return;
    this.#revision = view.revision;
    this.#listener.onView(view);
  }

  /** Fetch the view now; the answer says whether the server was reached. */
  async refresh() {
    try {
      this.accept(await api("GET", this.#path, { patience: PATIENCE_MS }));
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.status === 404) this.gone();
      return false;
    }
  }

  /** Open a new socket, to say hello with another key. */
  reconnect() {
    this.#link.reconnect();
  }

  stop() {
    this.#link.stop();
  }

  /** @private @param {any} message */
  hear(message) {
    if ("pong" in message) {
      if (message.pong > this.#revision) this.refresh();
    } else if ("revision" in message) this.accept(message);
    else if (this.#listener.onMessage) this.#listener.onMessage(message);
  }

  /** @private */
  gone() {
    this.stop();
    this.show("offline");
    if (this.#listener.onGone) this.#listener.onGone();
  }

  /** @private @param {State} state */
  show(state) {
    const { indicator } = this.#listener;
    if (!indicator) return;
    const words = {
      connecting: _("Connecting…"),
      live: _("Live"),
      polling: _("Slow link"),
      offline: _("Reconnecting…"),
    };
    indicator.dataset.state = state;
    write(indicator, words[state]);
  }
}
