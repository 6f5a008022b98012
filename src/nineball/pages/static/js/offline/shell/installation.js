/** The copy of the app that works with no network, its updates, and the home screen. */

import { ROOT } from "../site.js";

/** @import {Status} from "./status.js" */

const TAKE_OVER_MS = 3000;

export class Installation {
  /** @type {ServiceWorkerContainer | undefined} */
  #workers;
  #registering = false;
  #status;

  /** @param {Status} status */
  constructor(status) {
    this.#status = status;
    try {
      this.#workers = navigator.serviceWorker;
    } catch {
      // Storage is blocked.
    }
    if (!this.#workers) status.update({ copy: "impossible" });
    else if (this.controlled) status.update({ copy: "saved" });

    // By then the large files are in the cache, so they are not downloaded a second time.
    status.watch(({ stage, copy }) => {
      if (copy === "saving" && (stage === "starting" || stage === "ready")) this.#register();
    });
    addEventListener("online", () => this.#refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());

    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      const install = () => {
        Reflect.get(event, "prompt").call(event);
        status.update({ install: null });
      };
      status.update({ install });
    });
    addEventListener("appinstalled", () => status.update({ install: null }));
  }

  /** Whether the files come from the saved copy. */
  get controlled() {
    return this.#workers?.controller?.scriptURL === `${ROOT}service-worker.js`;
  }

  /**
   * Let a newer version take over, if one is saved whole and no other tab is open.
   * @returns {Promise<boolean>} whether it has, so that this page must be loaded again
   */
  async applyUpdate() {
    const workers = this.#workers;
    const waiting = this.controlled && (await workers?.getRegistration(ROOT))?.waiting;
    if (!workers || !waiting) return false;
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      const timer = setTimeout(() => resolve(false), TAKE_OVER_MS);
      port1.onmessage = ({ data: takingOver }) => {
        clearTimeout(timer);
        if (takingOver) setTimeout(() => resolve(true), TAKE_OVER_MS);
        else resolve(false);
      };
      workers.addEventListener("controllerchange", () => resolve(true));
      waiting.postMessage("take over", [port2]);
    });
  }

  async #refresh() {
    if (this.#status.now.copy === "failed") this.#status.update({ copy: "saving" });
    else if (this.controlled) (await this.#workers?.getRegistration(ROOT))?.update().catch(String);
  }

  async #register() {
    if (this.#registering || !this.#workers) return;
    this.#registering = true;
    const saved = await this.#workers
      .register(`${ROOT}service-worker.js`)
      .then(active, () => false);
    this.#status.update({ copy: saved ? "saved" : "failed" });
    this.#registering = false;
  }
}

/** Whether a service worker comes to be active. @param {ServiceWorkerRegistration} registration */
function active(registration) {
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  return new Promise((resolve) => {
    const look = () => {
      if (worker?.state === "activated") resolve(true);
      else if (!worker || worker.state === "redundant") resolve(false);
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}
