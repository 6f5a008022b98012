/** A match's terms, and its players' names, in words that fit the board. */

import { _, percent } from "../lib/words.js";
import { COMPUTERS } from "./computers.js";

/** @import {View} from "../types/match.js" */

/** The computer's levels, as players know them. @type {Record<string, string>} */
export const LEVELS = Object.fromEntries(
  Object.entries(COMPUTERS).map(([key, { level }]) => [key, level]),
);

/** @param {(number | string)[] | null} race */
export function raceInWords(race) {
  if (!race) return _("Open-ended match");
  return _("Race to {race}", { race: [...new Set(race)].join(":") });
}

/** Whoever is invited must see the stakes before sitting down. @param {View} view */
export function termsInWords({ words, breaks, dice, forfeits }) {
  const terms = [
    words.race,
    words.rules,
    breaks === "winner" && _("Winner breaks"),
    breaks === "loser" && _("Loser breaks"),
    dice === "real" && _("Real dice"),
    forfeits && forfeitsInWords(forfeits),
    words.forfeits,
  ];
  return terms.flatMap((term) => (term ? term.replace(/\.$/, "") : [])).join(" · ");
}

/** @param {NonNullable<View["forfeits"]>} forfeits */
function forfeitsInWords({ counts, lists, clothing }) {
  if (clothing) return _("Forfeits: clothing, for consenting adults only");
  const each = lists.map((items, player) => items.join(", ") || String(counts[player]));
  return _("Forfeits: {items}", { items: [...new Set(each)].join(" / ") });
}

/** A chance in a match still open, which is never shown as a certainty.
 * @param {number} chance
 * @param {number} [places]
 */
export function chanceInWords(chance, places = 0) {
  const least = 10 ** (-2 - places);
  if (chance < least) return `<${percent(least, places)}`;
  return chance > 1 - least ? `>${percent(1 - least, places)}` : percent(chance, places);
}

const LONGEST_NAME = 18;

/**
 * A sentence with long names shortened, unless two would then be alike, so that a small screen
 * has room for the verb.
 * @param {string} sentence
 * @param {(string | null)[]} players
 */
export function brief(sentence, players) {
  const names = players.flatMap((name) => name || []).sort((a, b) => b.length - a.length);
  return names.reduce((text, name, n) => {
    const short = shortened(name);
    if (short === name || names.some((other, m) => m !== n && standsFor(short, other))) return text;
    // An initial's full stop also ends a sentence.
    const whole = short.endsWith(".") ? text.split(`${name}.`).join(name) : text;
    return whole.split(name).join(short);
  }, sentence);
}

/** Whether a short form could stand for this name. @param {string} short @param {string} name */
function standsFor(short, name) {
  const [first, initial] = short.slice(0, -1).split("\u00a0");
  if (!initial) return name.startsWith(first);
  const [given, ...rest] = name.split(" ");
  return given === first && rest.some((word) => word.startsWith(initial));
}

/** A long name as its first word and an initial, or failing that its first letters.
 * @param {string} name */
function shortened(name) {
  const fits = (/** @type {string} */ text) => [...text].length <= LONGEST_NAME;
  if (fits(name)) return name;
  const [first, ...rest] = name.split(" ");
  const [initial] = (rest.pop() || "").match(/^\p{Lu}/u) || [];
  const short = `${first}\u00a0${initial}.`;
  if (initial && fits(short)) return short;
  const letters = [...name].slice(0, LONGEST_NAME - 3);
  return `${letters.join("").trimEnd()}…`;
}

/** The score to headline: none if it did not decide the match.
 * @param {{ending: string | null, score: number[]}} match
 */
export function finalScore({ ending, score }) {
  return ending === "race" || ending === "agreed" ? score.join(" – ") : "";
}
