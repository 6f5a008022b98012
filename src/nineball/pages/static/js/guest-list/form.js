/** The box for a guest list. The server reads it, and this shows what it made of it. */

import { api } from "../lib/api.js";
import { find, html, put } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
import { _, plural } from "../lib/words.js";

/**
 * @typedef {object} GuestList
 * @property {string[]} names
 * @property {Record<string, string[]>} duplicates
 * @property {{line: number, text: string, detail: string}[]} refused
 * @property {string[]} skipped
 * @property {boolean | null} by_line
 */

const TYPING_MS = 250;

/**
 * @param {HTMLFormElement} form
 * @param {(names: string[]) => void} [onRead]
 * @returns {() => Promise<string[]>} gives the names in the box now
 */
export function listForm(form, onRead) {
  const box = find("[name=list]", HTMLTextAreaElement, form);
  const picker = find("[name=file]", HTMLInputElement, form);
  const byLine = find("[name=by_line]", HTMLInputElement, form);
  const preview = find(".preview", HTMLElement, form);
  /** An upload stands until the box is edited, so that it can be read the other way.
   * @type {Blob | null} */
  let upload = null;
  let chosen = false;
  let timer = 0;
  let asked = 0;

  async function read() {
    const mine = ++asked;
    const path = `/api/guest-lists${chosen ? `?by_line=${byLine.checked}` : ""}`;
    /** @type {GuestList} */
    const list = await api("POST", path, { body: upload ?? new Blob([box.value]) });
    if (mine === asked) {
      if (upload) box.value = list.names.join("\n");
      find(".by-line", HTMLElement, form).hidden = list.by_line === null;
      byLine.checked = Boolean(list.by_line);
      put(preview, ...findings(list, Boolean(upload || box.value.trim())));
      onRead?.(list.names);
    }
    return list.names;
  }

  async function show() {
    const names = await attempt(read, (text) => put(preview, html("p", { class: "error" }, text)));
    if (!names) upload = null;
  }

  box.addEventListener("input", () => {
    upload = null;
    clearTimeout(timer);
    timer = setTimeout(show, TYPING_MS);
  });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    [upload, chosen] = [file, false];
    await show();
    picker.value = "";
  });
  byLine.addEventListener("change", () => {
    chosen = true;
    show();
  });
  form.addEventListener("reset", () => {
    [upload, chosen] = [null, false];
    asked++;
    put(preview);
  });
  if (box.value) show();
  return read;
}

/** @param {GuestList} list @param {boolean} typed */
function findings({ names, duplicates, refused, skipped }, typed) {
  if (!typed) return [];
  const warnings = [
    ...Object.entries(duplicates).map(([name, again]) =>
      _("{name} is on the list again, as {again}, and counts once.", {
        name,
        again: again.join(", "),
      }),
    ),
    ...refused.map(
      ({ line, text, detail }) =>
        `${_("Line {line}, “{text}”, is left out.", { line, text })} ${detail}`,
    ),
  ];
  return [
    html(
      "p",
      { class: "eyebrow" },
      names.length ? plural("{n} name", "{n} names", names.length) : _("No names found"),
    ),
    html(
      "ul",
      { class: "chips", "aria-live": "off" },
      ...names.map((name) => html("li", {}, name)),
    ),
    ...warnings.map((text) => html("p", { class: "notice small" }, text)),
    skipped.length > 0 &&
      html(
        "p",
        { class: "muted small" },
        _("Not taken as names: {lines}", { lines: skipped.join(" · ") }),
      ),
  ];
}
