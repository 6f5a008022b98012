/** What each choice in a position is worth, as bars. */

import { chanceInWords } from "../board/terms.js";
import { html, icon } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/** @import {Question} from "../types/match.js" */

/** A face to place, the place of a die to re-roll, or null to keep. @typedef {number | null} Choice */

/**
 * The shooter's chances of the round.
 * @typedef {Pick<Question, "dice" | "keep" | "rerolls" | "best"> & {faces?: number[] | null}} Values
 */

/** @param {Values} values @param {Choice} choice */
export function choiceInWords({ dice }, choice) {
  if (choice === null) return _("Keep the roll");
  return dice
    ? _("Re-roll the {face}", { face: dice[choice] })
    : _("Place the {face}", { face: choice });
}

/** The choices from the best down. @param {Values} values @param {Choice} chosen */
export function valueBars(values, chosen) {
  /** @type {Map<string, {chance: number, best: boolean, made: boolean}>} */
  const rows = new Map();
  /** Two dice that show the same face are one choice. @param {number | null} chance @param {Choice} choice */
  const add = (chance, choice) => {
    if (chance === null) return;
    const words = choiceInWords(values, choice);
    const made = choice === chosen || Boolean(rows.get(words)?.made);
    rows.set(words, { chance, best: values.best.includes(choice), made });
  };
  add(values.keep, null);
  (values.rerolls ?? values.faces ?? []).forEach(add);
  const sorted = [...rows].sort(([, a], [, b]) => b.chance - a.chance);
  return html("ol", { class: "values" }, ...sorted.map(([words, row]) => bar(words, row)));
}

/** @param {string} words @param {{chance: number, best: boolean, made: boolean}} row */
function bar(words, { chance, best, made }) {
  const tags = [best && _("best"), made && _("chosen")].filter(Boolean).join(", ");
  const item = html(
    "li",
    { "data-best": best, "data-chosen": made },
    (best || made) && icon(best ? "check" : "close"),
    html("span", {}, words, " ", html("small", {}, tags)),
    html("b", {}, chanceInWords(chance, 1)),
  );
  item.style.setProperty("--share", `${100 * chance}%`);
  return item;
}
