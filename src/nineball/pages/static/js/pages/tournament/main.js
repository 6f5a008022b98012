/** The tournament page, for guests and for the host. */

import { find, put, write } from "../../lib/dom.js";
import { morph } from "../../lib/morph.js";
import { download, href, pageId, served } from "../../lib/navigation.js";
import { attempt } from "../../lib/notices.js";
import { sharePanel } from "../../lib/share.js";
import { _ } from "../../lib/words.js";
import { finishOpening } from "../tournament-setup/opening.js";
import { resumeAdding } from "./adding.js";
import { drawAgain, wireAgain } from "./again.js";
import { countdown } from "./countdown.js";
import * as details from "./details.js";
import { shrinkToFit, shrinkToKeepWords } from "./fit.js";
import { drawGuest, wireGuest } from "./guest.js";
import { wantsHandover } from "./handover.js";
import { drawHost, wireHost } from "./host.js";
import { drawJoining, takeAlong, takeHandover, wireJoining } from "./joining.js";
import { drawLostPlace, wireLostPlace } from "./lost-place.js";
import { showMatch, stillToChange } from "./match-details.js";
import * as panels from "./panels.js";
import { showPlayer } from "./player-details.js";
import { awards, podium } from "./podium.js";
import { hasGrid, nextFor } from "./queries.js";
import { Session } from "./session.js";
import { sayWhatBecameOf } from "./settled.js";
import { keepDuring, takeUnfinished } from "./unfinished.js";
import { stakes, summary, titleOf } from "./wording.js";

/** @import { Tournament } from "../../types/tournament.js" */

const tabs = find("#tabs");
const showTime = countdown(find("#countdown"));
/** The lists and brackets that the reader has asked to see whole. @type {Set<string>} */
const unfolded = new Set();
const session = new Session(pageId(), draw);
/** @type {string | number | undefined} */
let checkedFor;

function draw() {
  const { view, me, keys } = session;
  // In case an answer is lost, a guest asks again before each call, and a host at every change.
  const occasion =
    me?.claimed && !keys.host ? `${view.keys_revoked} ${nextFor(view, me)?.id}` : view.revision;
  if ((keys.guest || (served && keys.host)) && occasion !== checkedFor) checkKeys();
  checkedFor = occasion;
  keys.note(view);
  drawFrame(view);
  morph(find("#podium"), view.status === "over" && podium(view));
  morph(find("#awards"), awards(view));
  drawLostPlace(session);
  drawJoining(session);
  drawGuest(session);
  drawHost(session);
  drawAgain(session);
  details.redraw();

  const tab = view.status === "lobby" ? "lobby" : find(":checked", HTMLInputElement, tabs).value;
  const panel = { lobby: panels.lobby, bracket: panels.draw, players: panels.players }[tab];
  const options = { tappable: true, me: me?.name };
  morph(find("#panel"), ...(panel ?? panels.matches)(view, options, unfolded));
  shrinkToFit(document.querySelectorAll("#panel .clip"));
  shrinkToKeepWords(document.querySelectorAll(".match .name, .who .name"));
}

/** The heading, the links, and the parts whose `data-when` names something that now holds.
 * @param {Tournament} view */
function drawFrame(view) {
  const title = titleOf(view);
  if (find("h1").textContent !== title) document.title = `${title} · ${_("9-ball dice")}`;
  write(find("h1"), title);
  write(find("#terms"), summary(view));
  write(find("#stakes"), stakes(view));
  showTime(view);

  const playing = view.status === "playing";
  const facts = new Set([
    view.status,
    playing && (view.time_up ? "time-up" : `playing-${view.layout}`),
    playing && view.can_finish && "finishable",
    playing && view.layout !== "queue" && "seated",
    playing && !view.has_room && !view.time_up && "full",
    !view.doors_open && `closed-${view.status}`,
    view.deadline !== null && "timed",
    view.finished && "finished",
    view.season ? "in-season" : view.status === "over" && "alone",
    (view.layout === "tree" || hasGrid(view)) && "drawn",
  ]);
  for (const part of document.querySelectorAll("[data-when]")) {
    const cases = String(part.getAttribute("data-when")).split(" ");
    part.toggleAttribute("hidden", !cases.some((fact) => facts.has(fact)));
  }
  write(find("[value=bracket] + span"), hasGrid(view) ? _("Grid") : _("Bracket"));
  const paths = {
    tv: `/t/${view.id}/tv`,
    kit: `/kit?tournament=${view.id}`,
    season: `/s/${view.season}`,
    "new-season": `/season#tournament=${view.id}`,
  };
  for (const [name, path] of Object.entries(paths)) {
    for (const link of document.querySelectorAll(`[data-link=${name}]`)) {
      link.setAttribute("href", href(path));
    }
  }
}

async function checkKeys() {
  if (await session.keys.check()) session.redraw();
}

/** Act on what the address brought, and take it out of the address. */
async function arrive() {
  const given = new URLSearchParams(location.hash.slice(1));
  const token = given.get("move");
  const wanted = token && (await wantsHandover(session, given));
  history.replaceState(history.state, "", location.pathname + location.search);
  if (wanted) await takeHandover(session, token);
  await session.loaded;
  await takeAlong(session);
  const settled = given.get("settled");
  if (settled) sayWhatBecameOf(session.view, settled);
  await checkKeys();
}

/** Bring back, one sheet after another, what the host was in the middle of. */
async function showUnfinished() {
  await session.loaded;
  const inTurn = details.waitTurn();
  const notice = _("You left the page before this change was made.");
  for (const work of session.keys.host ? takeUnfinished() : []) {
    const show = () => {
      const match = work.match && stillToChange(session.view, work.match, work.asked);
      const player = session.view.players.find(({ number }) => number === work.player);
      if (match) showMatch(session, match, { notice, typed: work.typed });
      else if (player?.withdrawn) showPlayer(session, player, notice);
      else if (work.adding) resumeAdding(session.view, work, notice);
    };
    keepDuring(work, inTurn(show));
  }
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || !session.view) return;
  const named = (/** @type {string} */ what) =>
    target.closest(`[data-${what}]`)?.getAttribute(`data-${what}`);
  const { view } = session;
  const match = [...view.matches, ...view.history].find(({ id }) => id === named("match"));
  const player = view.players.find(({ number }) => String(number) === named("player"));
  const [list, file] = [named("unfold"), named("download")];
  if (match) showMatch(session, match);
  else if (player) showPlayer(session, player);
  else if (file) attempt(() => download(`${session.path}/${file}`));
  else if (named("opens") === "invite") {
    put(find("#invite-share"), sharePanel(`/t/${view.id}`, view.code));
  } else if (list) {
    unfolded.add(list);
    session.redraw();
  }
});

tabs.addEventListener("change", () => {
  session.redraw();
  const mine = document.querySelector(".box.mine:not(.done):not(.bye)");
  mine?.scrollIntoView({ block: "nearest", inline: "center" });
});
addEventListener("hashchange", arrive);
for (const change of ["pageshow", "resize"]) addEventListener(change, () => session.redraw());
document.addEventListener("visibilitychange", () => document.hidden || checkKeys());
wireLostPlace(session);
wireJoining(session);
wireGuest(session);
wireHost(session);
wireAgain(session);
finishOpening(session);
showUnfinished();
arrive();
