/** Winner stays on: names and one tap, and the first match is on. */

import { listForm } from "../../guest-list/form.js";
import { find, html, put } from "../../lib/dom.js";
import { onSubmit } from "../../lib/notices.js";
import { knownPlayers, notePlayer } from "../../lib/rivals.js";
import { drafted } from "../tournament-setup/draft.js";
import { readTerms, wireFields } from "../tournament-setup/fields.js";
import { offerSeasons, openTournament } from "../tournament-setup/opening.js";

const MOST_OFFERED = 12;

const form = find("#setup", HTMLFormElement);
const box = find("[name=list]", HTMLTextAreaElement, form);
const { sent } = drafted(form, "winner-stays");
const names = listForm(form);
const chips = knownPlayers().slice(0, MOST_OFFERED).map(chip);
// Above the box, where its growing preview cannot move them from under a finger.
form.prepend(put(find("#known"), ...chips));
wireFields(form);
offerSeasons(form);
box.addEventListener("input", markChips);
markChips();
if (!chips.length) box.focus();

function lines() {
  return box.value
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A tap puts a name on the list, and another takes it off. @param {string} name */
function chip(name) {
  const element = html("button", { type: "button", class: "button chip" }, name);
  element.addEventListener("click", () => {
    const others = lines().filter((line) => line !== name);
    const listed = lines().includes(name) ? others : [...others, name];
    box.value = listed.map((line) => `${line}\n`).join("");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return element;
}

function markChips() {
  for (const each of chips) {
    each.setAttribute("aria-pressed", String(lines().includes(each.textContent ?? "")));
  }
}

onSubmit(form, async (fields) => {
  const players = await names();
  if (!players) return;
  await openTournament({ ...readTerms(form), players }, String(fields.get("season")), () => {
    for (const name of [...players].reverse()) notePlayer(name);
    sent();
  });
});
