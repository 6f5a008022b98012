/** Addresses. A path here is the served game's, such as `/m/ID`, wherever the pages run. */

/** Whether a server stands behind the pages, so that other devices can join. */
export const served = true;

/** What a link to this path holds in its `href`. @param {string} path */
export function href(path) {
  return path;
}

/** @param {string} path @param {{replace?: boolean}} [options] */
export function go(path, { replace = false } = {}) {
  if (replace) location.replace(href(path));
  else location.assign(href(path));
}

/** The id of the match, tournament or season in this page's address. */
export function pageId() {
  return location.pathname.split("/")[2] || "";
}

/** Save what a route of the API gives as a file. @param {string} path */
export async function download(path) {
  location.assign(path);
}
