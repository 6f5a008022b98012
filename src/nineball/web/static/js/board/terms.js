/** A match's terms in words. */

import { _ } from "../lib/words.js";

/** @import {View} from "../types.js" */

/** @param {(number | string)[] | null} race */
export function raceInWords(race) {
  if (!race) return _("Open-ended match");
  return _("Race to {race}", { race: [...new Set(race)].join(":") });
}

/** @param {string[]} rules */
export function rulesInWords(rules) {
  return rules.length
    ? _("House rules: {rules}", { rules: rules.join(", ") })
    : _("Standard rules");
}

/** @param {View} view */
export function termsInWords({ race, rules, breaks, dice, forfeits }) {
  const terms = [
    raceInWords(race),
    rulesInWords(rules),
    breaks === "winner" && _("Winner breaks"),
    breaks === "loser" && _("Loser breaks"),
    dice === "real" && _("Real dice"),
    forfeits && _("Forfeits"),
  ];
  return terms.filter(Boolean).join(" · ");
}
