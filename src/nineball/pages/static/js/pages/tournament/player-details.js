/** One player in the details dialog: their matches, their name, their phone, and their leaving. */

import { button, html, icon } from "../../lib/dom.js";
import { served } from "../../lib/navigation.js";
import { onSubmit } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { correct, withdraw } from "./corrections.js";
import * as details from "./details.js";
import { showHandover } from "./handover.js";
import { matchList } from "./lists.js";
import {
  dropsLeavers,
  isWalkover,
  longestHeadStart,
  numbered,
  playersOf,
  stillIn,
} from "./queries.js";
import { keepDuring } from "./unfinished.js";
import { lateLeaving, notes } from "./wording.js";

/** @import { Session } from "./session.js" */
/** @import { Player, Tournament } from "../../types/tournament.js" */

/** @param {Session} session @param {Player} player @param {string} [notice] why it opens unasked */
export function showPlayer(session, player, notice) {
  const { keys } = session;
  const now = () => numbered(session.view, [player.number])[0] ?? player;
  const giveBack = async () => {
    await freePlace(session, player, keys.guest);
    keys.dropGuest();
    session.redraw();
    return true;
  };
  const editing = keys.host && player.editable ? editForm(session, player) : undefined;
  const saveEdits = async () => {
    await editing?.save();
    return now();
  };
  details.show(
    player.name,
    notice && html("p", { class: "notice", role: "alert" }, notice),
    details.live(() => [facts(session.view, now())]),
    editing?.form,
    keys.host && html("div", { class: "menu" }, ...hostTools(session, player, saveEdits)),
    player === session.me && details.action(_("This is not me"), giveBack),
    details.live(() => [matchesOf(session.view, now())]),
  );
}

/** @param {Tournament} view @param {Player} player */
function facts(view, player) {
  const told = [
    player.seed && view.layout === "tree" && _("seed {n}", { n: player.seed }),
    ...notes(view, player),
    served && !player.computer && (player.claimed ? _("has a phone") : _("no phone yet")),
  ];
  return html("p", { class: "muted" }, told.filter(Boolean).join(" · "));
}

/** @param {Tournament} view @param {Player} player */
function matchesOf(view, { name }) {
  const matches = view.matches.filter((match) => match.players.includes(name));
  return matches.length > 0 && matchList(view, matches, { tappable: true });
}

/** Leave a player with no phone, so that any can claim their name.
 * @param {Session} session @param {Player} player
 * @param {string | null} [key] that of a guest who took the place by mistake; else the host's */
function freePlace(session, { number }, key) {
  const done = (/** @type {Tournament} */ view) => !numbered(view, [number])[0]?.claimed;
  return session.send("DELETE", `players/${number}/key?mistake=${Boolean(key)}`, undefined, {
    key,
    done,
  });
}

/** @param {Session} session @param {Player} player
 * @param {() => Promise<Player>} saveEdits saves what is typed above, which the sheet would take away */
function hostTools(session, player, saveEdits) {
  const { view } = session;
  const { name, number } = player;
  const route = `players/${number}`;
  const queued = view.layout === "queue";
  const late = _("This player’s match has changed since you opened this. Look before you go on.");
  const seen = {
    revision: view.revision,
    showAgain: () => showPlayer(session, numbered(session.view, [number])[0] ?? player, late),
  };
  const leave = queued ? _("Take out of the queue") : _("Withdraw");
  const confirmLeaving = () =>
    details.confirm(
      _("Withdraw {name}?", { name }),
      leave,
      () => withdraw(session, seen, [number]),
      details.live(() => [
        session.view.status !== "over" && html("p", {}, consequence(session.view, player)),
        html("p", {}, lateLeaving(session.view, [player])),
      ]),
    );
  const question = _("Bring {name} back?", { name });
  const isBack = (/** @type {Tournament} */ now) => numbered(now, [number])[0]?.withdrawn === false;
  const work = { player: number };
  function comeBack() {
    const warning = walkoversOnReturn(session.view, player);
    const correction = { route: `${route}/return`, question, warning, done: isBack, work };
    return keepDuring(work, correct(session, seen, correction));
  }
  const done = (/** @type {Tournament} */ now) => !numbered(now, [number]).length;
  const takeOff = () => session.send("DELETE", route, undefined, { done });
  const remove = async () =>
    view.status === "lobby"
      ? takeOff()
      : details.confirm(_("Take {name} off the list?", { name }), _("Take off the list"), takeOff);
  return [
    served &&
      !player.computer &&
      details.action([icon("phone"), _("Put this place on a phone")], async () =>
        showHandover(session, await saveEdits()),
      ),
    player.claimed &&
      player !== session.me &&
      details.action([icon("people"), _("Play without a phone")], async () =>
        freePlace(session, await saveEdits()),
      ),
    stillIn(view, player) && button([icon("flag"), leave], confirmLeaving, "danger"),
    player.withdrawn && details.action([icon("undo"), _("Bring back")], comeBack),
    player.editable && details.action([icon("close"), _("Take off the list")], remove, "danger"),
  ];
}

/** A return turns any match against another leaver into a win.
 * @param {Tournament} view @param {Player} player */
function walkoversOnReturn(view, player) {
  const { name } = player;
  const absent = view.matches
    .filter(({ basis, players, winner }) => {
      return basis === "withdrawal" && players.includes(name) && winner !== name;
    })
    .flatMap((match) => playersOf(view, match))
    .filter((each) => each.withdrawn && each.name !== name);
  if (view.layout === "queue" || !absent.length) return "";
  const names = absent.map((each) => each.name).join(", ");
  return _("{name} then wins by walkover against whoever is still withdrawn: {names}.", {
    name,
    names,
  });
}

/** @param {Tournament} view @param {Player} player */
function consequence(view, { name }) {
  if (view.layout === "queue") {
    if (view.time_up || view.forfeits) return _("Their wins stand.");
    return _("Their wins stand, and they can come back at any time.");
  }
  if (dropsLeavers(view)) {
    const rule = _(
      "If they have played fewer than half of their matches, none of them counts. Otherwise the rest go to their opponents as walkovers.",
    );
    const theirs = view.matches.filter((match) => match.players.includes(name));
    const n = theirs.filter((match) => match.status === "done" && !isWalkover(match)).length;
    return `${rule} ${_("Played so far: {n} of {all}.", { n, all: view.players.length - 1 })}`;
  }
  if (view.format === "swiss") {
    return _(
      "Any match already drawn goes to their opponent as a walkover, and they get no more. Results so far stand.",
    );
  }
  return _("Their remaining matches go to their opponents as walkovers. Results so far stand.");
}

/** The name, and in the lobby the head start. @param {Session} session @param {Player} player */
function editForm(session, { name, number, handicap }) {
  const { status } = session.view;
  // One that a shorter race has cut must not stand in the way of a new name.
  const max = Math.max(longestHeadStart(session.view), handicap);
  const rounds = html("input", { type: "number", value: handicap, max, required: true });
  const spelling = html("input", { name: "name", value: name, required: true });
  const nameField = html("label", { class: "field" }, html("span", {}, _("Name")), spelling);
  const roundsField = html(
    "label",
    { class: "field" },
    html("span", {}, _("Head start, in rounds")),
    rounds,
  );
  const advice = _("With 1, they need one round fewer to win a match. With −1, one more.");
  const lobby = status === "lobby";
  const save = html("button", { class: "button" }, _("Save"));
  const form = html(
    "form",
    { class: "stack tight" },
    lobby && nameField,
    html("div", { class: "join-row" }, lobby ? roundsField : nameField, save),
    lobby && html("p", { class: "muted small" }, advice),
    html("p", { class: "error", role: "alert" }),
  );
  /** @param {"name" | "handicap"} field @param {string | number} value */
  const change = (field, value) => {
    const held = (/** @type {Tournament} */ view) => numbered(view, [number])[0]?.[field];
    const before = held(session.view);
    // The server tidies a name, so it may not come back as it was typed.
    const done = (/** @type {Tournament} */ view) => held(view) === value || held(view) !== before;
    return session.send("PUT", `players/${number}/${field}`, { [field]: value }, { done });
  };
  async function saveChanges() {
    // Both go at once, or leaving the page would save only half.
    await Promise.all([
      spelling.value.trim() !== name && change("name", spelling.value),
      rounds.valueAsNumber !== handicap && change("handicap", rounds.valueAsNumber),
    ]);
    details.saved(form);
  }
  onSubmit(form, async () => {
    await saveChanges();
    details.closeIfShowing(form);
  });
  return { form, save: saveChanges };
}
