/** The shell's end of the worker. It outlives the pages, so Python is loaded once. */

import * as journals from "../journals.js";

/** @import {Site} from "../site.js" */
/** @import {Answer, Request} from "../../transport/index.js" */
/** @import {Status} from "./status.js" */

const FAILURES = ["unreachable", "unsupported", "crashed"];

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, (answer: (Answer & {type: string}) | null) => void>} */
  #waiting = new Map();
  /** @type {Set<{id: string, wake: () => void}>} */
  #followers = new Set();
  #sent = 0;
  #site;
  #status;

  /** @param {Site} site @param {Status} status */
  constructor(site, status) {
    this.#site = site;
    this.#status = status;
  }

  /** Start the worker, unless it runs. After a failure this tries again. */
  start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("../worker/main.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(data);
    // Only a script that ran has a message.
    worker.onerror = ({ message }) => {
      if (this.#status.now.stage !== "ready")
        this.#hear({ stage: message ? "unsupported" : "unreachable" });
    };
    worker.postMessage({ site: this.#site });
    this.#worker = worker;
    this.#status.update({ stage: "loading", percent: 0 });
    this.#sendFollowed();
    return worker;
  }

  /**
   * @param {Omit<Request, "body"> & {body?: string | ArrayBuffer}} request
   * @returns {Promise<(Answer & {type: string}) | null>} null if the engine cannot run
   */
  send(request) {
    const number = ++this.#sent;
    this.start().postMessage({ number, request });
    if (this.#status.now.stage !== "ready") this.#status.update({ awaited: true });
    return new Promise((resolve) => this.#waiting.set(number, resolve));
  }

  /** Call `wake` at each change. @param {string} id @param {() => void} wake @returns how to stop */
  follow(id, wake) {
    const follower = { id, wake };
    this.#followers.add(follower);
    this.#sendFollowed();
    return () => void (this.#followers.delete(follower) && this.#sendFollowed());
  }

  /** @param {string} [id] */
  async erase(id) {
    await journals.erase(id).catch(() => {});
    this.#worker?.postMessage({ erased: true });
    await this.#status.checkStorage();
  }

  #sendFollowed() {
    this.#worker?.postMessage({ following: Array.from(this.#followers, ({ id }) => id) });
  }

  /** @param {any} message */
  #hear({ number, answer, changed, stage, percent = 100 }) {
    if (answer) {
      this.#waiting.get(number)?.(answer);
      this.#waiting.delete(number);
      if (answer.status === 201) this.#status.askToPersist();
      if (answer.status === 503 || this.#status.now.storage) this.#status.checkStorage();
    } else if (changed) {
      for (const { id, wake } of this.#followers) if (id === changed) wake();
    } else {
      if (FAILURES.includes(stage)) this.#stop();
      this.#status.update({ stage, percent });
    }
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    for (const resolve of this.#waiting.values()) resolve(null);
    this.#waiting.clear();
  }
}
