/** What every page does: switching the language, and opening and closing dialogs. */

import { served } from "../transport/index.js";
import { shell } from "../transport/local.js";
import { patchDialogs } from "./dialog-patch.js";
import { find } from "./dom.js";
import { toast } from "./notices.js";
import { _, language } from "./words.js";
import "./double-tap.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Have the server use a language from now on. @param {string} code @returns whether it will */
function keepLanguage(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `lang=${code}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  return document.cookie.includes(`lang=${code}`);
}

/** @param {string} code */
function switchLanguage(code) {
  if (!served) return shell().pages.switchLanguage(code);
  const url = new URL(location.href);
  if (keepLanguage(code)) url.searchParams.delete("lang");
  else url.searchParams.set("lang", code);
  history.replaceState(history.state, "", url);
  location.reload();
}

patchDialogs();
if (served && new URLSearchParams(location.search).get("lang") === language) keepLanguage(language);

// A browser drops what is typed or pasted past a box's limit, and says nothing.
document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.maxLength < 0) return;
  if (target.value.length < target.maxLength) return;
  toast(_("This box is full. Its limit in characters is {most}.", { most: target.maxLength }));
});

/** Whether the latest press began on a backdrop; a drag out of a text box must not close it. */
let onBackdrop = false;

document.addEventListener("pointerdown", ({ target }) => {
  onBackdrop = target instanceof HTMLDialogElement;
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  // A question that has only just opened is not dismissed by a slow second tap.
  const dismisses = onBackdrop && !target.querySelector(".arriving");
  if (target instanceof HTMLDialogElement && dismisses) target.close();
  const closes = target.closest("dialog [data-closes]") && target.closest("dialog");
  if (closes) closes.close();
  const opens = nearest(target, "data-opens");
  if (opens) find(`#${opens}`, HTMLDialogElement).showModal();
  const code = nearest(target, "data-language");
  if (code) {
    event.preventDefault();
    switchLanguage(code);
  }
});

/** An attribute's value on an element, or on one around it. @param {Element} element @param {string} name */
function nearest(element, name) {
  const holder = element.closest(`[${name}]`);
  return holder ? holder.getAttribute(name) : null;
}

// A typed number replaces the one in its box, or 1 after 30 would make 301.
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "number") target.select();
});
