/** Whatever does not fit the TV is shown a page at a time, and all its parts turn together. */

import { html } from "../../lib/dom.js";

let turns = 0;

export function turnPages() {
  turns++;
}

/** @template T @param {T[]} items @param {number} most @returns {T[][]} pages of even length */
export function paged(items, most) {
  const count = Math.max(Math.ceil(items.length / most), 1);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_unused, page) =>
    items.slice(page * size, (page + 1) * size),
  );
}

/** @template T @param {T[]} pages */
export function current(pages) {
  return pages[turns % pages.length];
}

/** @param {unknown[]} pages */
export function dots(pages) {
  const marks = pages.map((page) => html("i", { class: page === current(pages) ? "on" : null }));
  return pages.length > 1 && html("span", { class: "dots", "aria-hidden": "true" }, ...marks);
}
