/** Where a bracket's matches go on the page, and how a big one is cut to fit a screen. */

import { isOpen } from "./queries.js";

/** @import { Match, Tournament } from "../../types/tournament.js" */
/** @typedef {{match: Match, column: number, row: number, children: Spot[]}} Spot */
/** @typedef {{spots: Spot[], columns: Match[][], rows: number}} Tree */

/** The winners' side with the final, and any losers' side, each as its rounds.
 * @param {Tournament} view */
export function sides(view) {
  const losing = (/** @type {Match} */ match) => match.stage === "losers";
  const parts = [view.matches.filter((match) => !losing(match)), view.matches.filter(losing)];
  return parts.filter((matches) => matches.length).map(byRound);
}

/** Drop finished rounds from the left until the rest is small enough.
 * @param {Match[][]} rounds @param {number} rows @param {number} [columns]
 * @returns {Match[][]} */
export function trimmed(rounds, rows, columns = Infinity) {
  const tooBig = rounds.length > columns || layOut(rounds.flat()).rows > rows;
  if (rounds.length < 2 || !tooBig || rounds[0].some(isOpen)) return rounds;
  return trimmed(rounds.slice(1), rows, columns);
}

/** A match with none drawn before it takes the next row; any other sits amid those that feed it.
 * @param {Match[]} matches @returns {Tree} */
export function layOut(matches) {
  const columns = byRound(matches);
  /** @type {Spot[]} */
  const spots = [];
  let rows = 0;

  /** @param {Match} match @returns {Spot} */
  function place(match) {
    const children = winnersInto(match, matches).map(place);
    const middle = children.reduce((sum, child) => sum + child.row / children.length, 0);
    const column = columns.findIndex((round) => round.includes(match));
    const spot = { match, column, row: children.length ? middle : rows++, children };
    spots.push(spot);
    return spot;
  }

  for (const root of roots(matches)) place(root);
  return { spots: spots.sort((a, b) => a.column - b.column || a.row - b.row), columns, rows };
}

/** Whole branches, gathered into trees of at most so many rows.
 * @param {Match[]} matches @param {number} rows */
export function cut(matches, rows) {
  /** @type {(match: Match) => Match[]} */
  const branch = (match) => [...winnersInto(match, matches).flatMap(branch), match];
  const inOrder = (/** @type {Match[]} */ some) => matches.filter((each) => some.includes(each));
  /** @type {Match[][]} */
  const parts = [];
  for (const next of roots(matches).map(branch)) {
    const last = parts[parts.length - 1];
    if (last && layOut(inOrder([...last, ...next])).rows <= rows) last.push(...next);
    else parts.push(next);
  }
  return parts.map((part) => layOut(inOrder(part)));
}

/** @param {Match[]} matches */
function byRound(matches) {
  /** @type {Map<string, Match[]>} */
  const rounds = new Map();
  for (const match of matches) {
    const name = `${match.stage} ${match.round}`;
    rounds.set(name, [...(rounds.get(name) || []), match]);
  }
  return [...rounds.values()];
}

/** @param {Match} match @param {Match[]} among */
function winnersInto(match, among) {
  const feeds = match.feeds.flatMap((feed) => (feed && !feed.loser ? feed.fixture : []));
  return among.filter((each) => feeds.includes(each.fixture));
}

/** @param {Match[]} matches */
function roots(matches) {
  const fed = new Set(matches.flatMap((match) => winnersInto(match, matches)));
  return matches.filter((match) => !fed.has(match));
}
