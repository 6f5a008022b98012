/** Small pieces that the season's pages share. */

import { html, icon } from "../../lib/dom.js";
import { language } from "../../lib/words.js";

/** @import { Child } from "../../lib/dom.js" */

/** @param {number} at unix seconds */
export function day(at) {
  const date = new Date(1000 * at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language, { day: "numeric", month: "long", year });
}

/** An item of a `.rows` list: a link if it is given an address, and else a button.
 * @param {string | (() => unknown)} target @param {string} title @param {Child} [note] @param {Child} [end] */
export function row(target, title, note, end) {
  const parts = [
    html("span", {}, html("b", {}, title), note && html("small", {}, note)),
    end,
    icon("next"),
  ];
  if (typeof target === "string") return html("li", {}, html("a", { href: target }, ...parts));
  const button = html("button", { type: "button" }, ...parts);
  button.addEventListener("click", target);
  return html("li", {}, button);
}

/** @param {HTMLElement[]} items */
export function rows(items) {
  return html("ul", { class: "rows" }, ...items);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/** A form with a place for a refusal, and its button. @param {string} label @param {Child[]} parts */
export function form(label, ...parts) {
  const error = html("p", { class: "error", role: "alert" });
  const button = html("button", { class: "button primary" }, label);
  return html("form", { class: "stack" }, ...parts, error, button);
}
