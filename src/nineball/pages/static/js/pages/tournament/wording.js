/** A tournament's codes, in words. */

import { LEVELS, raceInWords } from "../../board/terms.js";
import { _, language, percent, plural } from "../../lib/words.js";
import {
  chanceOf,
  feeder,
  hasGrid,
  isBye,
  isLastSeries,
  isLive,
  isOpen,
  isWalkover,
  leaver,
  longestHeadStart,
  stillIn,
} from "./queries.js";

/** @import { Match, Player, Tournament } from "../../types/tournament.js" */

/** @param {Tournament} view */
export function titleOf(view) {
  return view.title || (view.layout === "queue" ? view.format_name : _("Party night"));
}

/** The terms, for the `#terms` line, whose template lists the house rules' titles.
 * @param {Tournament} view */
export function summary(view) {
  const listed = document.querySelector("[data-rule-titles]");
  const titles = JSON.parse((listed && listed.getAttribute("data-rule-titles")) || "{}");
  const each = view.matches_each;
  const whole = (/** @type {string} */ text) => text.replace(/ /g, "\u00a0");
  const minutes = view.status === "lobby" && view.time_limit; // later, the countdown says it
  return [
    titleOf(view) !== view.format_name && view.format_name,
    each && plural("{n} match each", "{n} matches each", each),
    whole(raceInWords([view.race])),
    minutes && whole(_("{minutes} min", { minutes })),
    whole(plural("{n} player", "{n} players", view.players.length)),
    ...view.rules.map((rule) => titles[rule]),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** What is at stake, which a guest must see before joining. @param {Tournament} view */
export function stakes({ forfeits }) {
  if (!forfeits) return "";
  const items = forfeits.items.length ? forfeits.items.join(", ") : forfeits.count;
  return [
    `${_("Forfeits: {items}", { items })}.`,
    forfeits.giver === "winner"
      ? _("The winner of each round gives up a forfeit.")
      : _("The loser of each round gives up a forfeit."),
    _("Whoever has none left leaves the queue."),
    forfeits.clothing && _("For consenting adults. Anyone may stop at any time."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Tournament} view @param {{stage: string, round: number}} match */
export function roundTitle(view, { stage, round }) {
  const found = view.rounds.find((each) => each.stage === stage && each.round === round);
  return found ? found.title : "";
}

/** A round robin's rounds are not played in turn.
 * @param {Tournament} view @param {Match} match */
export function whereAndWhen(view, match) {
  const inTurn = view.layout === "tree" || view.matches_each !== null;
  return [inTurn && roundTitle(view, match), tableOf(view, match)].filter(Boolean).join(" · ");
}

/** One table needs no number. @param {Tournament} view @param {Match} match */
export function tableOf(view, { table }) {
  return Number(view.tables) > 1 && table ? _("Table {n}", { n: table }) : "";
}

/** @param {Tournament} view @param {Match} match */
export function occasion(view, match) {
  const race = match.race && raceInWords(match.race);
  return [whereAndWhen(view, match), race].filter(Boolean).join(" · ");
}

/** Who is in a seat, or may come to it.
 * @param {Tournament} view @param {Match} match @param {number} seat */
export function seatName(view, match, seat) {
  const [name, feed, from] = [match.players[seat], match.feeds[seat], feeder(view, match, seat)];
  if (name !== null) return name;
  if (isBye(match, seat)) return _("bye");
  const [first, second] = from ? from.players : [];
  if (!feed || !first || !second) return _("to be decided");
  return feed.loser
    ? _("loser of {first}–{second}", { first, second })
    : _("{first} or {second}", { first, second });
}

/** @param {Tournament} view @param {Match} match */
export function versus(view, match) {
  const [first, second] = [0, 1].map((seat) => seatName(view, match, seat));
  return _("{first} v {second}", { first, second });
}

/** A player's score in a finished match, marked if they gave it up.
 * @param {Match} match @param {number} seat */
export function seatScore(match, seat) {
  const won = match.players[seat] === match.winner;
  if (isWalkover(match)) return won ? _("w/o") : "";
  const rounds = match.score ? String(match.score[seat]) : "";
  return gaveUp(match) && !won ? `${rounds} ${_("ret.")}` : rounds;
}

/** @param {Match} match */
export function gaveUp(match) {
  return match.basis === "resigned" || match.basis === "abandoned";
}

/** @param {Tournament} view @param {Match} match */
export function remark(view, match) {
  const gone = leaver(view, match);
  return gone ? _("{name} has withdrawn", { name: gone.name }) : match.note;
}

/** The score, or what stands in for one. @param {Match} match */
export function scoreline(match) {
  if (isWalkover(match)) return _("w/o");
  if (match.score) return match.score.join("–");
  return match.status === "playing" ? "0–0" : _("v");
}

/** @param {Match} match */
export function outcome(match) {
  const name = match.winner;
  if (match.status === "bye") return _("{name} has a bye.", { name });
  if (isLive(match)) return match.status === "playing" ? _("In play") : _("Ready to play");
  if (match.status === "waiting") {
    return match.players.every(Boolean) ? _("Waiting for its turn") : _("Waiting for its players");
  }
  if (!name) return _("The match ends with no winner.");
  const values = { name, loser: match.players[1 - match.players.indexOf(name)] };
  if (!match.counts && match.basis === "withdrawal") {
    return _("{loser} has left, and this match does not count.", values);
  }
  if (isWalkover(match)) return _("{name} wins by walkover.", values);
  if (match.basis === "entered") return _("{name} wins. The host entered the score.", values);
  if (match.basis === "resigned") return _("{loser} resigns, so {name} wins.", values);
  if (match.basis === "abandoned") return _("{loser} stops playing, so {name} wins.", values);
  return _("{name} wins.", values);
}

/** The tie-break that decided a place. The first, wins, needs no remark.
 * @param {Tournament} view @param {Player} player */
export function decidedBy(view, { decided_by: code, decided_by_label: test }) {
  return test && code !== view.tie_breaks[0] ? tieBreak(test) : null;
}

/** @param {string} test a tie-break's name */
export function tieBreak(test) {
  return _("Tie-break: {test}", { test: test[0].toLowerCase() + test.slice(1) });
}

/** A player's chance of the title: never rounded to a certainty, nor finer than it is known.
 * @param {Tournament} view @param {Player} player */
export function odds(view, player) {
  const chance = chanceOf(view, player);
  if (chance === 0 && !stillIn(view, player)) return "–";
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

/** How to read the standings. @param {Tournament} view */
export function footnote(view) {
  const forecast = view.status === "playing" && view.chances;
  const method = forecast && _("Chance of the title: {method}.", { method: oddsMethod(view) });
  return [view.ranking, method, forecast && view.chances_note].filter(Boolean).join(" ");
}

/** What is worth knowing about a player beside their name.
 * @param {Tournament} view @param {Player} player */
export function notes(view, player) {
  const left = player.forfeits_left;
  // The race may have been shortened since the head start was given.
  const handicap = Math.min(player.handicap, longestHeadStart(view));
  return [
    player.withdrawn && (player.dropped ? _("withdrawn, results dropped") : _("withdrawn")),
    player.computer && _("computer: {level}", { level: LEVELS[player.computer].toLowerCase() }),
    handicap < player.handicap
      ? _("head start: {given}, cut to {n} by the race", { given: player.handicap, n: handicap })
      : handicap > 0 && _("head start: {n}", { n: handicap }),
    handicap < 0 && _("extra rounds: {n}", { n: -handicap }),
    left !== null && _("forfeits left: {n}", { n: left }),
  ].filter((note) => typeof note === "string");
}

/** @param {number} minutes */
export function duration(minutes) {
  const rounded = minutes < 20 ? minutes : 5 * Math.round(minutes / 5);
  if (rounded < 100) return _("{minutes} min", { minutes: rounded });
  const hours = _("{hours} h", { hours: Math.floor(rounded / 60) });
  return rounded % 60 ? `${hours} ${_("{minutes} min", { minutes: rounded % 60 })}` : hours;
}

/** What leaving costs at the end of an evening, or "" while it costs no more than usual.
 * @param {Tournament} view @param {Player[]} leavers */
export function lateLeaving(view, leavers) {
  if (view.status === "over") return _("The tournament is over.");
  const live = view.matches.filter(isLive);
  const theirs = live.filter(({ players }) => leavers.some(({ name }) => players.includes(name)));
  if (!view.time_up) return endedByLeaving(view, leavers);
  if (!theirs.length) return "";
  if (theirs.length === live.length) {
    return _("Time is up and this is the last match, so the evening ends here.");
  }
  return view.layout === "queue" ? _("Time is up, so no other match will be called.") : "";
}

/** @param {Tournament} view @param {Player[]} leavers */
function endedByLeaving(view, leavers) {
  const leaves = (/** @type {string | null} */ name) => leavers.some((each) => each.name === name);
  const left = view.players.filter((each) => stillIn(view, each) && !leaves(each.name));
  const ends = _("No other match is left, so the evening ends here.");
  if (view.layout === "queue" && view.forfeits) {
    if (left.length > 1 || !view.players.some(({ out }) => out)) {
      return _(
        "The evening waits for nobody: it ends when forfeits leave one player in the queue.",
      );
    }
    return `${ends} ${_("As it stands, {name} takes the title.", { name: view.leader })}`;
  }
  const last =
    view.layout === "tree"
      ? left.length < 2
      : (hasGrid(view) || isLastSeries(view)) &&
        view.matches.filter(isOpen).every(({ players }) => players.some(leaves));
  if (!last) return "";
  if (view.layout !== "tree" || left.length) return ends;
  return `${ends} ${_("The title goes to the best of those who are out, by lot if they are level.")}`;
}

/** @param {"host" | "guest" | null} role the one that this device has lost */
export function lossInWords(role) {
  if (role === "host") return _("Hosting has moved to another device.");
  return role ? _("This device no longer holds its place.") : "";
}
