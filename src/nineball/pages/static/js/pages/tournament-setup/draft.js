/** A form that keeps what was typed through a reload or a change of language. */

import { draft, keepDraft } from "../../lib/device.js";

/**
 * Put back what this tab had typed, and keep every change until the form is reset or sent.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @returns {{restored: boolean, sent: () => void}}
 */
export function drafted(form, name) {
  /** @type {Record<string, string | boolean> | null} */
  const kept = draft(name);
  for (const control of controls(form)) {
    const value = kept?.[label(control)];
    if (typeof value === "boolean") Object.assign(control, { checked: value });
    else if (value !== undefined) control.value = value;
  }
  const save = () => {
    const values = controls(form).map((control) => [
      label(control),
      isChoice(control) ? Reflect.get(control, "checked") : control.value,
    ]);
    keepDraft(name, Object.fromEntries(values));
  };
  const sent = () => {
    removeEventListener("pagehide", save);
    keepDraft(name, null);
  };
  form.addEventListener("input", () => {
    save();
    // Scripts fill boxes too, as from an uploaded list, and that is no `input`.
    addEventListener("pagehide", save);
  });
  form.addEventListener("reset", sent);
  return { restored: Boolean(kept), sent };
}

/** @param {HTMLFormElement} form */
function controls(form) {
  return [...form.querySelectorAll("input"), ...form.querySelectorAll("textarea")].filter(
    ({ name, type }) => name && type !== "file",
  );
}

/** @param {{type: string}} control */
function isChoice({ type }) {
  return type === "radio" || type === "checkbox";
}

/** @param {HTMLInputElement | HTMLTextAreaElement} control */
function label(control) {
  return isChoice(control) ? `${control.name}=${control.value}` : control.name;
}
