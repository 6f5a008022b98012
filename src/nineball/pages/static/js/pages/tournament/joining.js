/** Becoming a player on this phone: by a tap, by typing a name, or by getting a lost place back. */

import { Problem, randomHex } from "../../lib/api.js";
import { draft, keepDraft, prefer, preference } from "../../lib/device.js";
import { find, html, put } from "../../lib/dom.js";
import { morph } from "../../lib/morph.js";
import { served } from "../../lib/navigation.js";
import { ask, attempt, onSubmit, toast } from "../../lib/notices.js";
import { abandon, askForKey, keepAsking, unanswered, untilItWorks } from "../../lib/safe-retry.js";
import { _, language } from "../../lib/words.js";
import { chime } from "./call.js";
import { Keyring } from "./keys.js";
import { numbered } from "./queries.js";

/** @import { Session } from "./session.js" */
/** @import { Player } from "../../types/tournament.js" */

/** A tap this soon after the names have moved may have been aimed at another. */
const AIMING_MS = 1000;

const panel = find("#joining", HTMLDetailsElement);
const form = find("#join", HTMLFormElement);
const nameBox = find("[name=name]", HTMLInputElement, form);
/** The place that this phone has asked the host for, the view's revision just before, and the
 * secret that takes the request back. `heard` is set once a view has shown the request.
 * @type {{number: number, after: number, secret?: string, heard?: boolean} | null} */
let wanted = null;
/** The name that the host would not let in on this phone. @type {string | null} */
let refused = null;
let requesting = false;
let claiming = false;
let takingOver = false;
/** The names that have been free since the page opened, in the order in which they first showed.
 * @type {Player[]} */
let offered = [];
let shiftedAt = -Infinity;

/** @param {Session} session */
export function wireJoining(session) {
  nameBox.value = preference("name", "");
  nameBox.addEventListener("input", () => prefer("name", nameBox.value));
  wanted = draft(`wanted-${session.id}`);
  panel.open = !session.keys.host;
  onSubmit(form, () => joinAs(session, nameBox.value));
  panel.addEventListener("click", async ({ target, timeStamp }) => {
    const number = target instanceof Element && target.getAttribute("data-claim");
    const [player] = number ? numbered(session.view, [Number(number)]) : [];
    if (!player || claiming) return;
    // After the start, a slip of the thumb would lead straight into somebody else's match.
    const aimed = timeStamp - shiftedAt > AIMING_MS;
    const harmless = session.view.status === "lobby" && !player.claimed && aimed;
    if (
      harmless ||
      (await ask(_("Are you {name}?", { name: player.name }), _("That is me"))) === 0
    ) {
      await attempt(() => takePlace(session, player));
    }
  });
  keepAsking(`${session.path}/keys`, ({ body }) => claiming || claimAgain(session, "keys", body));
  keepAsking(`${session.path}/guests`, async (asked) => {
    await session.loaded;
    if (claiming) return;
    await (session.me ? takeBack(session, asked) : claimAgain(session, "guests", asked.body));
  });
}

/** A name that got no answer before another was chosen. If it took a place, that is given back.
 * @param {Session} session @param {import("../../lib/safe-retry.js").Asked} asked */
async function takeBack(session, asked) {
  const path = `${session.path}/guests`;
  const near = await session.nearMatch(asked.body.name).catch((error) => {
    if (!error.passing) abandon(path, asked);
    throw error;
  });
  const [player] = near.exact ? numbered(session.view, [near.player]) : [];
  if (!player?.claimed || player === session.me) return abandon(path, asked);
  await session.keys.giveUp(await askForKey(path, asked.body));
}

/** @param {Session} session @param {"guests" | "keys"} route @param {object} body */
async function claim(session, route, body) {
  claiming = true;
  panel.classList.add("claiming");
  try {
    await session.claim(route, body);
  } finally {
    claiming = false;
    panel.classList.remove("claiming");
  }
}

/** A claim that had no answer is repeated quietly, but its refusal is told.
 * @param {Session} session @param {"guests" | "keys"} route @param {object} body */
function claimAgain(session, route, body) {
  return attempt(
    () => claim(session, route, body),
    (refusal) => unanswered(`${session.path}/${route}`) || toast(refusal),
  );
}

/** Take the place that a link brings.
 * @param {Session} session @param {string} token */
export function takeHandover(session, token) {
  return takeOver(session, () => attempt(() => claim(session, "keys", { token })));
}

/** Take up any place that this device held the evening before, however it came to this page.
 * @param {Session} session */
export async function takeAlong(session) {
  const { view, keys } = session;
  if (!view.previous) return;
  const before = new Keyring(view.previous);
  await takeOver(session, () => untilItWorks(() => keys.inherit(before, view)));
}

/** Until a place that is on its way is here, the page offers no other.
 * @param {Session} session @param {() => Promise<unknown>} take */
async function takeOver(session, take) {
  takingOver = true;
  session.redraw();
  await take();
  takingOver = false;
  session.redraw();
}

/** @param {Session} session @param {string} name
 * @param {boolean} [listed] whether it was picked from the list, which may have changed since */
async function join(session, name, listed = false) {
  const earlier = unanswered(`${session.path}/guests`, (body) => body.name === name);
  await claim(session, "guests", earlier?.body ?? { name, listed });
  prefer("name", session.me?.name);
  chime();
}

/** @param {Session} session @param {string} name as it was typed */
async function joinAs(session, name) {
  if (unanswered(`${session.path}/guests`)?.body.name === name) return join(session, name);
  const near = await session.nearMatch(name);
  const [listed] = numbered(session.view, [near.player]);
  if (!listed || listed.computer || (near.exact && !listed.claimed)) return join(session, name);
  const answers = [_("That is me"), _("No, I am someone else")];
  const answer = await ask(_("Are you {name}?", { name: listed.name }), ...answers);
  if (answer === 0) await takePlace(session, listed);
  else if (answer === 1) await join(session, name);
}

/** A place that another phone holds comes here once the host has freed it.
 * @param {Session} session @param {Player} player */
async function takePlace(session, { name, number, claimed }) {
  if (!claimed) return join(session, name, true);
  // Noted first, since the host may allow it though this phone never hears that it has asked.
  const secret = (wanted?.number === number && wanted.secret) || randomHex();
  if (wanted?.number !== number) stopAsking(session);
  want(session, { number, after: session.view.revision, secret });
  requesting = true;
  try {
    await session.send("POST", `players/${number}/request`, undefined, { key: secret });
  } finally {
    requesting = false;
    session.redraw();
  }
}

/** @param {Session} session @param {typeof wanted} place */
function want(session, place) {
  wanted = place;
  refused = null;
  keepDraft(`wanted-${session.id}`, place);
}

/** This phone has chosen another place, and an Allow would only turn the first guest out.
 * @param {Session} session */
async function stopAsking(session) {
  const [asked] = numbered(session.view, wanted ? [wanted.number] : []);
  const key = wanted?.secret;
  want(session, null);
  if (!key || !asked?.requested) return;
  // Refused if another phone asks for the place too, which is for the host to answer.
  await session
    .send("DELETE", `players/${asked.number}/request`, undefined, { key })
    .catch((error) => {
      if (!(error instanceof Problem)) throw error;
    });
}

/** Take the wanted place once it is free, or give it up once the host has said no.
 * @param {Session} session @returns {Player | undefined} its player, while the host is being asked */
function followRequest(session) {
  if (!wanted) return undefined;
  const { view, me } = session;
  const [asked] = numbered(view, [wanted.number]);
  if (me && asked?.requested) {
    stopAsking(session);
    return undefined;
  }
  if (asked?.claimed && asked.requested) {
    if (!wanted.heard) want(session, { ...wanted, heard: true });
    return asked;
  }
  if (asked?.claimed && (requesting || view.revision <= wanted.after)) return undefined;
  const { heard } = wanted;
  want(session, null);
  if (heard && asked?.claimed) refused = asked.name;
  if (asked && !asked.claimed && !me) attempt(() => join(session, asked.name, true));
  return undefined;
}

/** @param {Session} session */
export function drawJoining(session) {
  const { view, me, keys } = session;
  const news = progress(session, followRequest(session));
  morph(find("#asked"), news && html("p", { class: "notice" }, news));
  find("#taking-over").hidden = !takingOver;

  const people = view.players
    .filter((player) => !player.computer && (!player.withdrawn || view.layout === "queue"))
    .sort((a, b) => a.name.localeCompare(b.name, language));
  const taken = people.filter((player) => player.claimed);
  const outside = served && !me && !takingOver && view.status !== "over";
  panel.hidden = !(outside && view.doors_open);
  find("#watching").hidden = !(outside && panel.hidden && !keys.host);
  if (panel.hidden) return void put(find(".error", HTMLElement, form));

  find("#newcomer").hidden = !view.has_room;
  offer(people);
  const noRoom = view.time_up
    ? _("Time is up, so nobody new can join.")
    : _("The draw is full. If your name is not here, ask the host.");
  const advice = !view.has_room
    ? noRoom
    : offered.length > 0 && _("Tap your name, or type it below.");
  morph(find("#unclaimed"), advice && html("p", { class: "muted" }, advice), chips(offered, true));
  find("#returning").hidden = !taken.length;
  morph(find("#claimed"), chips(taken));
}

/** How this phone's try for a place stands. @param {Session} session @param {Player} [asked] */
function progress({ me, path }, asked) {
  if (asked) {
    const { name } = asked;
    return _("The host has been asked to let {name} in on this phone. Keep this page open.", {
      name,
    });
  }
  if (me) return null;
  if (unanswered(`${path}/guests`)) return _("Taking your seat…");
  return (
    refused &&
    _("The host has not let {name} in on this phone. Go and ask them.", { name: refused })
  );
}

/** A whole room taps at once, so a name keeps its place when it is taken, and new ones come last.
 * @param {Player[]} people */
function offer(people) {
  const kept = offered.flatMap((old) => people.filter(({ number }) => number === old.number));
  if (offered.some(({ name }, place) => name !== kept[place]?.name)) shiftedAt = performance.now();
  offered = [...kept, ...people.filter((player) => !player.claimed && !kept.includes(player))];
}

/** @param {Player[]} players @param {boolean} [dimTaken] */
function chips(players, dimTaken) {
  const buttons = players.map(({ name, number, claimed }) => {
    const look = dimTaken && claimed ? "button taken" : "button";
    const attributes = { type: "button", class: look, "data-key": number, "data-claim": number };
    return html("button", attributes, name);
  });
  return buttons.length > 0 && html("div", { class: "chips claims" }, ...buttons);
}
