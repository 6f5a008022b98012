/** A sheet that goes away with what was typed in it says so. */

import { toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** The sheets that have been typed in since they were last saved. @type {WeakSet<HTMLDialogElement>} */
export const unsaved = new WeakSet();

/** A part with `data-kept` keeps its own text. @param {HTMLDialogElement} dialog */
export function watchTyping(dialog) {
  dialog.addEventListener("input", ({ target }) => {
    const kept = target instanceof Element && target.closest("[data-kept]");
    if (dialog.open && !kept) unsaved.add(dialog);
  });
  dialog.addEventListener("submit", () => unsaved.delete(dialog));
  dialog.addEventListener("close", () => sayIfUnsaved(dialog));
}

/** @param {HTMLDialogElement} dialog */
export function sayIfUnsaved(dialog) {
  if (unsaved.delete(dialog)) toast(_("What you typed is not saved."));
}
