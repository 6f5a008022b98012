/** The page that replays and reviews a scoresheet, from a file or pasted. */

import { Problem } from "../../lib/api.js";
import { find, html, put, write } from "../../lib/dom.js";
import { slowly } from "../../lib/loading.js";
import { ask, onSubmit } from "../../lib/notices.js";
import { _, plural } from "../../lib/words.js";
import { present } from "../review/present.js";
import { SheetBox } from "./box.js";

const form = find("#sheet", HTMLFormElement);
const chooser = find("[type=file]", HTMLInputElement, form);
const box = new SheetBox();

/** @param {boolean} editing */
function showForm(editing) {
  form.hidden = !editing;
  find("#opened").hidden = editing;
  find("#review").hidden = editing;
  box.keep(!editing);
}

/** Many notes stay folded, so that they do not push the match off the screen. @param {string[]} notes */
function showNotes(notes) {
  const fold = find("#notes", HTMLDetailsElement);
  fold.hidden = !notes.length;
  fold.open = notes.length === 1;
  const title = plural("{n} note on the sheet", "{n} notes on the sheet", notes.length);
  write(find("summary", HTMLElement, fold), title);
  put(find("ul", HTMLElement, fold), ...notes.map((note) => html("li", {}, note)));
}

async function open() {
  const file = chooser.files?.[0];
  const inBox = !file || (await box.take(file));
  const body = inBox ? box.content() : file;
  const { edits } = box;
  box.mark(null);
  try {
    const sheet = await slowly(_("Reading the sheet…"), "POST", "/api/scoresheets", body);
    if (box.edits !== edits) return sayEdited();
    showForm(false);
    showNotes(sheet.notes);
    present({ frames: sheet.frames, review: sheet.review, proof: sheet, title: sheet.title });
    scrollTo(0, 0);
    find("#story-title").focus({ preventScroll: true });
  } catch (error) {
    if (error instanceof Problem && box.edits !== edits) return sayEdited();
    if (error instanceof Problem && inBox) box.mark(error.body?.line ?? null);
    throw error;
  } finally {
    chooser.value = ""; // so that the same file can be chosen again
  }
}

/** An answer about older text must neither hide the box nor move its cursor. */
function sayEdited() {
  write(find(".error", HTMLElement, form), _("The text has changed. Open it when it is ready."));
}

function edit() {
  showForm(true);
  box.focus();
}

const submit = onSubmit(form, open);
chooser.addEventListener("change", async () => {
  const question = _("Open the file in place of the text that you typed?");
  if (box.typed && (await ask(question, _("Open the file"))) === null) chooser.value = "";
  else submit();
});
find("#edit").addEventListener("click", edit);
find("#another").addEventListener("click", async () => {
  const question = _("Clear the text that you typed? It is not saved anywhere.");
  if (box.typed && (await ask(question, _("Clear it"))) === null) return;
  box.clear();
  edit();
});
if (box.opened) submit();
