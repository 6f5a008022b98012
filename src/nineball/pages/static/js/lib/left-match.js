/** On any other page, calling a player back to the online match that this tab has left. */

import { brief } from "../board/terms.js";
import { api } from "./api.js";
import { draft, keepDraft, recall } from "./device.js";
import { button, html, icon, set, write } from "./dom.js";
import { href } from "./navigation.js";
import { arriving, attempt } from "./notices.js";
import { _ } from "./words.js";

/** @import {View} from "../types/match.js" */

const ASK_EVERY_MS = 4000;
const LONGEST_MS = 3_600_000;

const link = html("a");
const close = set(button(icon("close"), dismiss, "quiet square"), { "aria-label": _("Close") });
const bar = html("div", { class: "left-match", role: "alert" }, link, close);
let dismissed = "";
let timer = 0;

function dismiss() {
  dismissed = String(link.textContent);
  bar.remove();
}

/** @param {View} view @param {number} player */
function news({ players, shooter, awaiting, ending, cancelled, words }, player) {
  if (cancelled || players[1] === null || awaiting !== null) return "";
  if (ending) return words.result || "";
  if (shooter !== player) return "";
  const name = players[1 - player];
  return _("Your shot. Tap to go back, or {name} can soon claim the match.", { name });
}

async function ask() {
  clearTimeout(timer);
  /** @type {{id: string, player: number, at: number} | null} */
  const left = draft("left-match");
  if (!left || Date.now() - left.at > LONGEST_MS || !recall("match", left.id)) {
    return bar.remove();
  }
  timer = setTimeout(ask, ASK_EVERY_MS);
  if (document.hidden) return;
  /** @type {View | undefined} */
  const view = await attempt(
    () => api("GET", `/api/matches/${left.id}`, { patience: 2 * ASK_EVERY_MS }),
    () => {},
  );
  if (!view || !draft("left-match")) return;
  if (view.ending) {
    keepDraft("left-match", null);
    clearTimeout(timer);
  }
  const text = brief(news(view, left.player), view.players);
  if (!text || text === dismissed) return bar.remove();
  write(set(link, { href: href(`/m/${left.id}`) }), text);
  if (!bar.isConnected) document.body.append(arriving(bar));
}

addEventListener("pageshow", ({ persisted }) => persisted && ask());
ask();
