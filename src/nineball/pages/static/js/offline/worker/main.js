/** The worker. It runs the use cases, so that no page ever waits on them; see shell/engine.js. */

import { NotDownloaded } from "./files.js";
import { startPython } from "./python.js";

/** @import {Site} from "../site.js" */

// eslint-disable-next-line compat/compat -- without it, a tab catches up when it is next shown
const otherTabs = "BroadcastChannel" in globalThis ? new BroadcastChannel("nineball") : null;
const tell = (/** @type {object} */ message) => postMessage(message);

/** @type {Promise<any>} */
let started;

/** @param {Site} site */
async function start(site) {
  // Pyodide reports some failures only as a rejection that nobody handles.
  const failed = new Promise((_, reject) => {
    addEventListener("unhandledrejection", ({ reason }) => reject(reason));
  });
  try {
    const stored = (/** @type {string[]} */ ids) => otherTabs?.postMessage(ids);
    const engine = await Promise.race([startPython(site, tell, stored), failed]);
    await engine.open();
    tell({ stage: "ready" });
    return engine;
  } catch (error) {
    const offline = error instanceof NotDownloaded;
    if (!offline) console.error(error);
    tell({ stage: offline ? "unreachable" : "unsupported" });
    return new Promise(() => {});
  }
}

/** @param {any} engine @param {number} number @param {any} request */
async function answer(engine, number, { body, ...head }) {
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(body);
  const answered = await engine.answer(JSON.stringify(head), bytes);
  const [about, content] = answered.toJs();
  answered.destroy();
  tell({ number, answer: { ...JSON.parse(about), body: content.buffer } });
}

addEventListener("message", async ({ data }) => {
  if (data.site) started = start(data.site);
  const engine = await started;
  try {
    if (data.request) await answer(engine, data.number, data.request);
    else if (data.following) engine.follow(JSON.stringify(data.following));
    else if (data.erased) {
      otherTabs?.postMessage(null);
      await engine.open();
    }
  } catch (error) {
    // Python answers for its own faults, so this is the interpreter's end: out of memory, say.
    console.error(error);
    tell({ stage: "crashed" });
  }
});

otherTabs?.addEventListener("message", async ({ data: ids }) => {
  const engine = await started;
  if (!engine) return;
  if (ids) engine.hear(JSON.stringify(ids));
  else await engine.open();
});
