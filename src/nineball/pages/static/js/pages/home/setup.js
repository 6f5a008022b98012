/** The one form that starts every kind of match. */

import { raceInWords } from "../../board/terms.js";
import { api } from "../../lib/api.js";
import { prefer, preference } from "../../lib/device.js";
import { find, write } from "../../lib/dom.js";
import { enter } from "../../lib/matches.js";
import { onSubmit } from "../../lib/notices.js";
import { _, plural } from "../../lib/words.js";

const dialog = find("#setup", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);

/** A named field, or group of radio buttons. @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/** A name as typed, or the one that its box suggests. @param {string} name */
function nameIn(name) {
  return field(name).value.trim() || field(name).placeholder;
}

function race() {
  return field("race").value || field("other-race").value.trim() || "2";
}

/** Show the parts that the choices so far call for: `data-when="field=this|that"`. */
function refresh() {
  for (const part of form.querySelectorAll("[data-when]")) {
    const [name, values] = String(part.getAttribute("data-when")).split("=");
    const hidden = !values.split("|").includes(field(name).value);
    part.toggleAttribute("hidden", hidden);
    // A hidden box must not hold the form up, nor a hidden button be the one that Enter presses.
    if (part instanceof HTMLFieldSetElement) part.disabled = hidden;
  }
  const opponent = field("opponent").value;
  const second = { here: nameIn("second"), computer: _("Computer"), online: _("Opponent") };
  write(find("[name=breaker][value='0'] + span"), nameIn("first"));
  write(find("[name=breaker][value='1'] + span"), Reflect.get(second, opponent));
  const house = new FormData(form).getAll("rule").length;
  const summary = [
    raceInWords(race() === "open" ? null : race().split(":")),
    house && plural("{n} house rule", "{n} house rules", house),
    field("forfeits").value && _("Forfeits"),
  ];
  write(find("#summary"), summary.filter(Boolean).join(" · "));
}

function forfeits() {
  const items = field("items")
    .value.split(",")
    .map((item) => item.trim())
    .filter(Boolean);
  const kinds = {
    count: { count: Number(field("count").value) },
    items: { items },
    clothing: { preset: "clothing" },
  };
  const chosen = Reflect.get(kinds, field("forfeits").value);
  return chosen && { ...chosen, giver: field("giver").value };
}

/** @param {FormData} fields */
async function start(fields) {
  const opponent = field("opponent").value;
  const body = {
    players: opponent === "here" ? [nameIn("first"), nameIn("second")] : [nameIn("first")],
    computer: opponent === "computer" ? fields.get("level") : undefined,
    dice: field("dice").value,
    race: race(),
    rules: fields.getAll("rule"),
    breaker: field("breaker").value ? Number(field("breaker").value) : undefined,
    breaks: field("breaks").value,
    forfeits: forfeits(),
    coach: field("coach").checked,
  };
  const { key, ...view } = await api("POST", "/api/matches", { body });
  prefer("name", field("first").value.trim());
  if (opponent === "here") prefer("friend", field("second").value.trim());
  await enter(view, key);
  location.assign(`/m/${view.id}`);
  // The form stays busy while the page leaves, so a second tap opens no second match.
  await new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
  dialog.close();
}

export function wireSetup() {
  field("first").value = preference("name", "");
  field("second").value = preference("friend", "");
  for (const way of document.querySelectorAll(".way")) {
    way.addEventListener("click", () => {
      field("opponent").value = String(way.getAttribute("data-opponent"));
      field("dice").value = String(way.getAttribute("data-dice"));
      write(find("#setup-title"), find("b", HTMLElement, way).textContent);
      write(find(".error", HTMLElement, form), "");
      refresh();
      dialog.showModal();
    });
  }
  form.addEventListener("input", refresh);
  // Enter in a box stands for the first start button that is showing.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    form.requestSubmit(find(".starts:not([hidden]) .primary", HTMLElement, form));
  });
  onSubmit(form, start);
}
