/** The offline app's one top-level page. It holds the engine, and shows the game's pages. */

import { Engine } from "./engine.js";
import { Installation } from "./installation.js";
import { Pages } from "./pages.js";
import { printWhole } from "./printing.js";
import { Status } from "./status.js";

/** @typedef {typeof shell} Shell */

/** @type {import("../site.js").Site} */
const site = JSON.parse(document.querySelector("#site")?.textContent ?? "");
const status = new Status();
const installation = new Installation(status);
const engine = new Engine(site, status);
const pages = new Pages(site, installation);

/**
 * The HTTP API, for outside programs; see docs/offline.md.
 * @param {string} method
 * @param {string} path
 * @param {{body?: any, key?: string, idempotencyKey?: string}} [options]
 */
async function request(method, path, { body, key, idempotencyKey } = {}) {
  const raw = typeof body === "string" || body?.byteLength !== undefined || body?.arrayBuffer;
  const answer = await engine.send({
    method: method.toUpperCase(),
    path,
    language: pages.language,
    body: raw ? await new Blob([body]).arrayBuffer() : JSON.stringify(body ?? undefined),
    key,
    once: idempotencyKey,
  });
  if (!answer) throw new Error(`The engine cannot run: ${status.now.stage}`);
  const text = () => new TextDecoder().decode(answer.body);
  if (answer.type.includes("json"))
    return { status: answer.status, body: JSON.parse(text() || "null") };
  return { status: answer.status, body: answer.type.startsWith("text/") ? text() : answer.body };
}

const shell = { request, engine, pages, status };
Reflect.set(globalThis, "nineball", shell);
printWhole(() => pages.frame?.contentDocument);
status.checkStorage();

// On a first visit the first screen has the line to itself.
if (installation.controlled) engine.start();
pages.show().then(() => engine.start());
