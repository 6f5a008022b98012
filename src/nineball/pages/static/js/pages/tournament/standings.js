/** The standings as a table, with what decided each place. */

import { html } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { isLive, ranking } from "./queries.js";
import { decidedBy, gaveUp, notes, odds, scoreline } from "./wording.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Player, Tournament } from "../../types/tournament.js" */
/** @typedef {{head: Child, cell: (player: Player) => Child, look?: string}} Column */

/** @type {Record<string, string>} */
const LETTERS = { wins: _("W"), losses: _("L") };

/**
 * @param {Tournament} view
 * @param {Player[]} players
 * @param {{tappable?: boolean, me?: string, grid?: boolean, brief?: boolean}} [options]
 *   `grid` adds a round robin's results, and `brief` leaves only the wins and losses
 */
export function standings(view, players, { tappable, me, grid, brief } = {}) {
  // Before the first result, a table's order is only the lot's.
  const ranked = view.layout === "tree" || view.matches.some((match) => match.status === "done");
  // A phone has no room for a column of unplayed matches, so they are told under the name.
  const narrow = brief || tappable;
  /** @type {Column[]} */
  const columns = [
    ...(grid ? ranking(view).map((other) => against(view, other)) : []),
    ...view.columns
      .filter(({ field }) => (brief ? field in LETTERS : !(narrow && field === "unplayed")))
      .map((column) => figure(view, column)),
  ];
  if (view.status === "playing" && view.chances && !brief) {
    columns.push({ head: _("Chance"), cell: (each) => odds(view, each), look: "chance" });
  }

  const rows = players.map((player) => {
    const by = view.status === "over" && decidedBy(view, player);
    const unplayed = narrow && (view.finished || view.time_up) ? notPlayed(view, player) : 0;
    const remarks = [
      by,
      view.layout === "table" && player.byes > 0 && _("bye"),
      unplayed > 0 && _("not played: {n}", { n: unplayed }),
      ...notes(view, player),
    ].filter(Boolean);
    const name = html(
      tappable ? "button" : "div",
      { class: "who", type: tappable && "button", "data-player": tappable && player.number },
      html("span", { class: "name" }, player.name),
      remarks.length > 0 && html("small", {}, remarks.join(" · ")),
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
  const table = { class: grid ? "standings grid" : "standings" };
  return html("table", table, html("thead", {}, head), html("tbody", {}, ...rows));
}

/** @param {Tournament} view @param {{field: string, label: string}} column @returns {Column} */
function figure(view, { field, label }) {
  const value = (/** @type {Player} */ player) =>
    field === "unplayed" ? notPlayed(view, player) : Reflect.get(player, field);
  return {
    head: field in LETTERS ? html("abbr", { title: label }, LETTERS[field]) : label,
    cell: (player) => [value(player)].flat().join("–").replace(/^-/, "−"),
    look: field === "wins" ? "strong" : undefined,
  };
}

/** The ranking counts a match that is being played out among them, until it ends.
 * @param {Tournament} view @param {Player} player */
function notPlayed(view, { name, unplayed }) {
  const playing = view.matches.some((match) => isLive(match) && match.players.includes(name));
  return unplayed - Number(playing);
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
      const turned = match.score && match.players[0] !== player.name;
      const score = turned ? [...(match.score || [])].reverse() : match.score;
      const look = isLive(match) ? "live" : match.winner === player.name ? "won" : "beaten";
      return html(
        "span",
        { class: isLive(match) || match.counts ? look : "uncounted", title: match.note },
        scoreline({ ...match, score }),
        gaveUp(match) && html("small", {}, _("ret.")),
      );
    },
  };
}
