/** A guest's own corner of the page: joining, who is next, and being taken to the match. */

import { prefer, preference } from "../../lib/device.js";
import { find, html, icon, put, write } from "../../lib/dom.js";
import { morph } from "../../lib/morph.js";
import { ask, attempt, onSubmit } from "../../lib/notices.js";
import { _, language } from "../../lib/words.js";
import { chanceOf, isBye, isLive, nextFor } from "./queries.js";
import { occasion, odds, oddsMethod, seatName } from "./wording.js";

/** @import { Session } from "./session.js" */
/** @import { Match, Player, Tournament } from "../../types/tournament.js" */

const USHER_MS = 4000;

const door = find("#joining", HTMLDetailsElement);
const form = find("#join", HTMLFormElement);
/** The match that this phone is about to go to. @type {{id: string, timer: number} | null} */
let ushering = null;

/** @param {Session} session */
export function wireGuest(session) {
  const join = (/** @type {unknown} */ name) => session.send("POST", "guests", { name }, null);
  find("[name=name]", HTMLInputElement, form).value = preference("name", "");
  door.open = !session.keys.host;
  onSubmit(form, async (fields) => {
    await join(fields.get("name"));
    prefer("name", session.me?.name);
  });
  form.addEventListener("click", async ({ target }) => {
    const name = target instanceof Element && target.getAttribute("data-claim");
    if (!name || form.inert) return;
    form.inert = true; // the list shifts under a double tap
    // After the start, a slip of the thumb would lead straight into somebody else's match.
    const sure =
      session.view.status === "lobby" ||
      (await ask(_("Are you {name}?", { name }), _("That is me"))) === 0;
    if (sure) await attempt(() => join(name));
    form.inert = false;
  });
  find("#me").addEventListener("click", ({ target }) => {
    const match = session.me && nextFor(session.view, session.me);
    if (!match || !(target instanceof Element)) return;
    if (target.closest("[data-play]")) session.keys.enter(session.view, match);
    if (target.closest("[data-stay]")) {
      session.keys.stayAwayFrom(match);
      session.redraw();
    }
  });
}

/** @param {Session} session */
export function drawGuest(session) {
  const { view, me } = session;
  drawDoor(session);
  const match = me && nextFor(view, me);
  usher(session, match && isLive(match) ? match : undefined);
  if (!me) return morph(find("#me"));

  const [headline, detail] = situation(view, me, match);
  const called = match && isLive(match);
  const chance = chanceOf(view, me);
  write(find("#announcer"), `${headline} ${detail}`);
  morph(
    find("#me"),
    html(
      "section",
      { class: `card stack ticket${called ? " called" : ""}` },
      html(
        "button",
        { type: "button", class: "eyebrow", "data-player": me.number },
        icon("phone"),
        me.name,
      ),
      html("h2", {}, headline),
      detail && html("p", {}, detail),
      called &&
        html(
          "button",
          {
            type: "button",
            class: `button primary big${ushering ? " ushering" : ""}`,
            "data-play": true,
          },
          icon("play"),
          _("Go to your match"),
        ),
      ushering &&
        html(
          "button",
          { type: "button", class: "button quiet", "data-stay": true },
          _("Stay here for now"),
        ),
      !called &&
        view.status === "playing" &&
        chance > 0 &&
        html(
          "p",
          { class: "small" },
          _("Your chance of the title: {chance} ({method})", {
            chance: odds(view, me),
            method: oddsMethod(view),
          }),
        ),
    ),
  );
}

/** @param {Session} session */
function drawDoor({ view, me, keys }) {
  const free = view.players.filter(
    (player) => !player.claimed && !player.computer && !player.withdrawn,
  );
  const outside = !me && view.status !== "over";
  door.hidden = !(outside && view.doors_open && (free.length > 0 || view.has_room));
  find("#watching").hidden = !(outside && door.hidden && !keys.host);
  if (door.hidden) return put(find(".error", HTMLElement, form));
  find("#newcomer").hidden = !view.has_room;
  const chips = free
    .sort((a, b) => a.name.localeCompare(b.name, language))
    .map(({ name, number }) =>
      html(
        "button",
        { type: "button", class: "button", "data-key": number, "data-claim": name },
        name,
      ),
    );
  morph(
    find("#unclaimed"),
    chips.length > 0 &&
      html(
        "p",
        { class: "muted" },
        view.has_room
          ? _("Tap your name, or type it below.")
          : _("Tap your name. The draw is full: if it is not here, ask the host."),
      ),
    chips.length > 0 && html("div", { class: "chips claims" }, ...chips),
  );
}

/** Go to a newly called match after a moment, unless this is the host's device or it is busy.
 * @param {Session} session @param {Match | undefined} match */
function usher({ keys, view }, match) {
  const due = match && !keys.knows(match) && !keys.host ? match : undefined;
  if (ushering?.id === due?.id) return;
  clearTimeout(ushering?.timer);
  ushering = null;
  if (!due) return;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 80, 120]);
  find("#me").scrollIntoView({ block: "center" });
  const go = () => document.querySelector("dialog[open]") || keys.enter(view, due);
  ushering = { id: due.id, timer: setInterval(go, USHER_MS) };
}

/** @param {Tournament} view @param {Player} me @param {Match | undefined} match */
function situation(view, me, match) {
  if (view.status === "lobby")
    return [_("You are in!"), _("Keep this page open. It will take you to your first match.")];
  if (view.champion === me.name) return [_("You are the champion!"), ""];
  if (me.withdrawn) return [_("You have withdrawn."), _("Back again? Ask the host.")];
  if (!match) {
    const settled = me.place && (view.format !== "round-robin" || view.status === "over");
    const headline = settled
      ? _("Your final place: {place}", { place: me.place })
      : _("You have played all your matches.");
    return [
      headline,
      view.status === "over" ? _("Thanks for playing!") : _("Tap any match to watch it."),
    ];
  }
  const seat = 1 - match.players.indexOf(me.name);
  const name = seatName(view, match, seat);
  if (isLive(match)) {
    const opponent = view.players.find((player) => player.name === name);
    const shared = opponent && !opponent.claimed && !opponent.computer;
    const note = shared && _("{name} has no phone here, so you both play on this one.", { name });
    return [
      _("Your opponent: {name}", { name }),
      [`${occasion(view, match)}.`, note].filter(Boolean).join(" "),
    ];
  }
  if (isBye(match, seat)) return [_("You have a bye."), occasion(view, match)];
  const wait = _("This page will call you when it is time.");
  if (match.stage === "group")
    return [
      _("Next: whoever is free first"),
      `${_("Still to play: {names}.", { names: stillToPlay(view, me) })} ${wait}`,
    ];
  return [_("Next: {name}", { name }), `${occasion(view, match)}. ${wait}`];
}

/** @param {Tournament} view @param {Player} me */
function stillToPlay(view, me) {
  const mine = view.matches.filter(
    (each) => each.status === "waiting" && each.players.includes(me.name),
  );
  const names = mine.map(({ players }) => players.find((name) => name !== me.name));
  return names.slice(0, 4).join(", ") + (names.length > 4 ? ", …" : "");
}
