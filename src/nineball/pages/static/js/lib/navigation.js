/** Addresses. A path here is the served game's, such as `/m/ID`, wherever the pages run. */

import { served } from "../transport/index.js";
import { shell } from "../transport/local.js";
import { fileAt } from "./api.js";

export { served };

const DOWNLOAD_MS = 60_000;

/** What a link to this path holds in its `href`. @param {string} path */
export function href(path) {
  return served ? path : shell().pages.href(path);
}

/** @param {string} path @param {{replace?: boolean}} [options] */
export function go(path, { replace = false } = {}) {
  if (!served) shell().pages.go(path, replace);
  else if (replace) location.replace(path);
  else location.assign(path);
}

/** Whether going back leads to another page of the game. */
export function cameFromTheGame() {
  if (!served) return shell().pages.hasEarlier;
  return history.length > 1 && document.referrer.startsWith(`${location.origin}/`);
}

/** The id of the match, tournament or season in this page's address. */
export function pageId() {
  const path = served || !frameElement ? location.pathname : frameElement.getAttribute("data-path");
  return String(path).split("/")[2] || "";
}

/** Save what a route of the API gives as a file. @param {string} path @throws {Problem} */
export async function download(path) {
  const { content, name } = await fileAt(path);
  save(content, name);
}

/** Hand the player a file. @param {BlobPart} content @param {string} name */
export function save(content, name) {
  // Given a type that it knows, Safari adds that type's ending to the name.
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  const link = Object.assign(document.createElement("a"), { href: url, download: name });
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MS);
}
