/** The page's one dialog for details, `#details`, which scripts fill. */

import { button, find, html, put, write } from "../../lib/dom.js";
import { morph } from "../../lib/morph.js";
import { arriving, attempt } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { sayIfUnsaved, unsaved, watchTyping } from "./unsaved.js";

/** @import { Child } from "../../lib/dom.js" */

const dialog = find("#details", HTMLDialogElement);
/** @type {WeakMap<Element, () => Child[]>} */
const builders = new WeakMap();
let sheetsShown = 0;

watchTyping(dialog);

/** @param {string} title @param {Child[]} parts */
export function show(title, ...parts) {
  sayIfUnsaved(dialog);
  sheetsShown++;
  write(find("#details-title"), title);
  put(find(".dialog-body", HTMLElement, dialog), ...parts);
  if (!dialog.open) dialog.showModal();
  else find("[data-closes]", HTMLElement, dialog).focus();
  dialog.scrollTop = 0;
}

/**
 * Call this before a request whose answer opens a sheet. If another sheet has been opened
 * meanwhile, what is typed there stays, and the late one waits until it closes.
 * @returns {(open: () => void) => Promise<void>} which settles once that sheet is open
 */
export function waitTurn() {
  const before = sheetsShown;
  return async (open) => {
    while (dialog.open && sheetsShown !== before) {
      await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
    }
    open();
  };
}

/** Note that a script has saved what was typed in this part. @param {Element} part */
export function saved(part) {
  if (part.isConnected) unsaved.delete(dialog);
}

/** A way to tell later whether the sheet that is open now still is. */
export function thisSheet() {
  const sheet = sheetsShown;
  return () => dialog.open && sheetsShown === sheet;
}

/** A part that keeps up with the page while the dialog is open. @param {() => Child[]} build */
export function live(build) {
  const part = html("div", { class: "stack", "data-live": true }, ...build());
  builders.set(part, build);
  return part;
}

export function redraw() {
  for (const part of dialog.open ? dialog.querySelectorAll("[data-live]") : []) {
    morph(part, ...(builders.get(part)?.() ?? []));
  }
}

/** Close it, unless on a slow line it has come to show something else. @param {Element} part */
export function closeIfShowing(part) {
  if (part.isConnected) dialog.close();
}

/** A button that does one thing, and closes the dialog if that gives anything.
 * @param {Child | Child[]} label @param {() => Promise<unknown>} act @param {string} [look] */
export function action(label, act, look) {
  const element = button(
    label,
    async () => {
      element.disabled = true;
      if (await attempt(act)) closeIfShowing(element);
      element.disabled = false;
    },
    look,
  );
  return element;
}

/** Ask before something that is hard to take back.
 * @param {string} title @param {string} yes @param {() => Promise<unknown>} act @param {Child[]} parts */
export function confirm(title, yes, act, ...parts) {
  const cancel = button(_("Cancel"), () => dialog.close());
  const answers = html("div", { class: "stack" }, action(yes, act, "primary"), cancel);
  show(title, ...parts, arriving(answers));
}
