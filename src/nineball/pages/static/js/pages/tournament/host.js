/** The host's tools on the tournament page, and whatever is waiting for the host. */

import { reveal } from "../../board/taps.js";
import { find, html, icon, put, write } from "../../lib/dom.js";
import { morph } from "../../lib/morph.js";
import { pageId, served } from "../../lib/navigation.js";
import { arriving, attempt, onSubmit } from "../../lib/notices.js";
import { savedSwitch } from "../../lib/saved-switch.js";
import { sharePanel } from "../../lib/share.js";
import { _, plural } from "../../lib/words.js";
import { drafted } from "../tournament-setup/draft.js";
import { TermsForm } from "../tournament-setup/terms-form.js";
import { wireAdding } from "./adding.js";
import { brokenUp } from "./broken-up.js";
import * as details from "./details.js";
import { wireFinishing } from "./finishing.js";
import { showHandover } from "./handover.js";
import { numbered, playersOf, withoutPhones } from "./queries.js";
import { queueInWords } from "./queue.js";
import { unsaved, watchTyping } from "./unsaved.js";
import { summary, versus } from "./wording.js";

/** @import { Session } from "./session.js" */
/** @import { Player, Tournament } from "../../types/tournament.js" */

const start = find("#start", HTMLButtonElement);
/** @type {(open: boolean) => void} */
let showDoors;
/** The requests on the screen. When they change, the host's cards may move. */
let requestsShown = "";

/** @param {Session} session */
export function wireHost(session) {
  start.addEventListener("click", () => confirmStart(session));
  showDoors = savedSwitch(find("[name=doors]", HTMLInputElement), (open) =>
    attempt(() => session.send("PUT", "doors", { open })),
  );
  find("#move").addEventListener("click", () => attempt(() => showHandover(session)));
  find("#for-host").addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("button");
    if (pressed) attempt(() => answer(session, pressed.dataset));
  });
  const card = find("#for-host");
  find("#out-of-sight").addEventListener("click", () => card.scrollIntoView({ block: "center" }));
  addEventListener("scroll", pinOutOfSight, { passive: true });
  wireAdding(session);
  wireFinishing(session);
  wireSettings(session);
}

/** Settings that a reload interrupts are shown again. @param {Session} session */
async function wireSettings(session) {
  const form = find("#change-terms", HTMLFormElement);
  const dialog = find("#settings", HTMLDialogElement);
  const { restored, sent } = drafted(form, `settings-${pageId()}`);
  const settings = new TermsForm(form, restored);
  dialog.addEventListener("close", sent);
  watchTyping(dialog);
  find("[data-opens=settings]").addEventListener("click", () => settings.fill(session.view));
  onSubmit(form, async () => {
    await session.send("PUT", "settings", settings.terms);
    dialog.close();
  });
  if (!restored) return;
  await session.loaded;
  if (session.view.status !== "lobby" || !session.keys.host) return sent();
  dialog.showModal();
  unsaved.add(dialog);
  settings.estimate();
}

/** @param {Session} session */
export function drawHost(session) {
  const { view, keys } = session;
  find("#host").hidden = find("#host-menu").hidden = !keys.host;
  start.disabled = view.players.length < 2;
  showDoors(view.doors_open);
  const share = find("#lobby-share");
  if (served && keys.host && view.status === "lobby" && !share.firstChild) {
    put(share, sharePanel(`/t/${view.id}`, view.code));
  }
  const asking = view.players.filter(({ requested }) => requested);
  const shown = String(asking.map(({ number }) => number));
  if (keys.host && shown !== requestsShown) {
    requestsShown = shown;
    arriving(find("#for-host"));
  }
  const waiting = keys.host && [...asking.map(request), ...brokenUp(session), sharedMatch(view)];
  morph(find("#for-host"), ...(waiting || []));
  pinOutOfSight();
}

/** A host who enters scores far down the page must still see what waits for an answer. */
function pinOutOfSight() {
  const news = document.querySelector("#for-host [data-news] p");
  const pin = find("#out-of-sight");
  const box = news?.getBoundingClientRect();
  reveal(pin, box !== undefined && (box.bottom < 0 || box.top > innerHeight));
  write(find("button", HTMLElement, pin), news?.textContent ?? "");
}

/** @param {Player} player */
function request({ name, number }) {
  return html(
    "section",
    { class: "card stack ticket called", "data-key": number, "data-news": true },
    html("p", {}, _("Another phone asks to play as {name}.", { name })),
    html(
      "div",
      { class: "pair" },
      html("button", { type: "button", class: "button primary", "data-admit": number }, _("Allow")),
      html("button", { type: "button", class: "button", "data-refuse": number }, _("Refuse")),
    ),
  );
}

/** The next match that only this device can play. @param {Tournament} view */
function sharedMatch(view) {
  const [match, ...others] = withoutPhones(view);
  if (!match) return null;
  const why = served && view.players.some(({ claimed }) => claimed);
  const [{ name }, other] = playersOf(view, match).filter(({ computer }) => !computer);
  const lend = other
    ? _("Neither has a phone. Lend them this device, or enter their score.")
    : _("{name} has no phone. Lend them this device, or enter their score.", { name });
  const waiting = queueInWords(view);
  const more = plural(
    "{n} more match is waiting for this device.",
    "{n} more matches are waiting for this device.",
    others.length,
  );
  return html(
    "section",
    { class: "card stack ticket", "data-key": "shared" },
    html("h2", {}, versus(view, match)),
    why && html("p", {}, lend),
    html(
      "button",
      { type: "button", class: "button primary big", "data-enter": match.id },
      icon("play"),
      _("Play on this device"),
    ),
    waiting && html("p", { class: "small" }, waiting),
    others.length > 0 && html("p", { class: "small" }, more),
  );
}

/** @param {Session} session @param {DOMStringMap} choice */
async function answer(session, { admit, refuse, enter }) {
  const { view, keys } = session;
  const match = view.matches.find(({ id }) => id === enter);
  if (match) keys.enter(view, match);
  const done = (/** @type {Tournament} */ now) =>
    !numbered(now, [Number(admit ?? refuse)])[0]?.requested;
  if (admit) await session.send("POST", `players/${admit}/admission`, undefined, { done });
  if (refuse) await session.send("DELETE", `players/${refuse}/request`, undefined, { done });
}

/** @param {Session} session */
function confirmStart(session) {
  details.confirm(
    _("Start the tournament?"),
    _("Make the draw"),
    () => session.send("POST", "start", undefined, { done: (now) => now.status !== "lobby" }),
    html("p", {}, summary(session.view)),
    served && details.live(() => [phonelessNote(session.view)]),
  );
}

/** @param {Tournament} view */
function phonelessNote({ players, doors_open }) {
  const n = players.filter((player) => !player.claimed && !player.computer).length;
  const note = doors_open
    ? plural(
        "{n} player has no phone yet. They can tap their name later, or play on their opponent’s or yours.",
        "{n} players have no phone yet. They can tap their name later, or play on their opponent’s or yours.",
        n,
      )
    : plural(
        "{n} player has no phone yet, and the doors are closed. They can play on their opponent’s or yours.",
        "{n} players have no phone yet, and the doors are closed. They can play on their opponent’s or yours.",
        n,
      );
  return n > 0 && html("p", { class: "muted" }, note);
}
