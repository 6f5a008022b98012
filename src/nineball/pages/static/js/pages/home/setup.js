/** The one form that starts every kind of match. */

import { raceInWords } from "../../board/terms.js";
import { draft, keepDraft, prefer, preference } from "../../lib/device.js";
import { find, write } from "../../lib/dom.js";
import { onSubmit } from "../../lib/notices.js";
import { knownPlayers, notePlayer, rivalry } from "../../lib/rivals.js";
import { _, plural } from "../../lib/words.js";
import { chosen, field, form, houseRules, playsUntilOut, request, seatNames } from "./fields.js";
import { offerLevels, showRecords } from "./levels.js";
import { offerNames } from "./names.js";
import { startMatch } from "./start.js";

const dialog = find("#setup", HTMLDialogElement);
const inputs = [...form.querySelectorAll("input")];

export function wireSetup() {
  offerLevels();
  for (const way of document.querySelectorAll(".way")) {
    way.addEventListener("click", () => {
      field("opponent").value = String(way.getAttribute("data-opponent"));
      field("dice").value = String(way.getAttribute("data-dice"));
      open();
    });
  }
  form.addEventListener("input", refresh);
  // A race and playing until one is out exclude each other, and the later choice stands. A tap on
  // the race that is already checked is no `input`.
  form.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.name === "race")) return;
    field("until-out").checked = false;
    refresh();
  });
  const submit = onSubmit(form, start);
  // Enter in a box stands for the first start button that is showing.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (!(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    submit(find(".starts:not([hidden]) .primary", HTMLElement, form));
  });
  dialog.addEventListener("close", () => keepDraft("setup", null));
  restore();
  if (location.hash === "#chalk") offerChalk();
  document.querySelector(".way[data-tapped]")?.dispatchEvent(new Event("click"));
}

/** The lesson and the puzzle lead here: to a match with chalk, by default against the computer. */
function offerChalk() {
  history.replaceState(history.state, "", location.href.split("#")[0]);
  find("[name=rule][value=chalk]", HTMLInputElement).checked = true;
  if (!dialog.open) field("opponent").value = "computer";
  open();
}

/** A reload finds the form as it was, and an older version's two names become players. */
function restore() {
  const names = [preference("name", ""), preference("friend", "")];
  if (!knownPlayers().length) names.filter(Boolean).reverse().forEach(notePlayer);
  [field("first").value, field("second").value] = names;
  /** @type {[string, boolean][] | null} */
  const kept = draft("setup");
  if (kept?.length !== inputs.length) return;
  inputs.forEach((input, n) => {
    [input.value, input.checked] = kept[n];
  });
  open();
}

function open() {
  const real = chosen("dice") === "real";
  const way = real ? "[data-dice=real]" : `[data-opponent=${chosen("opponent")}]`;
  write(find("#setup-title"), find(`.way${way} b`).textContent);
  write(find(".error", HTMLElement, form), "");
  refresh();
  if (!dialog.open) dialog.showModal();
}

function refresh() {
  for (const part of form.querySelectorAll("[data-when]")) {
    const conditions = String(part.getAttribute("data-when")).split(" ");
    const holds = conditions
      .map((condition) => condition.split("="))
      .every(([name, values]) => values.split("|").includes(chosen(name)));
    part.toggleAttribute("hidden", !holds);
  }
  form.classList.toggle("until-out", playsUntilOut());
  find("#chalk-lesson").hidden = !houseRules().includes("chalk");
  const players = seatNames();
  players.forEach(labelSeat);
  offerNames();
  showRecords(players[0]);
  write(find("#rivalry"), chosen("opponent") === "here" ? rivalry({ players }) : "");
  summarise(players);
  keepDraft(
    "setup",
    inputs.map(({ value, checked }) => [value, checked]),
  );
}

/** @param {string} name @param {number} seat */
function labelSeat(name, seat) {
  const own = chosen("own");
  write(find(`[name=breaker][value='${seat}'] + span`), name);
  write(find(`[data-needs='${seat}']`), _("{name} needs", { name }));
  write(
    find(`[data-has='${seat}']`),
    own ? _("{name} starts with", { name }) : _("Items for each player"),
  );
  write(
    find(`[data-lists='${seat}']`),
    own
      ? _("{name}: the items in order, with commas between", { name })
      : _("The items in order, with commas between"),
  );
}

/** What the closed folds say of themselves. @param {string[]} players */
function summarise(players) {
  const house = houseRules().filter((rule) => rule !== "chalk").length;
  const terms = [raceSummary(players), house && plural("{n} house rule", "{n} house rules", house)];
  write(find("#summary"), terms.filter(Boolean).join(" · "));
  write(find("#stakes"), find("[name=forfeits]:checked + span").textContent);
}

/** @param {string[]} players */
function raceSummary([first, second]) {
  if (playsUntilOut()) return _("Until one player is out");
  if (chosen("race") !== "other")
    return raceInWords(chosen("race") === "open" ? null : [chosen("race")]);
  const [a, b] = [chosen("needs-0"), chosen("needs-1")];
  return a === b
    ? raceInWords([a])
    : _("{first} needs {a}, {second} needs {b}", { first, a, second, b });
}

/** @param {FormData} fields */
async function start(fields) {
  const body = request(/** @type {string | null} */ (fields.get("level")));
  const boxes = chosen("opponent") === "here" ? ["second", "first"] : ["first"];
  const working = find(".working", HTMLElement, form);
  write(working, _("Racking the balls…"));
  try {
    await startMatch(body, () => {
      for (const box of boxes) {
        const name = chosen(box).trim();
        prefer(box === "first" ? "name" : "friend", name);
        if (name) notePlayer(name);
      }
    });
  } finally {
    write(working, "");
  }
  dialog.close();
}
