/**
 * A connection to a match or tournament that mends itself.
 *
 * A socket can die without a close event, so it is pinged, and replaced when it stays silent.
 * While there is no socket, the view is polled.
 */

import { api, Problem } from "./api.js";
import { write } from "./dom.js";
import { _, language } from "./words.js";

const PING_EVERY_MS = 5000;
const SILENCE_MS = 4000;
const POLL_EVERY_MS = 2000;
const LONGEST_RETRY_MS = 8000;
const UNKNOWN = 4404;

/** @typedef {"connecting" | "live" | "polling" | "offline"} State */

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
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, number>} */
  #timers = new Map();
  #revision = -1;
  #failures = 0;
  #stopped = false;
  #heard = false;
  #path;
  #listener;

  /** @param {string} path such as `/api/matches/ID` @param {Listener<View>} listener */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#lose());
    addEventListener("pageshow", (event) => event.persisted && this.#wake());
    addEventListener("pagehide", () => this.#hangUp());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#show("connecting");
    this.#connect();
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
      this.accept(await api("GET", this.#path, { patience: 2 * SILENCE_MS }));
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.status === 404) this.#gone();
      return false;
    }
  }

  /** Open a new socket, to say hello with another key. */
  reconnect() {
    this.#hangUp();
    this.#connect();
  }

  stop() {
    this.#stopped = true;
    this.#hangUp();
  }

  #connect() {
    if (this.#stopped) return;
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}${this.#path}/live?lang=${language}`);
    this.#socket = socket;
    socket.onopen = () => {
      if (this.#listener.hello) socket.send(JSON.stringify(this.#listener.hello()));
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = (event) => (event.code === UNKNOWN ? this.#gone() : this.#lose());
    // A slow network gets longer to open each time, or it might never get through.
    this.#after("silence", SILENCE_MS * Math.min(1 + this.#failures, 4), () => this.#lose());
  }

  /** @param {any} message */
  #hear(message) {
    this.#heard = true;
    this.#failures = 0;
    this.#cancel("silence", "poll");
    this.#after("ping", PING_EVERY_MS, () => this.#ping());
    this.#show("live");
    if ("pong" in message) {
      if (message.pong > this.#revision) this.refresh();
    } else if ("revision" in message) this.accept(message);
    else this.#listener.onMessage?.(message);
  }

  #ping() {
    this.#cancel("ping");
    this.#socket?.send('{"ping":1}');
    this.#after("silence", SILENCE_MS, () => this.#lose());
  }

  #wake() {
    if (this.#stopped) return;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#ping();
    else this.reconnect();
    this.refresh();
  }

  #lose() {
    if (this.#stopped) return;
    this.#hangUp();
    // The jitter keeps a room full of phones from returning to a restarted server all at once.
    const wait =
      Math.min(400 * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#after("retry", wait, () => this.#connect());
    this.#poll();
  }

  async #poll() {
    const reached = await this.refresh();
    if (this.#stopped || this.#heard) return;
    this.#show(reached ? "polling" : "offline");
    if (reached) this.#listener.onPoll?.();
    this.#after("poll", POLL_EVERY_MS, () => this.#poll());
  }

  #gone() {
    this.stop();
    this.#show("offline");
    this.#listener.onGone?.();
  }

  #hangUp() {
    this.#cancel(...this.#timers.keys());
    this.#heard = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {State} state */
  #show(state) {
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

  /** @param {string} name @param {number} ms @param {() => void} action */
  #after(name, ms, action) {
    this.#cancel(name);
    this.#timers.set(name, setTimeout(action, ms));
  }

  /** @param {string[]} names */
  #cancel(...names) {
    for (const name of names) clearTimeout(this.#timers.get(name));
  }
}
