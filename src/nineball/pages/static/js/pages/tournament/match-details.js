/** One match in the details dialog, with everything that the host can do about it. */

import { button, html, icon } from "../../lib/dom.js";
import { onSubmit } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { correct, unlessChanged, withdraw } from "./corrections.js";
import * as details from "./details.js";
import { matchList } from "./lists.js";
import {
  dropsLeavers,
  hasBegun,
  isLive,
  isOpen,
  isWalkover,
  playersOf,
  successor,
} from "./queries.js";
import { keepDuring, keepWithSheet } from "./unfinished.js";
import { lateLeaving, occasion, outcome, versus } from "./wording.js";

/** @import { Session } from "./session.js" */
/** @import { Match, Player, Tournament } from "../../types/tournament.js" */

/**
 * @param {Session} session
 * @param {Match} match
 * @param {{notice?: string, typed?: string[]}} [again] why it opens unasked, and the score that was typed
 */
export function showMatch(session, match, { notice, typed } = {}) {
  const { view, keys } = session;
  const stands = view.matches.some(({ id }) => id === match.id);
  details.show(
    occasion(view, match) || versus(view, match),
    notice && html("p", { class: "notice", role: "alert" }, notice),
    details.live(() => standing(session, match)),
    // These keep to the match as it was opened, so that the server can tell if it has changed.
    ...(keys.host && stands && match.race ? hostTools(session, match, match.race, typed) : []),
  );
  if (typed) keepWithSheet({ match, typed });
}

/** The match that unfinished work is about, unless that work has been done or overtaken.
 * @param {Tournament} view @param {Match} match @param {Partial<Match>} [asked] */
export function stillToChange(view, match, asked) {
  const now = successor(view, match);
  if (!now || String(now.players) !== String(match.players)) return undefined;
  const settled = asked ? hasBecome(match, now, asked) : now.status !== match.status;
  return settled ? undefined : now;
}

/** How the match stands now, and the way to it. @param {Session} session @param {Match} opened */
function standing(session, opened) {
  const { view, keys } = session;
  const current = view.matches.find(({ id }) => id === opened.id);
  const match = current ?? view.history.find(({ id }) => id === opened.id) ?? opened;
  const mine = match.players.includes(session.me?.name ?? "");
  const enter = () => keys.enter(session.view, match);
  const live = current && isLive(match);
  const playable = live && (mine || keys.host);
  const watchable =
    isLive(match) || (match.basis && match.basis !== "entered" && !isWalkover(match));
  return [
    matchList(view, [match]),
    html("p", { class: "muted aside" }, current ? outcome(match) : _("Voided by a correction.")),
    playable && button([icon("play"), _("Play on this device")], enter, "primary"),
    !playable && watchable && button([icon("eye"), live ? _("Watch") : _("See the match")], enter),
  ];
}

/** @param {Session} session @param {Match} match @param {number[]} race @param {string[]} [typed] */
function hostTools(session, match, race, typed) {
  const { view } = session;
  const seen = {
    revision: view.revision,
    showAgain() {
      const now = successor(session.view, match) ?? match;
      const same = String(now.players) === String(match.players);
      const notice = _("This match has changed since you opened it, and now stands like this.");
      showMatch(session, now, { notice, typed: same ? entered : undefined });
    },
  };
  let entered = typed;
  const overrules = !isOpen(match)
    ? _("This replaces the match’s result.")
    : match.status === "playing" && _("This ends the match that is being played.");
  /** @param {string} what @param {object} body @param {string | false} warning @param {Partial<Match>} as */
  const change = (what, body, warning, as) => {
    const route = `matches/${match.id}/${what}`;
    const done = (/** @type {Tournament} */ now) => hasBecome(match, successor(now, match), as);
    const work = { match, asked: as, typed: as.score?.map(String) };
    const proposed = { ...match, note: null, no_phone: false, ...as };
    // A first result touches no other match, so it is saved at once, with no preview to wait for.
    const changing =
      match.status === "ready"
        ? unlessChanged(session, seen, route, body, done)
        : correct(session, seen, { route, body, done, work, warning, proposed });
    return keepDuring(work, changing);
  };
  /** @type {Partial<Match>} */
  const undecided = { status: "ready", score: null, basis: null };
  const undo = () =>
    change("undo", {}, _("The match goes on from before its last shot."), undecided);
  function replay() {
    const timed = session.view.deadline !== null && !isLive(match);
    const risk = timed ? _("Unless it is called before time is up, it counts as not played.") : "";
    return change(
      "replay",
      {},
      `${_("The match starts again from 0–0.")} ${risk}`.trim(),
      undecided,
    );
  }
  const walkovers = match.players.map((name, winner) =>
    details.action(_("Walkover: {name} wins", { name }), () =>
      change("walkover", { winner }, overrules, {
        status: "done",
        basis: "walkover",
        winner: name,
      }),
    ),
  );

  const players = playersOf(view, match);
  const withdrawBoth = () =>
    details.confirm(
      _("Withdraw both players?"),
      _("Withdraw both"),
      () =>
        withdraw(
          session,
          seen,
          players.map((each) => each.number),
        ),
      matchList(view, [match]),
      view.layout !== "queue" && html("p", {}, costOfBothLeaving(view)),
      details.live(() => [lateLeaving(session.view, players)]),
    );
  const undoable = match.basis === "played" && view.dice === "real";
  const rare = html(
    "div",
    { class: "menu" },
    undoable && details.action(_("Take back the deciding shot"), undo),
    hasBegun(match) && details.action(_("Play it again"), replay),
    ...walkovers,
    isOpen(match) && button(_("Both are absent"), withdrawBoth, "danger"),
  );
  const form = scoreForm(match, race, typed, async (fields) => {
    entered = fields;
    const score = fields.map(Number);
    const winner = match.players[score[0] === race[0] ? 0 : 1];
    /** @type {Partial<Match>} */
    const decided = { status: "done", basis: "entered", score, winner };
    if (await change("score", { score }, overrules, decided)) details.closeIfShowing(form);
  });
  form.setAttribute("aria-label", versus(view, match));
  return [
    form,
    html("h3", { class: "ruled" }, _("A lost phone, or someone leaving?")),
    html("div", { class: "pair" }, ...players.map(playerLink)),
    html("details", { class: "fold" }, html("summary", {}, _("Something went wrong?")), rare),
  ];
}

/** @param {Tournament} view */
function costOfBothLeaving(view) {
  if (view.format === "swiss") return _("Both lose this match, and get no more.");
  if (!dropsLeavers(view)) return _("Both lose this match and all that they have left.");
  return _(
    "Of anyone who has played fewer than half of their matches, none counts, not even for their opponents. Otherwise they lose all that they have left.",
  );
}

/** Whether a change whose answers were lost is there all the same.
 * @param {Match} before @param {Match | undefined} now @param {Partial<Match>} asked */
function hasBecome(before, now, { basis, winner, score }) {
  if (!now || now.basis !== basis) return false;
  if (!basis) return now.id !== before.id || before.basis !== null;
  return now.winner === winner && (!score || String(now.score) === String(score));
}

/**
 * @param {Match} match
 * @param {number[]} race
 * @param {string[] | undefined} typed
 * @param {(fields: string[]) => Promise<void>} save
 */
function scoreForm(match, race, typed, save) {
  const fields = match.players.map((name, seat) => {
    const range = {
      min: 0,
      max: race[seat],
      value: (typed ?? match.score)?.[seat],
      placeholder: 0,
    };
    const input = html("input", { type: "number", inputmode: "numeric", name: "score", ...range });
    return html("label", { class: "field" }, html("span", {}, name), input);
  });
  const form = html(
    "form",
    { class: "stack ruled score-form" },
    html("h3", {}, isOpen(match) ? _("Played on paper?") : _("Correct the score")),
    html("div", { class: "pair" }, ...fields),
    html("p", { class: "error", role: "alert" }),
    html("button", { class: "button" }, icon("check"), _("Save the score")),
  );
  const read = (/** @type {FormData} */ entered) => entered.getAll("score").map(String);
  form.addEventListener("input", () => keepWithSheet({ match, typed: read(new FormData(form)) }));
  onSubmit(form, (entered) => save(read(entered)));
  return form;
}

/** Leads to a player's phone and withdrawal. @param {Player} player */
function playerLink({ name, number }) {
  const link = { type: "button", class: "button", "data-player": number };
  return html("button", link, icon("people"), html("span", {}, name));
}
