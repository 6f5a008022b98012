/** Questions that the pages ask of a tournament view. */

/** @import { Match, Player, Tournament } from "../../types/tournament.js" */

/** @param {Match} match */
export function isLive(match) {
  return match.status === "ready" || match.status === "playing";
}

/** Whether it is being played, or has a result other than by a withdrawal. @param {Match} match */
export function hasBegun({ status, basis }) {
  return status === "playing" || (basis !== null && basis !== "withdrawal");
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

/** Whether everyone meets everyone, so that the results make a grid. @param {Tournament} view */
export function hasGrid(view) {
  return view.layout === "table" && view.matches_each === null;
}

/** The match that a seat's player comes from.
 * @param {Tournament} view @param {Match} match @param {number} seat */
export function feeder(view, match, seat) {
  const feed = match.feeds[seat];
  return feed ? view.matches.find((each) => each.fixture === feed.fixture) : undefined;
}

/** Who has withdrawn from a waiting match. It becomes a walkover once its other player is known.
 * @param {Tournament} view @param {Match} match */
export function leaver(view, { status, players }) {
  if (status !== "waiting" || players.every((name) => name === null)) return undefined;
  return view.players.find(({ withdrawn, name }) => withdrawn && players.includes(name));
}

/** The matches that get the next free tables, then those that a result now being played can call.
 * @param {Tournament} view */
export function upNext(view) {
  const waiting = view.matches.filter(
    (match) => match.status === "waiting" && !leaver(view, match),
  );
  const first = waiting.filter((match) => match.next);
  if (hasGrid(view) && view.tables === null) {
    const named = new Set();
    return waiting.filter(({ players: [one, other] }) => {
      return !named.has(one) && !named.has(other) && named.add(one).add(other);
    });
  }
  if (view.layout !== "tree") return first;
  const near = (/** @type {Match} */ match, /** @type {number} */ seat) => {
    const from = feeder(view, match, seat);
    return match.players[seat] !== null || (match.awaited[seat] && from && isLive(from));
  };
  const known = (/** @type {Match} */ match) => match.players.filter(Boolean).length;
  const later = waiting
    .filter((match) => !match.next && match.stage !== "reset" && near(match, 0) && near(match, 1))
    .sort((a, b) => known(b) - known(a));
  return [...first, ...later];
}

/** The match that a player is called to, or else the next that waits for them.
 * @param {Tournament} view @param {Player} player */
export function nextFor(view, player) {
  if (player.withdrawn) return undefined;
  const theirs = view.matches.filter((each) => isOpen(each) && each.players.includes(player.name));
  return theirs.find(isLive) || theirs.find((match) => match.next) || theirs[0];
}

/** Whether a player may yet be called. Only a tree has all its matches drawn from the start.
 * @param {Tournament} view @param {Player} player */
export function stillIn(view, player) {
  if (view.status !== "playing" || player.withdrawn || player.out) return false;
  if (nextFor(view, player)) return true;
  if (view.matches_each === null) return view.layout === "queue";
  // A late arrival plays whoever has the bye.
  return !isLastSeries(view) || sitsOut(view, player);
}

/** The number of the Swiss series that was drawn last. @param {Tournament} view */
function series({ rounds }) {
  return rounds.length ? rounds[rounds.length - 1].round : 0;
}

/** @param {Tournament} view */
export function isLastSeries(view) {
  return series(view) === view.matches_each;
}

/** Whether a player has the bye in the Swiss series under way.
 * @param {Tournament} view @param {Player} player */
export function sitsOut(view, { name }) {
  const now = series(view);
  return (
    view.matches_each !== null &&
    view.matches.some(
      (each) => each.status === "bye" && each.round === now && each.players.includes(name),
    )
  );
}

/** @param {Tournament} view @param {Pick<Match, "players">} match */
export function playersOf(view, match) {
  return match.players.flatMap((name) => view.players.filter((player) => player.name === name));
}

/** @param {Tournament} view @param {number[]} numbers */
export function numbered(view, numbers) {
  const byNumber = new Map(view.players.map((player) => [player.number, player]));
  return numbers.flatMap((number) => byNumber.get(number) || []);
}

/** The matches that only the host's device can play, any that has begun first.
 * @param {Tournament} view */
export function withoutPhones(view) {
  const begun = (/** @type {Match} */ match) => Number(match.status === "playing");
  return view.matches.filter((match) => match.no_phone).sort((a, b) => begun(b) - begun(a));
}

/** What now stands in the place of a match that a correction may have replaced.
 * @param {Tournament} view @param {Pick<Match, "fixture">} match */
export function successor(view, match) {
  return view.matches.find(({ fixture }) => fixture === match.fixture);
}

/** The players in the order of the standings. @param {Tournament} view */
export function ranking(view) {
  const ranked = numbered(view, view.standings);
  if (view.layout !== "tree" || view.status === "over") return ranked;
  const alive = (/** @type {Player} */ player) => Number(stillIn(view, player));
  return ranked.sort((a, b) => alive(b) - alive(a));
}

/** @param {Tournament} view @param {Player} player */
export function chanceOf(view, player) {
  const chance = view.chances ? view.chances[view.players.indexOf(player)] : 0;
  // Without this, a chance of one in eight is now 12% and now 13%, by its last binary digit.
  return Number(chance.toPrecision(9));
}

/** Whether the match has ended or stopped in the tournament alone, so that its own page would wait
 * for ever or show a false result. @param {Match | undefined} match */
export function overruled(match) {
  return !match || match.status === "waiting" || match.basis === "entered" || isWalkover(match);
}

/** Whether an early leaver's results are dropped. @param {Tournament} view */
export function dropsLeavers(view) {
  return hasGrid(view) && view.leavers === "drop";
}

/** Every player must win at least one round. @param {Tournament} view */
export function longestHeadStart({ race, final_race, losers_race }) {
  return Math.max(race, final_race || 0, losers_race || 0) - 1;
}
