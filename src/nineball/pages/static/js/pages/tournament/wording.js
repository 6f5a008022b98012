/** A tournament's codes, in words. */

import { LEVELS, raceInWords } from "../../board/terms.js";
import { _, language, percent, plural } from "../../lib/words.js";
import { chanceOf, feeder, isBye, isLive, isWalkover, nextFor } from "./queries.js";

/** @import { Match, Player, Tournament } from "../../types/tournament.js" */

/** @param {string} format */
export function formatName(format) {
  if (format === "knockout") return _("Knockout");
  return format === "double" ? _("Double elimination") : _("Round robin");
}

/** @param {Tournament} view */
export function titleOf(view) {
  return view.title || _("Party night");
}

/** @param {Tournament} view */
export function summary(view) {
  return [
    formatName(view.format),
    _("Race to {race}", { race: view.race }),
    plural("{n} player", "{n} players", view.players.length),
    ...view.rules,
  ].join(" · ");
}

/** @param {Tournament} view @param {{stage: string, round: number}} match */
export function roundTitle(view, { stage, round }) {
  return view.rounds.find((each) => each.stage === stage && each.round === round)?.title ?? "";
}

/** The round, where it means something, and the race. @param {Tournament} view @param {Match} match */
export function occasion(view, match) {
  const race = match.race && raceInWords(match.race);
  return [match.stage !== "group" && roundTitle(view, match), race].filter(Boolean).join(" · ");
}

/** Who is in a seat, or may come to it.
 * @param {Tournament} view @param {Match} match @param {number} seat */
export function seatName(view, match, seat) {
  if (isBye(match, seat)) return _("bye");
  const [first, second] = feeder(view, match, seat)?.players ?? [];
  const either =
    first &&
    second &&
    (match.feeds[seat]?.loser
      ? _("loser of {first}–{second}", { first, second })
      : _("{first} or {second}", { first, second }));
  return match.players[seat] ?? (either || _("to be decided"));
}

/** @param {Tournament} view @param {Match} match */
export function versus(view, match) {
  const [first, second] = [0, 1].map((seat) => seatName(view, match, seat));
  return _("{first} v {second}", { first, second });
}

/** The score, or what stands in for one. @param {Match} match */
export function scoreline(match) {
  if (isWalkover(match)) return _("w/o");
  return match.score?.join("–") ?? (match.status === "playing" ? "0–0" : _("v"));
}

/** @param {Match} match */
export function outcome(match) {
  const name = match.winner;
  if (match.status === "bye") return _("{name} goes through on a bye.", { name });
  if (isLive(match)) return match.score ? _("In play") : _("Ready to play");
  if (match.status === "waiting") return _("Waiting for its players");
  if (!name) return _("Both players are absent.");
  if (isWalkover(match)) return _("{name} wins by walkover.", { name });
  if (match.basis === "entered") return _("{name} wins. The host entered the score.", { name });
  return _("{name} wins.", { name });
}

/** @param {string} code */
function tieBreak(code) {
  /** @type {Record<string, string>} */
  const names = {
    wins: _("Wins"),
    "head-to-head": _("Head to head"),
    "round-difference": _("Round difference"),
    "rounds-won": _("Rounds won"),
    lot: _("The lot"),
  };
  return names[code];
}

/** The tie-break that decided a place. Wins need no remark. @param {Player} player */
export function decidedBy({ decided_by: code }) {
  if (!code || code === "wins") return null;
  return _("decided by: {test}", { test: tieBreak(code).toLowerCase() });
}

/** @param {Tournament} view */
export function tieBreakOrder(view) {
  const order = view.tie_breaks.map((code) => tieBreak(code).toLowerCase()).join(", ");
  return _("Places go by: {order}.", { order });
}

/** A player's chance of the title: never rounded to a certainty, nor finer than it is known.
 * @param {Tournament} view @param {Player} player */
export function odds(view, player) {
  const chance = chanceOf(view, player);
  if (chance === 0 && !nextFor(view, player)) return "–";
  const places = view.trials || chance >= 0.0995 ? 0 : 1;
  const least = 0.01 / 10 ** places;
  if (chance < least) return `<${percent(least, places)}`;
  return chance > 0.99 ? `>${percent(0.99)}` : percent(chance, places);
}

/** @param {Tournament} view */
export function oddsMethod(view) {
  if (!view.trials) return _("exact");
  return _("simulated, {trials} runs", { trials: view.trials.toLocaleString(language) });
}

/** What is worth knowing about a player beside their name. @param {Player} player */
export function notes(player) {
  const { handicap } = player;
  return [
    player.withdrawn && _("withdrawn"),
    player.computer && _("computer: {level}", { level: LEVELS[player.computer].toLowerCase() }),
    handicap > 0 && _("head start: {n}", { n: handicap }),
    handicap < 0 && _("extra rounds: {n}", { n: -handicap }),
  ].filter((note) => typeof note === "string");
}

/** @param {number} minutes */
export function duration(minutes) {
  const rounded = minutes < 20 ? minutes : 5 * Math.round(minutes / 5);
  if (rounded < 100) return _("{minutes} min", { minutes: rounded });
  const hours = _("{hours} h", { hours: Math.floor(rounded / 60) });
  return rounded % 60 ? `${hours} ${_("{minutes} min", { minutes: rounded % 60 })}` : hours;
}
