/** The top of a guest list's table, where a tap picks the columns with the names. */

import { html } from "../lib/dom.js";
import { _, plural } from "../lib/words.js";

/**
 * @param {import("../types/guests.js").GuestTable} table
 * @param {boolean} headed whether the first row is a heading
 * @param {(columns: number[]) => void} pick
 */
export function columnPicker({ rows, columns, more }, headed, pick) {
  const body = rows.slice(headed ? 1 : 0);
  const places = (rows[0] ?? []).map((_cell, place) => place);

  /** @param {"th" | "td"} tag @param {number} place @param {Node | string} content */
  function cell(tag, place, content) {
    const element = html(tag, { class: columns.includes(place) && "chosen" }, content);
    element.addEventListener("click", (event) => {
      const joins = event.target instanceof Element && event.target.matches(".join");
      pick(joins ? [...columns, place] : [place]);
    });
    return element;
  }

  /** @param {number} place */
  function heading(place) {
    const chosen = columns.includes(place);
    const column = (headed && rows[0]?.[place]) || _("Column {number}", { number: place + 1 });
    const tick = chosen && html("span", { "aria-hidden": "true" }, "✓ ");
    const use = { type: "button", "aria-pressed": String(chosen), "data-column": place };
    const join = {
      type: "button",
      class: "join",
      "data-column": place,
      "aria-label": _("Add “{column}” to the names", { column }),
    };
    const joinable = !chosen && columns.length > 0;
    const buttons = [html("button", use, tick, column), joinable && html("button", join, "+")];
    return cell("th", place, html("div", {}, ...buttons));
  }

  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...places.map(heading))),
    html(
      "tbody",
      {},
      ...body.map((row) => html("tr", {}, ...row.map((text, place) => cell("td", place, text)))),
    ),
  );
  const hint = columns.length
    ? _("The names come from the marked columns. Tap another to use it instead, or + to add it.")
    : _("Tap the column with the names.");
  return [
    html("p", { class: "muted small" }, hint),
    html("div", { class: "columns" }, table),
    more > 0 &&
      html("p", { class: "muted small" }, plural("and {n} more row", "and {n} more rows", more)),
  ];
}

/** Scroll a wide table sideways to its first chosen column. @param {HTMLElement} picker */
export function revealChosen(picker) {
  const frame = picker.querySelector(".columns");
  const chosen = picker.querySelector("th.chosen");
  if (!frame || !(chosen instanceof HTMLElement)) return;
  const fits = chosen.offsetLeft + chosen.offsetWidth <= frame.clientWidth;
  frame.scrollLeft = fits ? 0 : chosen.offsetLeft - frame.clientWidth / 8;
}
