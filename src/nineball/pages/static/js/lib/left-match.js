/** On any other page, calling a player back to an online match that this tab has left. */

import { brief } from "../board/terms.js";
import { api } from "./api.js";
import { draft, keepDraft, recall } from "./device.js";
import { button, html, icon, set, write } from "./dom.js";
import { href } from "./navigation.js";
import { arriving, attempt } from "./notices.js";
import { unanswered } from "./safe-retry.js";
import { _ } from "./words.js";

/** @import {View} from "../types/match.js" */

const ASK_EVERY_MS = 4000;
const LONGEST_MS = 3_600_000;
const MOST_MATCHES = 3;

const link = html("a");
const close = set(button(icon("close"), dismiss, "quiet square"), { "aria-label": _("Close") });
const bar = html("div", { id: "left-match", class: "callout", role: "alert" }, link, close);
/** What there is to say of each match. A new `turn` is said again, even if the last was closed.
 * @type {Map<string, {text: string, turn: string}>} */
const calls = new Map();
const dismissed = new Set();
let timer = 0;

/** @returns {{id: string, at: number}[]} */
function left() {
  return draft("left-matches") || [];
}

/** @param {string} id @param {boolean} timed whether its claim timer may run against this device */
export function noteLeft(id, timed) {
  const others = left().filter((each) => each.id !== id && Date.now() - each.at < LONGEST_MS);
  const all = timed ? [{ id, at: Date.now() }, ...others] : others;
  keepDraft("left-matches", all.length ? all.slice(0, MOST_MATCHES) : null);
}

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
  if (!bar.isConnected) document.body.append(arriving(bar));
}

/** @param {View} view @param {number | undefined} player none while a seat has had no answer */
function news({ players, shooter, awaiting, ending, cancelled, words }, player) {
  if (cancelled || players[1] === null || awaiting !== null) return "";
  if (ending) return words.result || "";
  if (player === undefined) return _("Your match may have begun. Tap to finish joining.");
  const name = players[1 - player];
  return shooter === player
    ? _("Your shot. Tap to go back, or {name} can claim the match.", { name })
    : "";
}

/** @param {string} id */
async function askAbout(id) {
  const [path, patience] = [`/api/matches/${id}`, 2 * ASK_EVERY_MS];
  const { key } = recall("match", id) || { key: null };
  const [player] = key ? (await api("GET", `${path}/seats`, { key, patience })).seats : [];
  if (player === undefined && !unanswered(`${path}/seats`) && !unanswered(`${path}/keys`)) {
    calls.delete(id);
    return noteLeft(id, false);
  }
  /** @type {View} */
  const view = await api("GET", path, { patience });
  if (view.ending) noteLeft(id, false);
  calls.set(id, { text: brief(news(view, player), view.players), turn: `${id} ${view.version}` });
}

async function ask() {
  clearTimeout(timer);
  const elsewhere = left().filter(
    ({ id, at }) => location.pathname !== `/m/${id}` && Date.now() - at < LONGEST_MS,
  );
  for (const { id } of document.hidden ? [] : elsewhere) {
    await attempt(
      () => askAbout(id),
      () => {},
    );
  }
  draw();
  if (elsewhere.length) timer = setTimeout(ask, ASK_EVERY_MS);
}

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  calls.clear();
  ask();
});
ask();
