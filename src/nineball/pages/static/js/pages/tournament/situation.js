/** Where a guest stands, as a headline and a line under it. */

import { _, plural } from "../../lib/words.js";
import {
  hasGrid,
  isBye,
  isLastSeries,
  isLive,
  nextFor,
  playersOf,
  sitsOut,
  stillIn,
} from "./queries.js";
import { occasion, seatName } from "./wording.js";

/** @import { Match, Player, Tournament } from "../../types/tournament.js" */

const MOST_NAMES = 4;

/** @param {Tournament} view @param {Player} me @param {boolean} hosts @returns {[string, string]} */
export function situation(view, me, hosts) {
  if (view.status === "lobby") {
    return [_("You are in!"), _("Keep this page open. It will take you to your first match.")];
  }
  if (view.champion === me.name) return [_("You are the champion!"), ""];
  const place = me.place && _("Your final place: {place}", { place: me.place });
  if (view.status === "over") return [place || _("You have withdrawn."), _("Thanks for playing!")];
  if (me.out) return [_("You have no forfeits left."), _("Thanks for playing!")];
  if (me.withdrawn) {
    if (view.layout === "queue") return [_("You are out of the queue."), ""];
    const back = hosts ? _("Back again? Tap your name.") : _("Back again? Ask the host.");
    return [_("You have withdrawn."), back];
  }
  const match = nextFor(view, me);
  if (match && isLive(match)) return called(view, me, match);
  if (!stillIn(view, me) || view.time_up) {
    const played = view.time_up
      ? _("Time is up, so you have no more matches.")
      : _("You have played all your matches.");
    return [(view.layout === "tree" && place) || played, _("Tap any match to watch it.")];
  }
  if (sitsOut(view, me) && isLastSeries(view)) {
    const unless = _("This is the last series, so you get a match only if someone else arrives.");
    return [_("You have a bye."), unless];
  }
  const [headline, detail] = waiting(view, me, match);
  return [headline, `${detail} ${_("This page will call you when it is time.")}`.trim()];
}

/** @param {Tournament} view @param {Player} me @param {Match} match @returns {[string, string]} */
function called(view, me, match) {
  const [{ name, claimed, computer }] = playersOf(view, match).filter((each) => each !== me);
  const shared = _("{name} has no phone here, so you both play on this one.", { name });
  return [
    _("Your opponent: {name}", { name }),
    `${occasion(view, match)}.${claimed || computer ? "" : ` ${shared}`}`,
  ];
}

/** @param {Tournament} view @param {Player} me @param {Match | undefined} match */
function waiting(view, me, match) {
  if (view.queue && !match) {
    const ahead = view.queue.indexOf(me.number);
    if (ahead < 0) return [_("You hold the table."), ""];
    if (!ahead) return [_("You are next!"), ""];
    return [plural("{n} player is ahead of you.", "{n} players are ahead of you.", ahead), ""];
  }
  if (sitsOut(view, me)) return [_("You have a bye."), ""];
  if (!match) return [_("Waiting for the other matches"), ""];
  const seat = 1 - match.players.indexOf(me.name);
  if (isBye(match, seat)) return [_("You have a bye."), ""];
  if (hasGrid(view) && !match.next) {
    const names = stillToPlay(view, me);
    return [
      _("Next: whoever is free first"),
      _("Still to play: {names}.", { names }).replace("….", "…"),
    ];
  }
  return [_("Next: {name}", { name: seatName(view, match, seat) }), `${occasion(view, match)}.`];
}

/** @param {Tournament} view @param {Player} me */
function stillToPlay(view, me) {
  const names = view.matches
    .filter((each) => each.status === "waiting" && each.players.includes(me.name))
    .map(({ players }) => players.find((name) => name !== me.name));
  return names.slice(0, MOST_NAMES).join(", ") + (names.length > MOST_NAMES ? ", …" : "");
}
