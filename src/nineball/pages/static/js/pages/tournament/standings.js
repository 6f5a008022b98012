/** The standings as a table, with what decided each place. */

import { html } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { isLive, ranking } from "./queries.js";
import { decidedBy, notes, odds, scoreline } from "./wording.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Player, Tournament } from "../../types/tournament.js" */
/** @typedef {{head: Child, cell: (player: Player) => Child, look?: string}} Column */

/**
 * @param {Tournament} view
 * @param {Player[]} players
 * @param {{tappable?: boolean, me?: string, grid?: boolean, brief?: boolean}} [options]
 *   `grid` adds a round robin's results, and `brief` leaves only the wins and losses
 */
export function standings(view, players, { tappable, me, grid, brief } = {}) {
  const league = view.format === "round-robin";
  // Before the first result, a round robin's order is only the lot's.
  const ranked = !league || view.matches.some((match) => match.status === "done");
  /** @type {Column[]} */
  const columns = [
    ...(grid ? ranking(view).map((other) => against(view, other)) : []),
    {
      head: short(_("W"), _("Wins")),
      cell: (each) => String(league ? each.points : each.won),
      look: "strong",
    },
    {
      head: short(_("L"), _("Losses")),
      cell: (each) => String(each.lost + (league ? each.walkovers[1] : 0)),
    },
  ];
  if (!brief) columns.push({ head: _("Rounds"), cell: (each) => each.rounds.join("–") });
  if (view.status === "playing" && !brief) {
    columns.push({ head: _("Chance"), cell: (each) => odds(view, each), look: "chance" });
  }

  const rows = players.map((player) => {
    const by = view.status === "over" && decidedBy(player);
    const remarks = [...(by ? [by] : []), ...notes(player)];
    const name = html(
      tappable ? "button" : "div",
      { class: "who", type: tappable && "button", "data-player": tappable && player.number },
      html("span", { class: "clip" }, player.name),
      remarks.length > 0 && html("small", { class: "clip" }, remarks.join(" · ")),
    );
    return html(
      "tr",
      { "data-key": player.number, class: player.name === me ? "mine" : null },
      html("td", { class: "place" }, ranked && player.place ? String(player.place) : "·"),
      html("th", { scope: "row" }, name),
      ...columns.map(({ cell, look }) => html("td", { class: look }, cell(player))),
    );
  });
  const head = html(
    "tr",
    {},
    html("th", { scope: "col", class: "place" }, html("span", { class: "spoken" }, _("Rank"))),
    html("th", { scope: "col", class: "names" }, _("Player")),
    ...columns.map(({ head, look }) => html("th", { scope: "col", class: look }, head)),
  );
  return html("table", { class: "standings" }, html("thead", {}, head), html("tbody", {}, ...rows));
}

/** @param {string} letter @param {string} title */
function short(letter, title) {
  return html("abbr", { title }, letter);
}

/** @param {Tournament} view @param {Player} other @returns {Column} */
function against(view, other) {
  const theirs = view.matches.filter((match) => match.players.includes(other.name));
  return {
    head: html("span", { class: "clip" }, other.name),
    look: "versus",
    cell(player) {
      const match = player !== other && theirs.find((each) => each.players.includes(player.name));
      if (!match) return html("span", { class: "self" });
      if (match.status === "waiting") return html("span");
      const score = match.players[0] === player.name ? match.score : match.score?.slice().reverse();
      const look = isLive(match) ? "live" : match.winner === player.name ? "won" : "beaten";
      return html("span", { class: look }, scoreline({ ...match, score: score ?? null }));
    },
  };
}
