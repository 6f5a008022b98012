/** The box for a guest list. The app reads it, and this shows what it made of it. */

import { api } from "../lib/api.js";
import { find, html, put } from "../lib/dom.js";
import { isSecondTap } from "../lib/double-tap.js";
import { ask, attempt, toast } from "../lib/notices.js";
import { tryTwice } from "../lib/safe-retry.js";
import { _ } from "../lib/words.js";
import { findings, notesOn } from "./findings.js";
import { columnPicker, revealChosen } from "./table.js";
import { joined, keepUploaded, slimmed, uploadedAs } from "./upload.js";

/** @typedef {import("../types/guests.js").GuestList} GuestList */

const TYPING_MS = 250;
// The offline app first loads the library for a workbook.
const FILE_PATIENCE_MS = 60_000;

/**
 * @param {HTMLFormElement} form
 * @param {(names: string[]) => void} [onRead]
 * @returns {() => Promise<string[] | null>} for a submit: gives the names in the box now, or null
 *   if the host must first look at what was made of them
 */
export function listForm(form, onRead) {
  const box = find("[name=list]", HTMLTextAreaElement, form);
  const picker = find("[name=file]", HTMLInputElement, form);
  const byLine = find("[name=by_line]", HTMLInputElement, form);
  const heading = find("[name=heading]", HTMLInputElement, form);
  const table = find(".guest-table", HTMLElement, form);
  const preview = find(".preview", HTMLElement, form);
  /** An upload stands until the box is edited, so that it can be read another way.
   * @type {Blob | null} */
  let upload = null;
  /** What has been read already: the names that an upload joins, or an upload before a reload. */
  let earlier = uploadedAs(box.value);
  /** What the host has settled, as the request's query. @type {Record<string, string>} */
  let choices = {};
  /** Those who were left out, and whom the host wants after all. @type {Set<string>} */
  const added = new Set();
  /** Settles once a chosen file has been read. @type {Promise<unknown>} */
  let taking = Promise.resolve();
  let firstLine = "";
  let timer = 0;
  let asked = 0;
  /** The notes in the preview. @type {string[]} */
  let notes = [];
  /** Those of them that have been on the screen. @type {string[]} */
  let seen = [];
  let stopped = false;
  /** How far the page was scrolled at the last key, until that text is drawn. @type {number | null} */
  let typedAt = null;
  // A late preview may be drawn when the host has already scrolled past it.
  const sight = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) seen = notes;
  });

  async function checkedNames() {
    const known = seen;
    await taking;
    if (!upload && !box.value.trim()) return [];
    const mine = asked + 1;
    const names = await read();
    const edited = mine !== asked;
    stopped = edited || notes.some((note) => !known.includes(note));
    if (!stopped) return names;
    seen = notes;
    (preview.querySelector(".notice, .muted") ?? preview).scrollIntoView({ block: "center" });
    toast(_("Check the names, then tap the button again."));
    return null;
  }

  async function read() {
    clearTimeout(timer);
    const mine = ++asked;
    const list = await listNow();
    if (mine === asked) steadily(() => draw(list));
    return list.names;
  }

  async function listNow() {
    const before = earlier;
    if (before && !upload) return withAdded(before);
    const query = String(new URLSearchParams(choices));
    const options = upload
      ? { body: upload, patience: FILE_PATIENCE_MS }
      : { body: new Blob([box.value]) };
    const send = () => api("POST", `/api/guest-lists${query && `?${query}`}`, options);
    // Typed text is read again at the next key, but a file has no other chance.
    const list = await (upload ? tryTwice(send) : send());
    return withAdded(before ? joined(before, list) : list);
  }

  /** @param {File} file */
  async function take(file) {
    const question = _("There are names here already. Keep them?");
    const choice = box.value.trim() ? await ask(question, _("Keep them"), _("Replace them")) : 1;
    if (choice === null) return;
    // The file's names are about to be written in the box.
    box.readOnly = true;
    clearTimeout(timer);
    asked++;
    put(preview, html("p", { class: "muted" }, _("Reading the list…")));
    try {
      earlier = choice === 0 ? await listNow() : null;
      upload = await slimmed(file);
      added.clear();
      choices = {};
      await show();
    } finally {
      box.readOnly = false;
    }
  }

  /** @param {string} text */
  function complain(text) {
    [upload, earlier, choices] = [null, null, {}];
    draw(null);
    put(preview, html("p", { class: "notice" }, text));
  }

  /** A late preview must not move the rest of the form under a host who has gone on to it.
   * @param {() => void} change */
  function steadily(change) {
    const goneOn = typedAt !== null && (scrollY !== typedAt || document.activeElement !== box);
    typedAt = null;
    const whole = find(".guest-list", HTMLElement, form);
    const before = whole.getBoundingClientRect().bottom;
    change();
    if (goneOn && !form.closest("dialog") && before < innerHeight) {
      scrollBy(0, whole.getBoundingClientRect().bottom - before);
    }
  }

  /** @param {GuestList} list @returns {GuestList} */
  function withAdded(list) {
    const back = list.left_out.map(({ name }) => name).filter((name) => added.has(name));
    const left_out = list.left_out.filter(({ name }) => !added.has(name));
    return { ...list, names: [...list.names, ...back], left_out };
  }

  /** @param {GuestList | null} list */
  function draw(list) {
    const fromFile = upload || earlier ? list : null;
    if (fromFile) box.value = fromFile.names.join("\n");
    keepUploaded(fromFile);
    firstLine = box.value.split("\n", 1).join();
    const shown = upload || box.value.trim() ? list : null;
    showSwitch(byLine, shown?.by_line ?? null);
    showSwitch(heading, shown?.heading ?? null);
    drawTable(shown);
    /** @param {string} name */
    const addAnyway = (name) => {
      added.add(name);
      if (list) draw(withAdded(list));
    };
    put(preview, ...(shown ? findings(shown, addAnyway) : []));
    notes = shown ? notesOn(shown) : [];
    sight.disconnect();
    sight.observe(preview);
    if (list) onRead?.(list.names);
  }

  /** @param {GuestList | null} list */
  function drawTable(list) {
    const scrolled = table.querySelector(".columns")?.scrollLeft ?? 0;
    const focused = table.querySelector(":focus")?.getAttribute("data-column");
    /** @param {number[]} columns */
    const pick = (columns) => choose({ ...choices, columns: columns.join(",") });
    table.hidden = !list?.table;
    put(table, ...(list?.table ? columnPicker(list.table, Boolean(list.heading), pick) : []));
    // After a tap the table stays put, so that no other column comes under the finger.
    if (choices.columns) table.querySelector(".columns")?.scrollTo(scrolled, 0);
    else revealChosen(table);
    if (focused)
      find(`[data-column="${focused}"]`, HTMLElement, table).focus({ preventScroll: true });
  }

  async function show() {
    const mine = asked + 1;
    await attempt(read, (text) => mine === asked && complain(text));
  }

  /** @param {Record<string, string>} settled */
  function choose(settled) {
    choices = settled;
    show();
  }

  box.addEventListener("input", () => {
    // An upload's names are now typed ones, and none of them is a heading.
    if (upload || earlier)
      choices = { heading: "false", ...(/,/.test(box.value) && { by_line: "true" }) };
    if (!firstLine || !box.value.startsWith(firstLine)) choices = {};
    [upload, earlier] = [null, null];
    typedAt = scrollY;
    asked++; // an answer on its way must not write over what is being typed
    clearTimeout(timer);
    timer = setTimeout(show, TYPING_MS);
  });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    // A second file waits for the first, and is then asked about like any other.
    taking = taking.then(() => attempt(() => take(file), complain));
    await taking;
    if (picker.files?.[0] === file) picker.value = "";
  });
  for (const name of ["keydown", "click"]) {
    box.addEventListener(
      name,
      () => box.readOnly && toast(_("Wait until the file has been read.")),
    );
  }
  byLine.addEventListener("change", () => choose({ by_line: String(byLine.checked) }));
  heading.addEventListener("change", () =>
    choose({ ...choices, heading: String(heading.checked) }),
  );
  form.addEventListener("reset", () => {
    [upload, earlier, choices] = [null, null, {}];
    added.clear();
    asked++;
    draw(null);
  });
  form.addEventListener("click", (event) => {
    // The second half of a double tap must not wave through what the first has just shown.
    const submits = event.target instanceof Element && event.target.closest("button:not([type])");
    if (stopped && submits && isSecondTap(event)) event.preventDefault();
  });
  if (box.value) show();
  return checkedNames;
}

/** Show a switch only where its question arises.
 * @param {HTMLInputElement} input
 * @param {boolean | null} value
 */
function showSwitch(input, value) {
  input.checked = Boolean(value);
  input.closest("div")?.toggleAttribute("hidden", value === null);
}
