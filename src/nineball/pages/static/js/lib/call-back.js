/** On any other page, calling a player back to an online match that this tab has left. */

import { brief } from "../board/terms.js";
import { api } from "./api.js";
import { recall } from "./device.js";
import { button, html, icon, set, write } from "./dom.js";
import { leftElsewhere, noteLeft } from "./left-match.js";
import { takeUpRematch } from "./matches.js";
import { href } from "./navigation.js";
import { arriving, attempt, frontmost } from "./notices.js";
import { unanswered } from "./safe-retry.js";
import { _ } from "./words.js";

/** @import {View} from "../types/match.js" */
/** @import {Stage} from "./left-match.js" */

const ASK_EVERY_MS = 4000;

const link = html("a");
const close = set(button(icon("close"), dismiss, "quiet square"), { "aria-label": _("Close") });
const bar = html("div", { id: "left-match", class: "callout", role: "alert" }, link, close);
/** What there is to say of each match. A new `turn` is said again, even if the last was closed.
 * @type {Map<string, {text: string, turn: string}>} */
const calls = new Map();
const dismissed = new Set();
/** The matches that have ended while this page was open, so that their result is news. */
const justEnded = new Set();
/** The matches whose rematch has been called off since its player left it. */
const rematchOff = new Set();
/** The version of each match that its player is taken to know. @type {Map<string, number>} */
const known = new Map();
let timer = 0;

function current() {
  return [...calls].find(([, { text, turn }]) => text && !dismissed.has(turn));
}

function dismiss() {
  const call = current();
  if (call) dismissed.add(call[1].turn);
  draw();
}

function draw() {
  const call = current();
  if (!call) return bar.remove();
  write(set(link, { href: href(`/m/${call[0]}`) }), call[1].text);
  const front = frontmost();
  if (bar.parentElement !== front) front.append(arriving(bar));
}

/** Word of a rematch that this device has not gone to, if there is one. @param {View} view */
export function unseenRematch({ id, players, rematch, rematch_by, rematch_accepted }) {
  const kept = recall("match", id);
  if (!kept || !rematch || rematch_by === null || kept.followed === rematch) return "";
  if (kept.wantsRematch) return _("Your match may have begun. Tap to finish joining.");
  return rematch_accepted ? "" : _("{name} offers a rematch.", { name: players[rematch_by] });
}

/** Whether a tap on Rematch or Accept worked, though its page was left with no answer.
 * @param {View} view @param {number | undefined} player */
function hasJoinedRematch({ id, rematch_by, rematch_accepted }, player) {
  const kept = recall("match", id);
  return Boolean(kept && kept.wantsRematch) && (rematch_accepted || rematch_by === player);
}

/** @param {View} view @param {number | undefined} player none while a seat has had no answer */
function news(view, player) {
  const { id, players, awaiting, ending, cancelled, words, undone, stop_offer } = view;
  if (cancelled || players[1] === null || awaiting !== null) return "";
  // A review shows the offer of a rematch itself.
  const offer = location.pathname !== `/m/${id}/review` && unseenRematch(view);
  const off = rematchOff.has(id) && !view.rematch && _("The rematch is off.");
  if (ending) return offer || (justEnded.has(id) && words.result) || off || "";
  if (player === undefined) return _("Your match may have begun. Tap to finish joining.");
  const name = players[1 - player];
  const lines = [
    undone && off,
    undone && undone.by !== player && view.version !== known.get(id) && undone.text,
    stop_offer === 1 - player && _("{name} offers to stop here.", { name }),
    view.shooter === player &&
      (view.claim_barred[1 - player]
        ? _("Your shot. Tap to go back.")
        : _("Your shot. Tap to go back, or {name} can claim the match.", { name })),
  ].filter(Boolean);
  return lines.length || view.shot_count
    ? lines.join(" ")
    : _("Your match has begun. Tap to go back.");
}

/** @param {string} id @param {Stage} stage @returns {Promise<void>} */
async function askAbout(id, stage) {
  const [path, patience] = [`/api/matches/${id}`, 2 * ASK_EVERY_MS];
  const { key, otherKeys } = recall("match", id) || { key: null, otherKeys: [] };
  const seats = key ? (await api("GET", `${path}/seats`, { key, patience })).seats : [];
  const [player] = seats;
  const playsBoth = seats.length + (otherKeys || []).length > 1;
  const taking = unanswered(`${path}/seats`) || unanswered(`${path}/keys`);
  /** @type {View} */
  const view = await api("GET", path, { patience });
  // Before any look at the seat: the first page forgets the key to a rematch that is off.
  if (view.cancelled && view.rematch_of) {
    if (stage === "playing") rematchOff.add(view.rematch_of);
    return watchInstead(id, view.rematch_of, "over");
  }
  if (!view.online || view.tournament || playsBoth || (player === undefined && !taking)) {
    calls.delete(id);
    return noteLeft(id, null);
  }
  if (view.rematch && hasJoinedRematch(view, player)) {
    takeUpRematch(view);
    return watchInstead(id, view.rematch, "playing");
  }
  const now = view.ending ? "over" : "playing";
  if (view.rematch && !unseenRematch(view)) noteLeft(id, null);
  else if (now !== stage) noteLeft(id, now);
  if (now !== stage && view.ending) justEnded.add(id);
  if (!known.has(id)) known.set(id, now === stage ? view.version : -1);
  const turn = `${id} ${view.version} ${view.rematch} ${view.stop_offer}`;
  calls.set(id, { text: brief(news(view, player), view.players), turn });
}

/** Follow a player into a rematch, or out of one, as the match's own page would.
 * @param {string} old @param {string} id @param {Stage} stage */
async function watchInstead(old, id, stage) {
  calls.delete(old);
  noteLeft(old, null);
  if (location.pathname === `/m/${id}`) return;
  const watched = leftElsewhere().find((each) => each.id === id);
  if (!watched) noteLeft(id, stage);
  await askAbout(id, watched ? watched.stage : stage);
}

async function ask() {
  clearTimeout(timer);
  const elsewhere = leftElsewhere();
  for (const { id, stage } of document.hidden ? [] : elsewhere) {
    await attempt(
      () => askAbout(id, stage),
      () => {},
    );
  }
  draw();
  if (elsewhere.length) timer = setTimeout(ask, ASK_EVERY_MS);
}

/** Begin afresh, as a page must that comes out of the browser's cache. */
export function callBack() {
  calls.clear();
  justEnded.clear();
  rematchOff.clear();
  known.clear();
  draw();
  ask();
}
