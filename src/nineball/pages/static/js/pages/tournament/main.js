/** The tournament page, for guests and for the host. */

import { find, put, write } from "../../lib/dom.js";
import { morph } from "../../lib/morph.js";
import { attempt, toast } from "../../lib/notices.js";
import { sharePanel } from "../../lib/share.js";
import { _ } from "../../lib/words.js";
import { drawGuest, wireGuest } from "./guest.js";
import { drawHost, wireHost } from "./host.js";
import { showMatch } from "./match-details.js";
import * as panels from "./panels.js";
import { showPlayer } from "./player-details.js";
import { awards, podium } from "./podium.js";
import { Evening } from "./session.js";
import { outcome, scoreline, summary } from "./wording.js";

const page = find("#evening");
const tabs = find("#tabs");
/** The lists and brackets that the reader has asked to see whole. @type {Set<string>} */
const unfolded = new Set();
/** The fixture that this phone was at when the host settled it. @type {string | null} */
let settled = null;
const evening = new Evening(page.dataset.tournament ?? "", draw);

function draw() {
  const { view, me, keys } = evening;
  // A place that the host has freed, or taken off the list, is no longer this phone's.
  if (keys.guest && !me?.claimed) checkKeys();
  write(find("h1"), view.title ?? _("Party night"));
  write(find("#terms"), summary(view));
  for (const part of document.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-when")?.includes(view.status));
  }
  morph(find("#podium"), ...(view.status === "over" ? [podium(view), awards(view)] : []));
  if (settled) {
    const match = view.matches.find(
      ({ fixture, status }) => fixture === settled && status === "done",
    );
    toast(match ? `${outcome(match)} ${scoreline(match)}` : _("That match has been voided."));
    settled = null;
  }
  drawGuest(evening);
  drawHost(evening);

  tabs.hidden = view.status === "lobby";
  write(find("[value=bracket] + span"), view.format === "round-robin" ? _("Grid") : _("Bracket"));
  const tab = tabs.hidden ? "lobby" : find(":checked", HTMLInputElement, tabs).value;
  const panel = { lobby: panels.lobby, bracket: panels.draw, players: panels.players }[tab];
  const options = { tappable: true, me: me?.name };
  morph(find("#panel"), ...(panel ?? panels.matches)(view, options, unfolded));
}

async function checkKeys() {
  if (!(await evening.keys.check())) return;
  toast(_("This device no longer holds its place."));
  evening.redraw();
}

/** Act on what the address brought, and take it out of the address. */
async function arrive() {
  const given = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  const token = given.get("move");
  if (token) await attempt(() => evening.send("POST", "keys", { token }, null));
  settled = given.get("settled");
  evening.redraw();
  await checkKeys();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || !evening.view) return;
  const named = (/** @type {string} */ what) =>
    target.closest(`[data-${what}]`)?.getAttribute(`data-${what}`);
  const { view } = evening;
  const match = [...view.matches, ...view.history].find(({ id }) => id === named("match"));
  const player = view.players.find(({ number }) => String(number) === named("player"));
  const list = named("unfold");
  if (match) showMatch(evening, match);
  else if (player) showPlayer(evening, player);
  else if (named("opens") === "invite")
    put(find("#invite-share"), sharePanel(`/t/${view.id}`, view.code));
  else if (list) {
    unfolded.add(list);
    evening.redraw();
  }
});

tabs.addEventListener("change", () => {
  evening.redraw();
  const mine = document.querySelector(".box.mine:not(.done, .bye)");
  mine?.scrollIntoView({ block: "nearest", inline: "center" });
});
addEventListener("hashchange", arrive);
addEventListener("pageshow", () => evening.redraw());
document.addEventListener("visibilitychange", () => document.hidden || checkKeys());
wireGuest(evening);
wireHost(evening);
arrive();
