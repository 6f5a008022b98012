/** Questions that the pages ask of a tournament view. */

/** @import { Match, Player, Tournament } from "../../types/tournament.js" */

/** @param {Match} match */
export function isLive(match) {
  return match.status === "ready" || match.status === "playing";
}

/** @param {Match} match */
export function isOpen(match) {
  return isLive(match) || match.status === "waiting";
}

/** @param {Match} match */
export function isWalkover(match) {
  return match.basis === "walkover" || match.basis === "withdrawal";
}

/** Whether a seat will stay empty. @param {Match} match @param {number} seat */
export function isBye(match, seat) {
  return match.players[seat] === null && !match.awaited[seat];
}

/** The match that a seat's player comes from.
 * @param {Tournament} view @param {Match} match @param {number} seat */
export function feeder(view, match, seat) {
  return view.matches.find((each) => each.fixture === match.feeds[seat]?.fixture);
}

/** The waiting matches that a result now being played can call. @param {Tournament} view */
export function upNext(view) {
  const waiting = view.matches.filter((match) => match.status === "waiting");
  if (view.format === "round-robin") {
    const named = new Set();
    return waiting.filter(({ players: [first, second] }) => {
      return !named.has(first) && !named.has(second) && named.add(first).add(second);
    });
  }
  const near = (/** @type {Match} */ match, /** @type {number} */ seat) => {
    const from = feeder(view, match, seat);
    return match.players[seat] !== null || (match.awaited[seat] && from && isLive(from));
  };
  const known = (/** @type {Match} */ match) => match.players.filter(Boolean).length;
  return waiting
    .filter((match) => match.stage !== "reset" && near(match, 0) && near(match, 1))
    .sort((a, b) => known(b) - known(a));
}

/** The match that a player is called to, or else the next that waits for them.
 * @param {Tournament} view @param {Player} player */
export function nextFor(view, player) {
  if (player.withdrawn) return undefined;
  const theirs = view.matches.filter((each) => isOpen(each) && each.players.includes(player.name));
  return theirs.find(isLive) ?? theirs[0];
}

/** The players in the order of the standings. @param {Tournament} view */
export function ranking(view) {
  const byNumber = new Map(view.players.map((player) => [player.number, player]));
  const ranked = view.standings.flatMap((number) => byNumber.get(number) ?? []);
  if (view.format === "round-robin" || view.status === "over") return ranked;
  return ranked.sort((a, b) => chanceOf(view, b) - chanceOf(view, a));
}

/** @param {Tournament} view @param {Player} player */
export function chanceOf(view, player) {
  // Rounding keeps players with equal chances in one order.
  return Number((view.chances?.[view.players.indexOf(player)] ?? 0).toPrecision(9));
}

/** @param {Tournament} view @param {Match} match */
export function playersOf(view, match) {
  return match.players.flatMap((name) => view.players.filter((player) => player.name === name));
}

/** The matches that only the host's device can play, any that has begun first.
 * @param {Tournament} view */
export function withoutPhones(view) {
  const stuck = view.matches.filter((match) => {
    const people = isLive(match) ? playersOf(view, match).filter((each) => !each.computer) : [];
    return people.length > 0 && people.every((each) => !each.claimed);
  });
  return stuck.sort((a, b) => Number(b.status === "playing") - Number(a.status === "playing"));
}
