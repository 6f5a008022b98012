/** What every page does: switching the language, and opening and closing dialogs. */

import { find } from "./dom.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @param {string} code */
function switchLanguage(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `lang=${code}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  const url = new URL(location.href);
  if (document.cookie.includes(`lang=${code}`)) url.searchParams.delete("lang");
  else url.searchParams.set("lang", code);
  history.replaceState(history.state, "", url);
  location.reload();
}

/** Whether the latest press began on a backdrop; a drag out of a text box must not close it. */
let onBackdrop = false;

document.addEventListener("pointerdown", ({ target }) => {
  onBackdrop = target instanceof HTMLDialogElement;
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  if (target instanceof HTMLDialogElement && onBackdrop) target.close();
  target.closest("[data-closes]")?.closest("dialog")?.close();
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (opens) find(`#${opens}`, HTMLDialogElement).showModal();
  const language = target.closest("[data-language]")?.getAttribute("data-language");
  if (language) {
    event.preventDefault();
    switchLanguage(language);
  }
});
