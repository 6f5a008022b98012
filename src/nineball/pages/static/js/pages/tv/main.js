/** The TV view. Whatever does not fit is shown a page at a time. */

import { api } from "../../lib/api.js";
import { find, html, write } from "../../lib/dom.js";
import { morph, styled } from "../../lib/morph.js";
import { pageId } from "../../lib/navigation.js";
import { attempt } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { follow } from "../tournament/follow.js";
import { matchList } from "../tournament/lists.js";
import { chanceOf, isLive, nextFor, ranking, upNext } from "../tournament/queries.js";
import { standings } from "../tournament/standings.js";
import { odds, oddsMethod, summary, tieBreakOrder } from "../tournament/wording.js";
import { shrinkToFit } from "./fit.js";
import { paged, stagePages } from "./stage.js";

/** @import { Tournament } from "../../types/tournament.js" */

const PAGE_MS = 9000;
const SIDE_ROWS = 11;
const NEXT_ROWS = 3;
const CONTENDERS = 8;
const SHORT_NAME = 11;
const FINAL_ROWS = 16;

const screen = find("#screen");
const pause = find("#pause");
const id = pageId();
/** @type {Tournament | undefined} */
let latest;
/** @type {{url: string | null, qr: string | null} | undefined} */
let link;
let turns = 0;

function draw() {
  if (!latest) return;
  const view = latest;
  screen.dataset.status = view.status;
  screen.dataset.format = view.format;
  write(find("h1"), view.title ?? _("Party night"));
  write(find("#terms"), summary(view));
  const pages = stagePages(view);
  morph(find("#stage"), current(pages)(), dots(pages));
  morph(
    find("#side"),
    ...(view.status === "over" ? finalTable(view) : view.status === "playing" ? tables(view) : []),
  );
  const tabled = view.format === "round-robin" || view.status !== "playing";
  morph(find("#odds"), ...(tabled ? [] : contenders(view)));
  morph(find("#invitation"), ...invitation(view));
  shrinkToFit(screen.querySelectorAll(".clip, .name"));
}

/** @template T @param {T[]} pages */
function current(pages) {
  return pages[turns % pages.length];
}

/** @param {unknown[]} pages */
function dots(pages) {
  const marks = pages.map((page) => html("i", { class: page === current(pages) ? "on" : null }));
  return pages.length > 1 && html("span", { class: "dots", "aria-hidden": "true" }, ...marks);
}

/** @param {Tournament} view */
function tables(view) {
  const [live, next] = [view.matches.filter(isLive), upNext(view)];
  const pages = paged(live, SIDE_ROWS - Math.min(next.length, NEXT_ROWS) - Number(next.length > 0));
  // A name that may be either of two takes a second line.
  const room = Math.max(Math.floor((SIDE_ROWS - 1 - pages[0].length) / 1.3), 2);
  return [
    html(
      "h2",
      {},
      _("In play"),
      html("span", { class: "count" }, String(live.length)),
      dots(pages),
    ),
    matchList(view, current(pages)),
    next.length > 0 && html("h2", {}, _("Up next")),
    next.length > 0 && matchList(view, next.slice(0, room)),
  ];
}

/** @param {Tournament} view */
function finalTable(view) {
  const pages = paged(ranking(view), FINAL_ROWS);
  return [
    html("h2", {}, _("Standings"), dots(pages)),
    standings(view, current(pages), { brief: true }),
    view.format === "round-robin" && html("p", { class: "muted small" }, tieBreakOrder(view)),
  ];
}

/** @param {Tournament} view */
function contenders(view) {
  const players = view.players.filter(
    (player) => chanceOf(view, player) > 0 || nextFor(view, player),
  );
  players.sort((a, b) => chanceOf(view, b) - chanceOf(view, a));
  const pages = paged(
    players,
    players.some(({ name }) => name.length > SHORT_NAME) ? 5 : CONTENDERS,
  );
  const cards = current(pages).map((player) => {
    const chance = chanceOf(view, player);
    const card = html(
      "li",
      { "data-key": player.number },
      html("span", { class: "clip" }, player.name),
      html("b", {}, odds(view, player)),
    );
    return styled(card, { share: chance / chanceOf(view, players[0]) });
  });
  return [
    html("h2", {}, _("Chance of the title"), html("small", {}, oddsMethod(view)), dots(pages)),
    html("ul", {}, ...cards),
  ];
}

/** @param {Tournament} view */
function invitation(view) {
  if (!link || view.status === "over") return [];
  if (!link.url) {
    const advice = _("To let phones in, start the server with:");
    return [html("p", { class: "notice" }, advice, " ", html("code", {}, "nineball serve --lan"))];
  }
  const unclaimed = view.players.some((each) => !each.claimed && !each.computer);
  const invitation = view.has_room ? _("Scan to join") : unclaimed && _("Scan to find your match");
  return [
    html("img", { src: link.qr, alt: _("QR code of the link") }),
    html(
      "div",
      {},
      html("h2", {}, (view.doors_open && invitation) || _("Scan to follow")),
      html("p", { class: "muted" }, new URL(link.url).host),
      html("p", { class: "code" }, view.code),
    ),
  ];
}

function turn() {
  turns++;
  draw();
}

async function findLink() {
  // Asked again now and then, since the server may come back with --lan.
  const body = { path: `/t/${id}` };
  link =
    (await attempt(
      () => api("POST", "/api/links", { body }),
      () => {},
    )) ?? link;
  if (!link?.url) setTimeout(findLink, PAGE_MS);
  draw();
}

/** Browsers offer this only over HTTPS and on localhost, where the TV's computer usually is. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

const paused = () => pause.getAttribute("aria-pressed") === "true";
pause.addEventListener("click", () => pause.setAttribute("aria-pressed", String(!paused())));
find("#turn").addEventListener("click", turn);
find("#fill").hidden = !document.fullscreenEnabled;
find("#fill").addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
document.addEventListener("visibilitychange", stayAwake);
addEventListener("resize", draw);
setInterval(() => paused() || turn(), PAGE_MS);

follow(
  id,
  (view) => {
    latest = view;
    draw();
  },
  find("#connection"),
);
findLink();
stayAwake();
