/** A guest's own corner of the page: who is next, and being called and taken to the match. */

import { api } from "../../lib/api.js";
import { prefer } from "../../lib/device.js";
import { find, html, icon, write } from "../../lib/dom.js";
import { morph } from "../../lib/morph.js";
import { ask, attempt } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { call, canRing, chime, listenForTaps } from "./call.js";
import { chanceOf, isLive, nextFor, numbered, stillIn } from "./queries.js";
import { situation } from "./situation.js";
import { lateLeaving, odds, oddsMethod } from "./wording.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Session } from "./session.js" */
/** @import { Match, Player, Tournament } from "../../types/tournament.js" */

const LEAVE_MS = 4000; // as in page.css

/** The match that this phone is about to go to. @type {{id: string, timer: number} | null} */
let leaving = null;
/** @type {WakeLockSentinel | null} */
let awake = null;
let queueing = false;

/** @param {Session} session */
export function wireGuest(session) {
  // A later redraw would move the buttons between a press and its click.
  listenForTaps(() => setTimeout(() => session.redraw()));
  document.addEventListener("visibilitychange", () => stayAwake(session));
  session.loaded.then(() => stayAwake(session));
  find("#me").addEventListener("click", ({ target }) => {
    const act = target instanceof Element && target.closest("[data-act]")?.getAttribute("data-act");
    const { view, me, keys } = session;
    const match = me && nextFor(view, me);
    if (act === "play" && match) keys.enter(view, match);
    if (act === "stay" && match) keys.stayAwayFrom(match);
    if (act === "sound") {
      prefer("sound", true);
      chime();
    }
    if (me && !queueing && (act === "leave" || act === "rejoin")) {
      queueing = true;
      attempt(() => queueUp(session, me, act)).finally(() => {
        queueing = false;
      });
    }
    if (act) session.redraw();
  });
}

/** Only HTTPS has a wake lock, and a phone that saves power may refuse it. @param {Session} session */
async function stayAwake(session) {
  if (document.hidden || session.view?.status === "over") return;
  if (navigator.wakeLock) awake = await navigator.wakeLock.request("screen").catch(() => null);
  session.redraw();
}

/** @param {Session} session @param {Player} me @param {"leave" | "rejoin"} act */
async function queueUp(session, me, act) {
  const { number } = me;
  const leaves = act === "leave";
  if (leaves && !(await wantsToLeave(session, me))) return;
  const done = (/** @type {Tournament} */ view) =>
    numbered(view, [number])[0]?.withdrawn === leaves;
  const options = { key: session.keys.guest, done };
  if (leaves) await session.send("POST", "withdrawals", { players: [number] }, options);
  else await session.send("POST", `players/${number}/return`, { last: true }, options);
}

/** If the cost changes while the question is open, it is put again.
 * @param {Session} session @param {Player} me @returns {Promise<boolean>} */
async function wantsToLeave(session, me) {
  const cost = lateLeaving(session.view, [me]);
  const question = `${_("Leave the queue? Your wins stand.")} ${cost}`.trim();
  if ((await ask(question, _("Leave the queue"))) !== 0) return false;
  if (session.view.status === "over") return false;
  return cost === lateLeaving(session.view, [me]) || wantsToLeave(session, me);
}

/** @param {Session} session */
export function drawGuest(session) {
  const { view, me } = session;
  const next = me && nextFor(view, me);
  const match = next && isLive(next) ? next : undefined;
  callTo(session, match);
  const [headline, detail] = me ? situation(view, me, Boolean(session.keys.host)) : ["", ""];
  write(find("#announcer"), me ? `${headline} ${detail}` : "");
  if (!me) return morph(find("#me"));

  const waits = !match && !view.time_up && (view.status === "lobby" || stillIn(view, me));
  const queued = view.layout === "queue" && view.status === "playing" && !view.time_up && !me.out;
  const chance = { chance: odds(view, me), method: oddsMethod(view) };
  morph(
    find("#me"),
    html(
      "section",
      { class: `card stack ticket${match ? " called" : ""}` },
      html(
        "button",
        { type: "button", class: "eyebrow", "data-player": me.number },
        icon("phone"),
        me.name,
      ),
      html("h2", {}, headline),
      detail && html("p", {}, detail),
      match &&
        action(
          "play",
          `primary big${leaving ? " leaving" : ""}`,
          icon("play"),
          _("Go to your match"),
        ),
      leaving && action("stay", "quiet", _("Stay here for now")),
      !match &&
        view.status === "playing" &&
        !view.chances_note &&
        chanceOf(view, me) > 0 &&
        html("p", { class: "small" }, _("Your chance of the title: {chance} ({method})", chance)),
      ...(waits ? readiness() : []),
      queued && me.withdrawn && action("rejoin", "primary", _("Join the queue again")),
      queued &&
        (waits || match?.status === "ready") &&
        action("leave", "quiet", _("Leave the queue")),
    ),
  );
}

/** What could keep a call from getting through. */
function readiness() {
  const advice = _("A locked or silenced phone cannot call you, so keep the screen on.");
  return [
    (!awake || awake.released) && html("p", { class: "small" }, advice),
    action(
      "sound",
      canRing() ? "quiet" : "",
      icon("sound"),
      canRing() ? _("Try the sound") : _("Turn the sound on"),
    ),
  ];
}

/** @param {string} act @param {string} look @param {Child[]} label */
function action(act, look, ...label) {
  const attributes = { type: "button", class: `button ${look}`, "data-act": act, "data-key": act };
  return html("button", attributes, ...label);
}

/** Call the guest to a new match, and go there after a moment unless the device is the host's,
 * busy or out of sight. @param {Session} session @param {Match | undefined} match */
function callTo({ keys, view }, match) {
  if (!match) keys.forgetVisit();
  const fresh = match && !keys.knows(match) ? match : undefined;
  call(fresh ? _("Your match is ready!") : null);
  const due = keys.host ? undefined : fresh;
  if (leaving?.id === due?.id) return;
  clearInterval(leaving?.timer);
  leaving = null;
  if (!due) return;
  find("#me").scrollIntoView({ block: "center" });
  const free = () =>
    leaving?.id === due.id && !document.hidden && !document.querySelector("dialog[open]");
  // With the line down, going would end on the browser's error page, which calls nobody.
  const reachable = () =>
    attempt(
      () => api("GET", `/api/matches/${due.id}`),
      () => {},
    );
  const go = async () => free() && (await reachable()) && free() && keys.enter(view, due);
  leaving = { id: due.id, timer: setInterval(go, LEAVE_MS) };
}
