/** The tournament page, for guests and for the host. */

import { find, put, write } from "../../lib/dom.js";
import { morph } from "../../lib/morph.js";
import { download, href, pageId } from "../../lib/navigation.js";
import { attempt, toast } from "../../lib/notices.js";
import { sharePanel } from "../../lib/share.js";
import { _ } from "../../lib/words.js";
import { drawGuest, wireGuest } from "./guest.js";
import { drawHost, wireHost } from "./host.js";
import { showMatch } from "./match-details.js";
import * as panels from "./panels.js";
import { showPlayer } from "./player-details.js";
import { awards, podium } from "./podium.js";
import { Session } from "./session.js";
import { outcome, scoreline, summary } from "./wording.js";

const tabs = find("#tabs");
/** The lists and brackets that the reader has asked to see whole. @type {Set<string>} */
const unfolded = new Set();
/** The match that this phone was at when the host settled it. @type {string | null} */
let settled = null;
const session = new Session(pageId(), draw);

function draw() {
  const { view, me, keys } = session;
  // A place that the host has freed, or taken off the list, is no longer this phone's.
  if (keys.guest && !me?.claimed) checkKeys();
  write(find("h1"), view.title ?? _("Party night"));
  write(find("#terms"), summary(view));
  for (const part of document.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-when")?.includes(view.status));
  }
  morph(find("#podium"), ...(view.status === "over" ? [podium(view), awards(view)] : []));
  if (settled) {
    const match = view.matches.find(({ id, status }) => id === settled && status === "done");
    toast(match ? `${outcome(match)} ${scoreline(match)}` : _("That match has been voided."));
    settled = null;
  }
  drawGuest(session);
  drawHost(session);

  tabs.hidden = view.status === "lobby";
  write(find("[value=bracket] + span"), view.format === "round-robin" ? _("Grid") : _("Bracket"));
  const tab = tabs.hidden ? "lobby" : find(":checked", HTMLInputElement, tabs).value;
  const panel = { lobby: panels.lobby, bracket: panels.draw, players: panels.players }[tab];
  const options = { tappable: true, me: me?.name };
  morph(find("#panel"), ...(panel ?? panels.matches)(view, options, unfolded));
}

async function checkKeys() {
  if (!(await session.keys.check())) return;
  toast(_("This device no longer holds its place."));
  session.redraw();
}

/** Act on what the address brought, and take it out of the address. */
async function arrive() {
  const given = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  const token = given.get("move");
  if (token) await attempt(() => session.send("POST", "keys", { token }, null));
  settled = given.get("settled");
  session.redraw();
  await checkKeys();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || !session.view) return;
  const named = (/** @type {string} */ what) =>
    target.closest(`[data-${what}]`)?.getAttribute(`data-${what}`);
  const { view } = session;
  const match = [...view.matches, ...view.history].find(({ id }) => id === named("match"));
  const player = view.players.find(({ number }) => String(number) === named("player"));
  const list = named("unfold");
  if (match) showMatch(session, match);
  else if (player) showPlayer(session, player);
  else if (named("opens") === "invite")
    put(find("#invite-share"), sharePanel(`/t/${view.id}`, view.code));
  else if (named("download"))
    attempt(() => download(`/api/tournaments/${view.id}/${named("download")}`));
  else if (list) {
    unfolded.add(list);
    session.redraw();
  }
});

tabs.addEventListener("change", () => {
  session.redraw();
  const mine = document.querySelector(".box.mine:not(.done, .bye)");
  mine?.scrollIntoView({ block: "nearest", inline: "center" });
});
addEventListener("hashchange", arrive);
addEventListener("pageshow", () => session.redraw());
document.addEventListener("visibilitychange", () => document.hidden || checkKeys());
for (const link of document.querySelectorAll("[data-link]")) {
  const tv = link.getAttribute("data-link") === "tv";
  link.setAttribute("href", href(tv ? `/t/${session.id}/tv` : `/kit?tournament=${session.id}`));
}
wireGuest(session);
wireHost(session);
arrive();
