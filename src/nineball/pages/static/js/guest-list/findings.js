/** Who was found on a guest list, and all that the host should know about the rest. */

import { button, html } from "../lib/dom.js";
import { _, plural } from "../lib/words.js";

/** @typedef {import("../types/guests.js").GuestList} GuestList */

const MOST_LISTED = 8;

/**
 * @param {GuestList} list
 * @param {(name: string) => void} addAnyway takes someone who was left out
 */
export function findings(list, addAnyway) {
  const { names, duplicates, refused, unconfirmed, skipped } = list;
  const again = Object.entries(duplicates).map(([name, spellings]) =>
    spellings.every((spelling) => spelling === name)
      ? _("{name} is on the list again, and counts once.", { name })
      : _("{name} is on the list again, as {again}, and counts once.", {
          name,
          again: few([...new Set(spellings)]).join(", "),
        }),
  );
  const faulty = refused.map(
    ({ line, text, detail }) =>
      `${_("Line {line}, “{text}”, is left out.", { line, text })} ${detail}`,
  );
  return [
    isGuess(list) &&
      html("p", { class: "notice guess" }, _("This is a guess. Check that these are your guests.")),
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
    leftOut(list, addAnyway),
    ...[...few(again), ...few(faulty)].map((text) => html("p", { class: "notice small" }, text)),
    unconfirmed.length > 0 &&
      aside(
        _("On the list, but not confirmed: {names}", {
          names: unconfirmed.map(({ name }) => name).join(", "),
        }),
      ),
    skipped.length > 0 &&
      aside(_("Not taken as names: {lines}", { lines: few(skipped).join(" · ") })),
  ];
}

/** All that `findings` tells beyond the names, each as a text to compare.
 * @param {GuestList} list */
export function notesOn(list) {
  const notes = [
    ...(isGuess(list) ? [["guess", list.names]] : []),
    ...Object.entries(list.duplicates).map((each) => ["again", each]),
    ...list.refused.map(({ text }) => ["refused", text]),
    ...list.left_out.map(({ name }) => ["left out", name]),
    ...list.unconfirmed.map(({ name }) => ["unconfirmed", name]),
    // A plain heading is not worth a second tap.
    ...list.skipped.slice(list.sure && list.heading ? 1 : 0).map((text) => ["skipped", text]),
  ];
  return notes.map((note) => JSON.stringify(note));
}

/** @param {GuestList} list */
function isGuess({ sure, names }) {
  return !sure && names.length > 0;
}

/** @param {GuestList} list @param {(name: string) => void} addAnyway */
function leftOut({ left_out: people }, addAnyway) {
  if (!people.length) return null;
  const title = plural(
    "{n} person is not coming, and is left out",
    "{n} people are not coming, and are left out",
    people.length,
  );
  const rows = people.map(({ name, said }) =>
    html(
      "div",
      { class: "left-out" },
      html("span", {}, name, html("small", {}, said)),
      button(_("Add anyway"), () => addAnyway(name)),
    ),
  );
  return html("div", { class: "notice stack" }, html("b", {}, title), ...rows);
}

/** @param {string} text */
function aside(text) {
  return html("p", { class: "muted small" }, text);
}

/** The first of many, and then how many more there are. @param {string[]} texts */
function few(texts) {
  const more = texts.length - MOST_LISTED;
  return more > 1 ? [...texts.slice(0, MOST_LISTED), `… (+${more})`] : texts;
}
