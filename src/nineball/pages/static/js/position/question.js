/** A position put as a question: keep, re-roll, or which face to place? The answer follows. */

import { Die } from "../board/die.js";
import { button, html, icon, put, set } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { choiceInWords, valueBars } from "./values.js";

/** @import {Choice} from "./values.js" */
/** @import {Question} from "../types/match.js" */

const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/**
 * @param {Question} question
 * @param {{chosen?: Choice, onAnswer?: (choice: Choice) => void}} [options] `chosen` is an answer
 *   given earlier
 */
export function pose(question, { chosen, onAnswer } = {}) {
  const controls = html("div", { class: "stack" });
  const element = html("div", { class: "position stack" }, ...situation(question), controls);

  /** @param {Choice} choice */
  function answer(choice) {
    const result = explanation(question, choice);
    put(controls, ...roll(question), result);
    result.focus({ preventScroll: true });
    result.scrollIntoView({ block: "nearest" });
    onAnswer?.(choice);
  }

  if (chosen !== undefined) put(controls, ...roll(question), explanation(question, chosen));
  else if (question.dice) put(controls, ...keepOrReroll(question, answer));
  else put(controls, ...whichFace(question, answer));
  return element;
}

/** @param {Question} question */
function situation({ table, hits, chalk, fouls, rules }) {
  const label = _("Balls on the table: {balls}", { balls: table.join(", ") });
  const balls = table.map((ball) => html("span", { class: "ball", "data-ball": ball }));
  const facts = [
    hits.length > 0 && fact(_("Hits"), [...hits].sort().join(" ")),
    chalk && fact(_("Your chalk"), ...cubes(chalk[0])),
    chalk && fact(_("Opponent’s chalk"), ...cubes(chalk[1])),
    rules.includes("three-fouls") && fact(_("Fouls: yours, theirs"), fouls.join(", ")),
  ];
  return [
    html("p", { class: "on-felt", role: "img", "aria-label": label }, ...balls),
    html("dl", { class: "facts" }, ...facts),
  ];
}

/** @param {string} term @param {(Node | string)[]} value */
function fact(term, ...value) {
  return html("div", {}, html("dt", {}, term), html("dd", {}, ...value));
}

/** @param {number} count */
function cubes(count) {
  return [String(count), ...Array.from({ length: count }, () => icon("chalk"))];
}

/** The dice, and what they would do. @param {Question} question @param {(choice: Choice) => void} [onPick] */
function roll(question, onPick) {
  const { dice, hits, placed, rerollable, kept } = question;
  if (!dice || !kept) return [];
  const drawn = dice.map((face, place) => {
    const isPlaced = place === 0 && placed !== null;
    const die = new Die();
    die.show(
      face,
      isPlaced ? "placed" : "",
      isPlaced ? _("placed") : hits.includes(face) ? _("hit") : "",
    );
    if (!onPick || !rerollable.includes(place)) {
      return html("span", { role: "img", "aria-label": String(face) }, die.element);
    }
    const pick = button(die.element, () => onPick(place));
    return set(pick, { "aria-label": choiceInWords(question, place), "data-die": place });
  });
  return [
    html("div", { class: "rolled" }, ...drawn),
    html("p", { class: "if-kept", "data-outcome": kept.outcome }, kept.text),
  ];
}

/** @param {Question} question @param {(choice: Choice) => void} answer */
function keepOrReroll(question, answer) {
  return [
    html("h3", {}, _("Tap a die to re-roll it for 1 chalk, or keep the roll.")),
    ...roll(question, answer),
    button(choiceInWords(question, null), () => answer(null), "big"),
  ];
}

/** @param {Question} question @param {(choice: Choice) => void} answer */
function whichFace(question, answer) {
  const keys = FACES.map((face) =>
    set(
      button(String(face), () => answer(face)),
      { "aria-label": choiceInWords(question, face) },
    ),
  );
  return [
    html("h3", {}, _("Your opponent has fouled. Which face do you place?")),
    html("div", { class: "faces" }, ...keys),
  ];
}

/** @param {Question} question @param {Choice} choice */
function explanation(question, choice) {
  const right = question.best.includes(choice);
  const tied = right && question.best.length > 1;
  // The first reason names one of the best choices as the best.
  const reasons = question.reason
    .slice(tied ? 1 : 0)
    .filter((each) => each !== question.kept?.text);
  const praise = tied
    ? _("Yes, that is one of the best choices.")
    : _("Yes, that is the best choice.");
  const verdict = right ? praise : _("There is a better choice.");
  return html(
    "div",
    { class: "answer stack", tabindex: -1, "data-right": String(right) },
    html("h3", {}, icon(right ? "check" : "close"), verdict),
    html("ul", { class: "reasons" }, ...reasons.map((sentence) => html("li", {}, sentence))),
    html("p", { class: "eyebrow" }, _("Chance to win the round")),
    valueBars(question, choice),
  );
}
