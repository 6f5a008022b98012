/** Between a set-up form's controls and the settings that the API takes. */

/** @import { Tournament } from "../../types/tournament.js" */

const WORDS = ["format", "dice", "seeding", "breaks", "title"];
const NUMBERS = ["race", "final_race", "losers_race", "matches_each", "tables"];

/** Offer only the fields that the choices call for. One that is hidden cannot block the form.
 * @param {HTMLFormElement} form */
export function offerFields(form) {
  const chosen = [...form.querySelectorAll("[data-gives]:checked")];
  const given = chosen.flatMap((each) => String(each.getAttribute("data-gives")).split(" "));
  for (const group of form.querySelectorAll("fieldset")) {
    const needs = group.dataset.needs?.split(" ");
    if (needs) group.hidden = group.disabled = !needs.some((word) => given.includes(word));
  }
}

/** @param {HTMLFormElement} form */
export function wireFields(form) {
  form.addEventListener("input", () => offerFields(form));
  // A browser cannot point at a wrong value inside a closed fold.
  const unfold = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest("details")?.setAttribute("open", "");
  form.addEventListener("invalid", unfold, true);
  offerFields(form);
}

/** @param {HTMLFormElement} form @returns {Record<string, any>} */
export function readTerms(form) {
  const fields = new FormData(form);
  const given = (/** @type {string} */ name) => Boolean(fields.get(name));
  return {
    ...Object.fromEntries(WORDS.filter(given).map((name) => [name, fields.get(name)])),
    ...Object.fromEntries(NUMBERS.filter(given).map((name) => [name, Number(fields.get(name))])),
    rules: [...fields.getAll("rules"), ...(fields.get("game") === "chalk" ? ["chalk"] : [])],
    forfeits: readForfeits(fields),
    // A form that already asks for the minutes at hand has a switch in place of a second box.
    time_limit: Number(fields.get(given("timed") ? "minutes" : "time_limit")) || undefined,
    // Sent while hidden too, so that it still stands if the lobby changes to a round robin.
    leavers: form.querySelector("[name=leavers]:checked")?.getAttribute("value"),
  };
}

/** @param {FormData} fields */
function readForfeits(fields) {
  const giver = fields.get("giver");
  switch (fields.get("stake")) {
    case "count":
      return { count: Number(fields.get("count")), giver };
    case "items": {
      const items = String(fields.get("items")).split(",");
      return { items: items.map((item) => item.trim()).filter(Boolean), giver };
    }
    case "clothing":
      return { preset: "clothing", giver };
    default:
      return undefined;
  }
}

/** @param {HTMLFormElement} form @param {Tournament} view */
export function showTerms(form, view) {
  const { forfeits, rules, leavers, time_limit: minutes } = view;
  const listed = forfeits?.clothing ? "clothing" : forfeits?.items.length ? "items" : "count";
  setFields(form, {
    ...Object.fromEntries([...WORDS, ...NUMBERS].map((name) => [name, Reflect.get(view, name)])),
    rules,
    leavers,
    timed: minutes && "on",
    ...(minutes && { minutes }),
    game: rules.includes("chalk") ? "chalk" : "classic",
    stake: forfeits ? listed : "none",
    ...(forfeits && { count: forfeits.count, giver: forfeits.giver }),
    ...(listed === "items" && { items: forfeits?.items.join(", ") }),
  });
}

/** @param {HTMLFormElement} form @param {Record<string, any>} values */
export function setFields(form, values) {
  for (const input of form.querySelectorAll("input")) {
    if (!(input.name in values)) continue;
    const value = values[input.name];
    if (input.type === "radio" || input.type === "checkbox") {
      input.checked = [value].flat().includes(input.value);
    } else input.value = value ?? "";
  }
  offerFields(form);
}
