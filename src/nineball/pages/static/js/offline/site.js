/** What `nineball site` tells the shell and the worker about the folder that it wrote. */

/** @typedef {{path: string, size: number}} File its path starts at the site's top */

/**
 * @typedef {object} Site
 * @property {string} folder of this version's pages and scripts
 * @property {Record<string, string>} manifests by language
 * @property {{path: string, file: string, of: string | null}[]} pages
 * @property {string} pyodide its folder
 * @property {object} pyodideInfo the `info` of its lock file
 * @property {Record<"loader" | "runtime" | "wasm" | "stdlib" | "game", File>} engine
 * @property {Record<string, File>} libraries loaded on demand, by the module that needs them
 */

/** The site's top, which ends in a slash. */
export const ROOT = new URL("../../../../", import.meta.url).href;

/** The cache of one version's files; service-worker.js names it alike. @param {Site} site */
export function cacheName(site) {
  return `nineball ${ROOT} ${site.folder}`;
}
