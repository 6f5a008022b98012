/** The engine's large files: downloaded once, with progress, into the service worker's cache. */

import { cacheName, ROOT } from "../site.js";

/** @import {File, Site} from "../site.js" */

const fromNetwork = fetch.bind(globalThis);

/** Not every host knows these, and a browser runs nothing else. @type {Record<string, string>} */
const TYPES = { ".wasm": "application/wasm", ".mjs": "text/javascript" };

export class NotDownloaded extends Error {}

/**
 * @param {Site} site
 * @param {File} file
 * @param {(bytes: number) => void} [progress] told of each piece that comes over the network
 * @returns {Promise<Response>}
 */
export async function obtain(site, file, progress = () => {}) {
  const url = ROOT + file.path;
  const kept = await inCache(() => caches.match(url));
  if (kept) return kept;
  const content = await download(url, progress).catch(() => null);
  // A host may answer for a missing file with a page of its own.
  if (content?.size !== file.size) throw new NotDownloaded(file.path);
  const type = TYPES[url.slice(url.lastIndexOf("."))] ?? "application/octet-stream";
  const response = () => new Response(content, { headers: { "Content-Type": type } });
  await inCache(async () => (await caches.open(cacheName(site))).put(url, response()));
  return response();
}

/** The ZIP file within one of the site's archives of Python. @param {Response} response */
export function unpack({ body }) {
  // eslint-disable-next-line compat/compat -- Pyodide needs as new a browser as this does
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
}

/** There is no cache over plain HTTP, or it may be full. @template T @param {() => Promise<T>} use */
async function inCache(use) {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

/** @param {string} url @param {(bytes: number) => void} progress */
async function download(url, progress) {
  const { ok, body } = await fromNetwork(url);
  if (!ok || !body) return null;
  const reader = body.getReader();
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    progress(piece.value.length);
  }
  return new Blob(pieces);
}
