/**
 * A WebSocket that mends itself.
 *
 * A socket can die without a close event, so it is pinged, and replaced when it stays silent.
 * While there is no socket, the view is polled.
 */

/** @import {Follower} from "./index.js" */

const PING_EVERY_MS = 5000;
const SILENCE_MS = 4000;
const POLL_EVERY_MS = 2000;
const LONGEST_RETRY_MS = 8000;
const UNKNOWN = 4404;

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, number>} */
  #timers = new Map();
  #failures = 0;
  #stopped = false;
  #heard = false;
  #url;
  #follower;

  /** @param {string} url @param {Follower} follower */
  constructor(url, follower) {
    this.#url = url;
    this.#follower = follower;
    addEventListener("online", () => this.wake());
    addEventListener("offline", () => this.lose());
    addEventListener("pageshow", (event) => event.persisted && this.wake());
    addEventListener("pagehide", () => this.hangUp());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    follower.show("connecting");
    this.connect();
  }

  reconnect() {
    this.hangUp();
    this.connect();
  }

  stop() {
    this.#stopped = true;
    this.hangUp();
  }

  /** @private */
  connect() {
    if (this.#stopped) return;
    let socket;
    try {
      socket = new WebSocket(this.#url);
    } catch {
      // Safari 15 throws, as it does not count a socket as 'self' in the page's security policy.
      this.after("silence", 0, () => this.lose());
      return;
    }
    this.#socket = socket;
    socket.onopen = () => {
      const hello = this.#follower.hello();
      if (hello) socket.send(JSON.stringify(hello));
    };
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = (event) => (event.code === UNKNOWN ? this.#follower.gone() : this.lose());
    // A slow network gets longer to open each time, or it might never get through.
    this.after("silence", SILENCE_MS * Math.min(1 + this.#failures, 4), () => this.lose());
  }

  /** @private @param {any} message */
  hear(message) {
    this.#heard = true;
    this.#failures = 0;
    this.cancel("silence", "poll");
    this.after("ping", PING_EVERY_MS, () => this.ping());
    this.#follower.show("live");
    this.#follower.hear(message);
  }

  /** @private */
  ping() {
    this.cancel("ping");
    if (this.#socket) this.#socket.send('{"ping":1}');
    this.after("silence", SILENCE_MS, () => this.lose());
  }

  /** @private */
  wake() {
    if (this.#stopped) return;
    if (this.#socket && this.#socket.readyState === WebSocket.OPEN) this.ping();
    else this.reconnect();
    this.#follower.refresh();
  }

  /** @private */
  lose() {
    if (this.#stopped) return;
    this.hangUp();
    // The jitter keeps a room full of phones from returning to a restarted server all at once.
    const wait =
      Math.min(400 * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.after("retry", wait, () => this.connect());
    this.poll();
  }

  /** @private */
  async poll() {
    const reached = await this.#follower.refresh();
    if (this.#stopped || this.#heard) return;
    this.#follower.show(reached ? "polling" : "offline");
    if (reached) this.#follower.polled();
    this.after("poll", POLL_EVERY_MS, () => this.poll());
  }

  /** @private */
  hangUp() {
    this.cancel(...this.#timers.keys());
    this.#heard = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @private @param {string} name @param {number} ms @param {() => void} action */
  after(name, ms, action) {
    this.cancel(name);
    this.#timers.set(name, setTimeout(action, ms));
  }

  /** @private @param {string[]} names */
  cancel(...names) {
    for (const name of names) clearTimeout(this.#timers.get(name));
  }
}
