/** Reading the form for a new match. */

import { COMPUTERS } from "../../board/computers.js";
import { Problem } from "../../lib/api.js";
import { find } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

export const form = find("#setup form", HTMLFormElement);

/** A named field, or group of radio buttons. @param {string} name */
export function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/** A field's value; an unticked box has none. @param {string} name */
export function chosen(name) {
  return field(name).type === "checkbox" && !field(name).checked ? "" : field(name).value;
}

/** A name as typed, or the one that its box suggests. @param {string} name */
export function nameIn(name) {
  return field(name).value.trim() || field(name).placeholder;
}

/** What the form calls the two players. */
export function seatNames() {
  const second = { here: nameIn("second"), computer: _("Computer"), online: _("Opponent") };
  return [nameIn("first"), String(Reflect.get(second, chosen("opponent")))];
}

export function playsUntilOut() {
  return Boolean(chosen("forfeits") && chosen("until-out"));
}

export function houseRules() {
  return new FormData(form).getAll("rule").filter(Boolean).map(String);
}

/**
 * The body of `POST /api/matches`. Only the fields that are in use are read, and so checked.
 * @param {string | null} level the computer's
 * @throws {Problem}
 */
export function request(level) {
  const opponent = chosen("opponent");
  return {
    players: opponent === "here" ? [nameIn("first"), nameIn("second")] : [nameIn("first")],
    computer: opponent === "computer" ? level : undefined,
    computer_name: opponent === "computer" && level ? COMPUTERS[level].name : undefined,
    dice: chosen("dice"),
    race: race(),
    rules: houseRules(),
    breaker: chosen("breaker") ? Number(chosen("breaker")) : undefined,
    breaks: chosen("breaks"),
    forfeits: forfeits(),
    coach: Boolean(chosen("coach")),
  };
}

function race() {
  if (playsUntilOut()) return "forfeits";
  if (chosen("race") !== "other") return chosen("race");
  const complaint = (/** @type {number} */ most) =>
    _("The rounds to win are a whole number from 1 to {most}.", { most });
  return [0, 1].map((seat) => whole(`needs-${seat}`, complaint)).join(":");
}

function forfeits() {
  const giver = chosen("giver");
  /** @template T @param {(seat: number) => T} read */
  const each = (read) => (chosen("own") ? [read(0), read(1)] : read(0));
  const complaint = (/** @type {number} */ most) =>
    _("The number of forfeits is a whole number from 1 to {most}.", { most });
  switch (chosen("forfeits")) {
    case "count":
      return { count: each((seat) => whole(`count-${seat}`, complaint)), giver };
    case "items":
      return { items: each((seat) => list(`items-${seat}`)), giver };
    case "clothing":
      return { preset: "clothing", giver };
    default:
      return undefined;
  }
}

/** @param {string} name @param {(most: number) => string} complaint */
function whole(name, complaint) {
  const text = chosen(name).trim();
  const most = Number(field(name).dataset.most);
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw refusal(name, complaint(most));
}

/** @param {string} name */
function list(name) {
  const items = chosen(name)
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter(Boolean);
  const most = Number(field(name).dataset.most);
  const longest = field("first").maxLength;
  if (!items.length || items.length > most) {
    throw refusal(name, _("List from 1 to {most} forfeits, with commas between.", { most }));
  }
  if (items.some((item) => [...item].length > longest)) {
    throw refusal(
      name,
      _("A forfeit can have at most {most} characters. Put commas between forfeits.", {
        most: longest,
      }),
    );
  }
  return items;
}

/** Bring the field at fault into view, even from a closed fold. @param {string} name @param {string} sentence */
function refusal(name, sentence) {
  const box = field(name);
  box.closest("details")?.setAttribute("open", "");
  box.setAttribute("aria-invalid", "true");
  box.addEventListener("input", () => box.removeAttribute("aria-invalid"), { once: true });
  box.focus();
  return new Problem(422, "bad-field", sentence);
}
