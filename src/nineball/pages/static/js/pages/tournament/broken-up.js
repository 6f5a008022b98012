/** Telling the host of a called match that has been put off: it may be on paper. */

import { recall, remember } from "../../lib/device.js";
import { button, html } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { isLive, playersOf, successor } from "./queries.js";

/** @import { Session } from "./session.js" */
/** @import { Match, Tournament } from "../../types/tournament.js" */

/** @typedef {Pick<Match, "players" | "fixture" | "no_phone">} Called */
/** @typedef {{players: Match["players"], arrival: boolean}} Off */
/**
 * What the host's device saw last. It is stored, since the host may be on another page meanwhile.
 * @typedef {object} Seen
 * @property {number} revision
 * @property {number} size how many players there were
 * @property {Called[]} called
 * @property {Off[]} off until its notice is closed, or the match is on again
 */

/** @param {Session} session */
export function brokenUp(session) {
  return putOff(session.view).map((off) =>
    html(
      "section",
      {
        class: "card stack ticket called",
        role: "alert",
        "data-key": pair(off),
        "data-news": true,
      },
      html("p", {}, putOffInWords(off)),
      button(_("Close"), () => {
        dismiss(session.id, off);
        session.redraw();
      }),
    ),
  );
}

/** @param {Off} off */
export function putOffInWords({ players: [first, second], arrival }) {
  const match = _("{first} v {second}", { first, second });
  return arrival
    ? _("{match} is off for now, since a late arrival has taken a bye. Tell them both.", { match })
    : _("{match} is off for now. Tell them both.", { match });
}

/** The matches that the host has yet to hear are off. @param {Tournament} view @returns {Off[]} */
export function putOff(view) {
  const seen = lastSeen(view.id);
  if (seen && seen.revision >= view.revision) return seen.off;
  const still = new Set(view.matches.filter(({ status }) => status !== "waiting").map(pair));
  const all = seen && view.status !== "over" ? [...seen.off, ...calledOff(seen, view)] : [];
  const off = all.filter((each) => !still.has(pair(each)));
  const called = view.matches
    .filter(isLive)
    .map(({ players, fixture, no_phone }) => ({ players, fixture, no_phone }));
  const now = { revision: view.revision, size: view.players.length, called, off };
  remember("tournament", view.id, { calls: now });
  return off;
}

/** @param {string} id @returns {Seen | undefined} */
function lastSeen(id) {
  return recall("tournament", id)?.calls;
}

/** @param {string} id @param {Off} read */
function dismiss(id, read) {
  const seen = lastSeen(id);
  const off = seen?.off.filter((each) => pair(each) !== pair(read));
  if (seen) remember("tournament", id, { calls: { ...seen, off } });
}

/** @param {Seen} seen @param {Tournament} view @returns {Off[]} */
function calledOff(seen, view) {
  const arrival = view.layout === "tree" && view.players.length > seen.size;
  return seen.called
    .filter((called) => arrival || (called.no_phone && isPutOff(view, called)))
    .map(({ players }) => ({ players, arrival }));
}

/** Not if one of the two has left, or has a new name or opponent.
 * @param {Tournament} view @param {Called} called */
function isPutOff(view, called) {
  const here = playersOf(view, called).filter(({ withdrawn }) => !withdrawn);
  return here.length === 2 && (successor(view, called)?.status ?? "waiting") === "waiting";
}

/** @param {Pick<Match, "players">} match */
function pair({ players }) {
  return JSON.stringify(players);
}
