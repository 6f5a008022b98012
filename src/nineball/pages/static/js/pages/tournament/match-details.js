/** One match in the details dialog, with everything that the host can do about it. */

import { button, html, icon } from "../../lib/dom.js";
import { onSubmit } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { matchList } from "./lists.js";
import { isLive, isOpen } from "./queries.js";
import { occasion, outcome, versus } from "./wording.js";

/** @import { Session } from "./session.js" */
/** @import { Match, Player } from "../../types/tournament.js" */

/** @param {Session} session @param {Match} match */
export function showMatch(session, match) {
  const { view, keys } = session;
  const stands = view.matches.some(({ id }) => id === match.id);
  const mine = match.players.includes(session.me?.name ?? "");
  const enter = () => keys.enter(view, match);
  const live = stands && isLive(match);
  const playable = live && (mine || keys.host);
  const watchable = isLive(match) || match.basis === "played";
  session.show(
    occasion(view, match) || versus(view, match),
    matchList(view, [match]),
    html("p", { class: "muted aside" }, stands ? outcome(match) : _("Voided by a correction.")),
    playable && button([icon("play"), _("Play on this device")], enter, "primary"),
    !playable && watchable && button([icon("eye"), live ? _("Watch") : _("See the match")], enter),
    ...(keys.host && stands && match.race ? hostTools(session, match, match.race) : []),
  );
}

/** @param {Session} session @param {Match} match @param {number[]} race */
function hostTools(session, match, race) {
  const { view } = session;
  const route = `matches/${match.id}`;
  const overrules = !isOpen(match)
    ? _("This replaces the match’s result.")
    : match.status === "playing" && _("This ends the match that is being played.");
  /** @param {string} what @param {object} body @param {string | false} warning @param {Partial<Match>} as */
  const correct = (what, body, warning, as) =>
    session.correct(`${route}/${what}`, body, warning, { ...match, ...as });
  /** @type {Partial<Match>} */
  const undecided = { status: "ready", score: null, basis: null };
  const undo = () =>
    correct("undo", {}, _("The match goes on from before its last shot."), undecided);
  const replay = () => correct("replay", {}, _("The match starts again from 0–0."), undecided);
  const walkovers = match.players.map((name, winner) =>
    session.action(_("Walkover: {name} wins", { name }), () =>
      correct("walkover", { winner }, overrules, {
        status: "done",
        basis: "walkover",
        winner: name,
      }),
    ),
  );

  const withdrawBoth = () => {
    const players = view.players.filter(({ name }) => match.players.includes(name));
    session.confirm(
      _("Withdraw both players?"),
      _("Withdraw both"),
      () => session.send("POST", "withdrawals", { players: players.map(({ number }) => number) }),
      matchList(view, [match]),
      html("p", {}, _("Both lose this match and all that they have left.")),
    );
  };
  const undoable = match.basis === "played" && view.dice === "real";
  const begun = match.status === "playing" || (match.basis && match.basis !== "withdrawal");
  const rare = html(
    "div",
    { class: "menu" },
    undoable && session.action(_("Take back the deciding shot"), undo),
    begun && session.action(_("Play it again"), replay),
    ...walkovers,
    isOpen(match) && button(_("Both are absent"), withdrawBoth, "danger"),
  );
  return [
    scoreForm(match, race, async (score) => {
      const winner = match.players[score[0] === race[0] ? 0 : 1];
      const made = await correct("score", { score }, overrules, {
        status: "done",
        basis: "entered",
        score,
        winner,
      });
      if (made) session.close();
    }),
    html("h3", { class: "ruled" }, _("A lost phone, or someone leaving?")),
    html(
      "div",
      { class: "pair" },
      ...match.players.flatMap((name) =>
        view.players.filter((each) => each.name === name).map(playerLink),
      ),
    ),
    html("details", { class: "fold" }, html("summary", {}, _("Something went wrong?")), rare),
  ];
}

/** @param {Match} match @param {number[]} race @param {(score: number[]) => Promise<void>} save */
function scoreForm(match, race, save) {
  const fields = match.players.map((name, seat) => {
    const range = { min: 0, max: race[seat], value: match.score?.[seat], placeholder: 0 };
    const input = html("input", { type: "number", inputmode: "numeric", name: "score", ...range });
    input.addEventListener("focus", () => input.select());
    return html("label", { class: "field" }, html("span", { class: "clip" }, name), input);
  });
  const form = html(
    "form",
    { class: "stack ruled score-form" },
    html("h3", {}, isOpen(match) ? _("Played on paper?") : _("Correct the score")),
    html("div", { class: "pair" }, ...fields),
    html("p", { class: "error", role: "alert" }),
    html("button", { class: "button" }, icon("check"), _("Save the score")),
  );
  onSubmit(form, (entered) => save(entered.getAll("score").map(Number)));
  return form;
}

/** Leads to a player's phone and withdrawal. @param {Player} player */
function playerLink({ name, number }) {
  const link = { type: "button", class: "button", "data-player": number };
  return html("button", link, icon("people"), html("span", { class: "clip" }, name));
}
