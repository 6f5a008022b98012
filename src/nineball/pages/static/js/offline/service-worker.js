/**
 * Keeps one version of the app, whole, and serves it with no network.
 *
 * `nineball site` writes this at the site's top, after a line that sets `VERSION`. A newer version
 * waits until every tab is closed, or until the only one asks for it from the first screen.
 */

/** @type {{folder: string, files: Record<string, string>}} each file's integrity hash, by path */
const { folder, files } = Reflect.get(globalThis, "VERSION");
/** @type {any} */
const worker = globalThis;
const ROOT = worker.registration.scope;
const FAMILY = `nineball ${ROOT} `;
const CACHE = FAMILY + folder;
const AT_ONCE = 6;
/** As in worker/files.js. @type {Record<string, string>} */
const TYPES = { ".wasm": "application/wasm", ".mjs": "text/javascript" };

/** @param {Cache} cache @param {string} path */
async function keep(cache, path) {
  const url = ROOT + path;
  // Below the top, a file's address changes whenever its content does.
  const fixed = path.includes("/");
  const known = fixed && (await caches.match(url));
  if (known) return (await cache.match(url)) ?? cache.put(url, known);
  // Some hosts add to HTML, so it has no hash.
  const response = await fetch(url, {
    cache: fixed ? "default" : "reload",
    integrity: files[path],
  });
  const content = await response.blob();
  const mark = path === "index.html" ? folder : path.endsWith(".html") ? "data-offline" : "";
  if (!response.ok || (mark && !(await content.text()).includes(mark)))
    throw new Error(`${path} is not this version's`);
  // A new response, because one that was redirected cannot answer a navigation.
  const type = TYPES[path.slice(path.lastIndexOf("."))] ?? content.type;
  return cache.put(url, new Response(content, { headers: { "Content-Type": type } }));
}

async function install() {
  const cache = await caches.open(CACHE);
  const paths = Object.keys(files);
  const work = async () => {
    for (let path = paths.pop(); path; path = paths.pop()) await keep(cache, path);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function activate() {
  // They come oldest first, and a later one may belong to a version that is just arriving.
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} path */
async function answer(request, path) {
  return (await caches.match(ROOT + path, { cacheName: CACHE })) ?? fetch(request);
}

/** @param {MessagePort} asker */
async function takeOver(asker) {
  /** @type {{frameType: string, url: string}[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = windows.filter(
    ({ frameType, url }) => frameType !== "nested" && url.startsWith(ROOT),
  );
  asker.postMessage(tabs.length <= 1);
  if (tabs.length <= 1) await worker.skipWaiting();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOver(event.ports[0]));
worker.onfetch = (/** @type {any} */ event) => {
  const { url, method } = event.request;
  const path = url.split(/[?#]/)[0].slice(ROOT.length) || "index.html";
  if (method === "GET" && url.startsWith(ROOT) && path in files)
    event.respondWith(answer(event.request, path));
};
