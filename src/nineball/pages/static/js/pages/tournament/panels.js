/** What the tournament page shows under each tab, and in the lobby. */

import { html, icon } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { bracket } from "./bracket.js";
import { matchList } from "./lists.js";
import { hasGrid, isLive, ranking, upNext } from "./queries.js";
import { queue, streak } from "./queue.js";
import { standings } from "./standings.js";
import { layOut, sides, trimmed } from "./tree.js";
import { footnote, notes } from "./wording.js";

/** @import { Options } from "./bracket.js" */
/** @import { Match, Tournament } from "../../types/tournament.js" */

const SHORT_LIST = 8;

/** @param {Tournament} view @param {Options} options */
export function lobby(view, { me }) {
  const rows = view.players.map((player) =>
    html(
      "li",
      { "data-key": player.number },
      html(
        "button",
        {
          type: "button",
          class: `guest${player.name === me ? " mine" : ""}`,
          "data-player": player.number,
        },
        html(
          "span",
          { class: "who" },
          html("span", { class: "name" }, player.name),
          html("small", {}, notes(view, player).join(" · ")),
        ),
        player.computer && icon("computer"),
        player.claimed && icon("phone"),
        player.claimed && html("span", { class: "spoken" }, _("has a phone")),
      ),
    ),
  );
  return [
    html("h2", {}, _("Players"), html("span", { class: "count" }, String(rows.length))),
    rows.length
      ? html("ul", { class: "guests" }, ...rows)
      : html("p", { class: "muted" }, _("Nobody has joined yet.")),
  ];
}

/** @param {Tournament} view @param {Options} options @param {Set<string>} unfolded */
export function matches(view, options, unfolded) {
  /** @param {string} name @param {string} title @param {Match[]} all @param {number} [most] */
  function section(name, title, all, most = SHORT_LIST) {
    const shown = unfolded.has(name) ? all : all.slice(0, most);
    return (
      all.length > 0 &&
      html(
        "section",
        { class: "stack tight", "data-key": name },
        html("h2", {}, title, html("span", { class: "count" }, String(all.length))),
        matchList(view, shown, options),
        shown.length < all.length && unfold(name, _("Show all")),
      )
    );
  }
  const done = view.matches.filter((match) => match.status === "done");
  // A tree shows its byes in the draw.
  const byes = view.matches.filter(({ status }) => status === "bye" && view.layout === "table");
  const waiting =
    view.queue &&
    view.status === "playing" &&
    html(
      "section",
      { class: "stack tight", "data-key": "queue" },
      html("h2", {}, _("Queue")),
      queue(view, options),
    );
  return [
    view.status === "playing" && streak(view),
    section("live", _("In play"), view.matches.filter(isLive), Infinity),
    waiting,
    section("next", _("Up next"), upNext(view), SHORT_LIST / 2),
    section("byes", _("Byes"), byes.reverse()),
    section("done", _("Results"), done.reverse()),
    section("voided", _("Voided"), [...view.history].reverse()),
  ];
}

/** @param {Tournament} view @param {Options} options @param {Set<string>} unfolded */
export function draw(view, options, unfolded) {
  if (hasGrid(view)) {
    return [
      scroller(
        _("Results"),
        standings(view, ranking(view), { ...options, grid: true, brief: true }),
      ),
    ];
  }
  const both = sides(view);
  const titles = both.length > 1 ? [_("Winners’ side"), _("Losers’ side")] : [_("Bracket")];
  return both.map((rounds, side) => {
    const name = `side${side}`;
    const shown = unfolded.has(name) ? rounds : trimmed(rounds, SHORT_LIST);
    return html(
      "section",
      { class: "stack tight", "data-key": name },
      html("h2", { class: titles.length > 1 ? null : "spoken" }, titles[side]),
      shown.length < rounds.length && unfold(name, _("Show the earlier rounds")),
      scroller(titles[side], bracket(view, layOut(shown.flat()), options)),
    );
  });
}

/** @param {Tournament} view @param {Options} options */
export function players(view, options) {
  return [
    scroller(_("Standings"), standings(view, ranking(view), options)),
    html("p", { class: "muted small" }, footnote(view)),
  ];
}

/** @param {string} name @param {string} label */
function unfold(name, label) {
  return html("button", { type: "button", class: "button quiet", "data-unfold": name }, label);
}

/** @param {string} label @param {HTMLElement} content */
function scroller(label, content) {
  return html(
    "div",
    { class: "scroller", role: "group", tabindex: 0, "aria-label": label },
    content,
  );
}
