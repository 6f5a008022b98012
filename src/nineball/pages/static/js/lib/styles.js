/** Styles that only some visits need, so that no page waits for them. */

import { html } from "./dom.js";

/** @param {string} name its path under css/ */
export function loadStyle(name) {
  const { href } = new URL(`../../css/${name}`, import.meta.url);
  document.head.append(html("link", { rel: "stylesheet", href }));
}
