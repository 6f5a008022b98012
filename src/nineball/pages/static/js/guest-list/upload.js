/** A guest list from a file: what is sent, how it joins other names, and what outlasts a reload. */

import { draft, keepDraft } from "../lib/device.js";
import { language } from "../lib/words.js";

/** @typedef {import("../types/guests.js").GuestList} GuestList */

/** A contacts file goes without its photos, which are most of its size. @param {File} file */
export async function slimmed(file) {
  if (!/\.vcf$/i.test(file.name)) return file;
  const text = await file.text();
  const smaller = text.replace(/^PHOTO[;:].*(?:\r?\n[ \t].*)*\r?\n/gim, "");
  return smaller === text ? file : new Blob([smaller]);
}

/** A file's list after the names that were there. Its table and switches are the file's.
 * @param {GuestList} earlier @param {GuestList} file @returns {GuestList} */
export function joined(earlier, file) {
  const names = [...earlier.names];
  const known = new Map(names.map((name) => [name.toLowerCase(), name]));
  const duplicates = new Map(Object.entries({ ...earlier.duplicates, ...file.duplicates }));
  for (const name of file.names) {
    const first = known.get(name.toLowerCase());
    if (first) duplicates.set(first, [...(duplicates.get(first) ?? []), name]);
    else names.push(name);
  }
  return {
    ...file,
    names,
    duplicates: Object.fromEntries(duplicates),
    sure: earlier.sure && file.sure,
    refused: [...earlier.refused, ...file.refused],
    skipped: [...file.skipped, ...earlier.skipped],
    left_out: [...earlier.left_out, ...file.left_out],
    unconfirmed: [...earlier.unconfirmed, ...file.unconfirmed],
  };
}

const draftName = () => `upload:${location.pathname}`;

/** The file itself does not outlast a reload, so neither do the ways to read it differently.
 * @param {GuestList | null} list */
export function keepUploaded(list) {
  keepDraft(draftName(), list && { ...list, table: null, heading: null, by_line: null, language });
}

/** The list, with its notes, whose names these are. @param {string} text @returns {GuestList | null} */
export function uploadedAs(text) {
  const kept = draft(draftName());
  if (!text || kept?.names.join("\n") !== text) return null;
  // The reasons for a refusal came in words, and cannot be put into another language here.
  for (const each of kept.language === language ? [] : kept.refused) each.detail = "";
  return kept;
}
