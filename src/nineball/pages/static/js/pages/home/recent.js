/**
 * The matches, tournaments and seasons that this device holds a key to. The list is drawn from
 * what the device remembers, so it needs no answer; answers only bring it up to date.
 */

import { brief } from "../../board/terms.js";
import { api, eraseStored } from "../../lib/api.js";
import { unseenRematch } from "../../lib/call-back.js";
import { forget, recall, recent } from "../../lib/device.js";
import { button, find, html, icon, put, set } from "../../lib/dom.js";
import { WATCHED_MS } from "../../lib/left-match.js";
import { href } from "../../lib/navigation.js";
import { ask, attempt } from "../../lib/notices.js";
import { noteMatch } from "../../lib/rivals.js";
import { unansweredPaths } from "../../lib/safe-retry.js";
import { _, language } from "../../lib/words.js";

/** @import {Kept, Kind} from "../../lib/device.js" */
/** @import {View} from "../../types/match.js" */

const AT_FIRST = 4;
const MORE = 20;
const MOST_KEPT = 300;
const MOST_RESULTS = 3000;
const EVENTS = {
  season: { path: "/s/", symbol: "calendar", untitled: _("Season") },
  tournament: { path: "/t/", symbol: "trophy", untitled: _("Tournament") },
};
/** @type {Record<string, typeof EVENTS.season>} */
const BY_ROUTE = {
  matches: { path: "/m/", symbol: "die", untitled: _("A match") },
  seasons: EVENTS.season,
  tournaments: EVENTS.tournament,
};
const ASKS_FOR_A_PLACE = /^\/api\/(matches|seasons|tournaments)\/([^/]+)\/(?:seats|guests|keys)$/;

const WATCH_MS = 5000;

let count = AT_FIRST;
let watching = 0;
/** The online matches, which may change while this page is open. @type {Map<string, View>} */
const online = new Map();

/** @param {() => void} onChange called when a result has come in or been removed */
export function showRecent(onChange) {
  for (const { id } of matches(false).slice(MOST_KEPT)) forget("match", id);
  for (const { id } of recent("result").slice(MOST_RESULTS)) forget("result", id);
  const redraw = () => {
    draw(redraw, () => showRecent(onChange));
    onChange();
  };
  redraw();
  for (const record of matches().slice(0, count)) refresh(record, redraw);
  clearInterval(watching);
  watching = setInterval(() => {
    for (const record of document.hidden ? [] : matches().slice(0, count)) {
      const view = online.get(record.id);
      const watchedFor = view ? WATCHED_MS[view.ending ? "over" : "playing"] : 0;
      if (Date.now() - record.seen < watchedFor) refresh(record, redraw);
    }
  }, WATCH_MS);
}

/** @param {Pick<View, "players">} view */
export function matchTitle({ players }) {
  const [first, second] = players;
  return brief(second ? _("{first} v {second}", { first, second }) : String(first), players);
}

/** Those still to be played come first, however old they are. */
function matches(keyed = true) {
  const rank = (/** @type {Kept} */ record) => Number(isOver(record) || !record.key);
  return recent("match")
    .filter(({ key }) => key || !keyed)
    .sort((a, b) => rank(a) - rank(b));
}

/** @param {Kept} record */
function isOver({ id, over }) {
  const known = recall("result", id);
  return Boolean(known ? known.state.ending : over);
}

/** @param {Kept} record @param {() => void} redraw */
async function refresh({ id, seen }, redraw) {
  // After a failure the key is kept: the server may only have been started on another database.
  const view = await attempt(
    () => api("GET", `/api/matches/${id}`),
    () => {},
  );
  if (!view || !recall("match", id)) return;
  if (view.cancelled) {
    forget("match", id);
    forget("result", id);
  }
  const before = online.get(id);
  if (before && before.revision >= view.revision) return;
  if (view.online) online.set(id, view);
  const news = view.cancelled || noteMatch(view, seen);
  if (news || progress(before) !== progress(online.get(id))) redraw();
}

/** What an online match waits for, if anything. @param {View | undefined} view */
function progress(view) {
  if (!view) return "";
  const { players, shooter, awaiting } = view;
  if (view.ending) return brief(unseenRematch(view), players);
  if (players[1] === null || awaiting !== null || shooter === null)
    return _("Waiting for an opponent");
  return brief(_("{name} shoots.", { name: players[shooter] }), players);
}

/** @param {() => void} redraw @param {() => void} reload */
function draw(redraw, reload) {
  const kinds = [
    recent("season").map((record) => eventRow("season", record, redraw)),
    recent("tournament").map((record) => eventRow("tournament", record, redraw)),
  ];
  const mine = matches();
  const rows = [
    ...unansweredRows([...mine, ...recent("season"), ...recent("tournament")]),
    ...kinds.flatMap((each) => each.slice(0, count / 2)),
    ...mine.slice(0, count).map((record) => matchRow(record, redraw)),
  ];
  const showMore = () => {
    count += MORE;
    reload();
  };
  const hasMore = mine.length > count || kinds.some((each) => each.length > count / 2);
  const more = hasMore && html("li", { class: "more" }, button(_("Show more"), showMore, "quiet"));
  find("#recent").hidden = !rows.length;
  put(find("#recent ul"), ...rows, more);
}

/** A place may be this device's though no answer said so, and its link may work no more.
 * Its page asks again. @param {Kept[]} listed */
function unansweredRows(listed) {
  const ids = new Set(listed.map(({ id }) => id));
  return unansweredPaths().flatMap((asked) => {
    const [, route, id] = ASKS_FOR_A_PLACE.exec(asked) ?? [];
    if (!id || ids.has(id)) return [];
    ids.add(id);
    const { path, symbol, untitled } = BY_ROUTE[route];
    const mark = html("b", { class: "tally on" }, icon(symbol));
    return html("li", {}, link(path + id, mark, untitled, [_("Tap to finish joining")]));
  });
}

/** @param {Kept} record @param {() => void} redraw */
function matchRow(record, redraw) {
  const { id, seen } = record;
  const known = recall("result", id);
  const over = isOver(record);
  const title = known ? matchTitle(known.state) : _("A match");
  const mark = html(
    "b",
    { class: `tally ${over ? "" : "on"}` },
    known ? known.state.score.join("–") : icon("die"),
  );
  const notes = [
    date(known ? known.at : seen),
    progress(online.get(id)) || (known && standing(known.state)),
  ];
  const question = over
    ? _("Remove “{title}” from this device? It stops counting in your record.", { title })
    : _("Remove “{title}” from this device? You cannot play on in it from here.", { title });
  return row(`/m/${id}`, mark, title, notes, () => remove("match", id, question, redraw));
}

/** @param {View} state */
function standing({ players, winner, ending }) {
  if (winner !== null) return brief(_("Winner: {name}", { name: players[winner] }), players);
  if (ending) return _("No winner");
  return players[1] === null ? _("Waiting for an opponent") : _("Not finished");
}

/** @param {keyof typeof EVENTS} kind @param {Kept} record @param {() => void} redraw */
function eventRow(kind, { id, seen, ...record }, redraw) {
  const { path, symbol, untitled } = EVENTS[kind];
  const title = record.title || untitled;
  const mark = html("b", { class: "tally" }, icon(symbol));
  const question = _(
    "Remove “{title}” from this device? You cannot run it or play in it from here.",
    { title },
  );
  // Two events of one day may have the same title.
  const time = new Date(seen).toLocaleTimeString(language, { hour: "numeric", minute: "2-digit" });
  return row(path + id, mark, title, [date(seen), time], () => remove(kind, id, question, redraw));
}

/** @param {Kind} kind @param {string} id @param {string} question @param {() => void} redraw */
async function remove(kind, id, question, redraw) {
  if ((await ask(question, _("Remove"))) === null) return;
  await attempt(async () => {
    await eraseStored(id);
    forget(kind, id);
    forget("result", id);
    redraw();
  });
}

/** @param {number} time */
function date(time) {
  const day = new Date(time);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString(language, { day: "numeric", month: "short", year });
}

/**
 * @param {string} path
 * @param {HTMLElement} mark
 * @param {string} title
 * @param {(string | null)[]} notes
 * @param {() => unknown} onRemove
 */
function row(path, mark, title, notes, onRemove) {
  const bin = set(button(icon("bin"), onRemove, "quiet square"), {
    "aria-label": _("Remove “{title}”", { title }),
  });
  return html("li", {}, link(path, mark, title, notes), bin);
}

/** @param {string} path @param {HTMLElement} mark @param {string} title @param {(string | null)[]} notes */
function link(path, mark, title, notes) {
  const small = html("small", {}, notes.filter(Boolean).join(" · "));
  const text = html("span", {}, html("b", {}, title), small);
  return html("a", { href: href(path), class: "resume" }, mark, text);
}
