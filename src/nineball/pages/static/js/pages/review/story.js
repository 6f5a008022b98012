/** The match as one player lived it: the result, the swing, the dice and their own choices. */

import { chanceInWords } from "../../board/terms.js";
import { find, html, icon, put, write } from "../../lib/dom.js";
import { _, plural } from "../../lib/words.js";
import { prospects, size } from "./figures.js";

/** @import {Frame} from "../../types/match.js" */
/** @import {Review} from "../../types/match.js" */
/** @import {Retry} from "./retry.js" */
/** @import {ShotLines} from "./shot-lines.js" */

/** Below this, in chance of the match or in rounds, luck is not worth a word. */
const SLIGHT = 0.05;
const OUTSIDER = 0.35;

/**
 * @param {Review} review
 * @param {Frame[]} frames
 * @param {number} player
 * @param {ShotLines} lines
 * @param {Retry} retry
 */
export function tellStory(review, frames, player, lines, retry) {
  const last = frames[frames.length - 1];
  write(find("#story-title"), result(review, last, player));
  const mistakes = review.mistakes.filter((mistake) => mistake.player === player);
  /** @type {[string, string | null][]} */
  const story = [
    ["star", balls(review, player)],
    ["chart", swing(review, last, player)],
    ["clover", luck(review, player)],
    ["learn", choices(review, player, mistakes.length)],
  ];
  put(find("#story"), ...story.map(([symbol, text]) => text && html("li", {}, icon(symbol), text)));
  const worst = review.worst[player];
  put(
    find("#worst"),
    worst && html("h3", { class: "eyebrow" }, _("The costliest mistake")),
    worst && html("ol", { class: "shots" }, lines.mistake(worst)),
    worst && html("p", { class: "muted" }, cost(review, worst.cost)),
    worst && retry.buttons(worst),
  );
}

/** @param {Review} review @param {number} lost */
function cost(review, lost) {
  const amount = size(review, lost);
  return review.unit === "match"
    ? _("It costs {amount} percentage points of the chance to win the match.", { amount })
    : _("On average it costs {amount} of a round.", { amount });
}

/** @param {Review} review @param {Frame} last @param {number} player */
function result({ players }, { score, winner, ending, words }, player) {
  // The rounds did not decide such a match, so a score would mislead.
  if (ending && ending !== "race" && ending !== "agreed") return words.result ?? "";
  const [own, theirs] = [score[player], score[1 - player]];
  const values = { name: players[player], score: `${own}–${theirs}` };
  if (winner === player) return _("{name} wins, {score}", values);
  if (winner !== null) return _("{name} loses, {score}", values);
  return ending
    ? _("{name}: {score}, with no winner", values)
    : _("{name}: {score} so far", values);
}

/** @param {Review} review @param {number} player */
function balls({ shots }, player) {
  let [all, run, longest] = [0, 0, 0];
  for (const { shooter, pocketed } of shots) {
    if (shooter !== player) continue;
    all += pocketed.length;
    run += pocketed.length;
    longest = Math.max(longest, run);
    if (!pocketed.length || pocketed.includes(9)) run = 0;
  }
  if (!all) return _("No ball pocketed.");
  const count = plural("{n} ball pocketed.", "{n} balls pocketed.", all);
  return longest < 2 ? count : `${count} ${_("The longest run is {n}.", { n: longest })}`;
}

/** The winner's worst moment, or the loser's best. @param {Review} review @param {Frame} last @param {number} player */
function swing(review, { winner, ending }, player) {
  // A match that was given up or stopped may have ended with its winner still behind.
  if (review.unit !== "match" || winner === null || ending !== "race") return null;
  const chances = review.shots.map((_shot, n) => prospects(review, n, winner));
  const lowest = chances.reduce((least, chance) => Math.min(least, chance));
  const n = chances.indexOf(lowest);
  if (lowest > OUTSIDER || n === 0) return null;
  return winner === player
    ? _("A comeback: after shot {n} the chance to win is only {chance}.", {
        n,
        chance: chanceInWords(lowest),
      })
    : _("So close: after shot {n} the chance to win is {chance}.", {
        n,
        chance: chanceInWords(1 - lowest),
      });
}

/** @param {Review} review @param {number} player */
function luck({ luck, players, shots }, player) {
  if (!shots.length) return null;
  const edge = luck[player] - luck[1 - player];
  if (Math.abs(edge) < SLIGHT) return _("The luck is nearly even.");
  return _("{name} has the better of the dice.", { name: players[edge > 0 ? player : 1 - player] });
}

/** @param {Review} review @param {number} player @param {number} mistakes */
function choices({ shots, players }, player, mistakes) {
  const made = shots
    .filter(({ shooter }) => shooter === player)
    .reduce((sum, shot) => sum + Number(shot.placed !== null) + (shot.choices?.length ?? 0), 0);
  if (!made) return _("No choice comes up for {name}.", { name: players[player] });
  if (!mistakes)
    return plural(
      "{n} choice, and it is the best one.",
      "{n} choices, and each is the best one.",
      made,
    );
  return _("Best choices: {right} of {all}.", { right: made - mistakes, all: made });
}
