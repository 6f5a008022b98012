/** The TV's main picture, as pages that are each readable across a room. */

import { html } from "../../lib/dom.js";
import { styled } from "../../lib/morph.js";
import { _ } from "../../lib/words.js";
import { bracket } from "../tournament/bracket.js";
import { awards, podium } from "../tournament/podium.js";
import { hasGrid, isLive, isOpen, ranking } from "../tournament/queries.js";
import { streak } from "../tournament/queue.js";
import { standings } from "../tournament/standings.js";
import { cut, layOut, sides, trimmed } from "../tournament/tree.js";
import { footnote, scoreline } from "../tournament/wording.js";
import { paged } from "./paging.js";

/** @import { Tree } from "../tournament/tree.js" */
/** @import { Match, Tournament } from "../../types/tournament.js" */
/** @typedef {() => HTMLElement} Page */

const ROWS = 8;
const COLUMNS = 6;
const TABLE_ROWS = 16;
const GRID_PLAYERS = 9;
const ROWS_UNDER_MATCH = 8;
const LOBBY_NAMES = 48;

/** @param {Tournament} view @returns {Page[]} */
export function stagePages(view) {
  if (view.status === "lobby") return lobbyPages(view);
  if (view.status === "over")
    return [() => html("div", { class: "finale" }, podium(view), awards(view))];
  return view.layout === "tree" ? bracketPages(view) : tablePages(view);
}

/** @param {Tournament} view @returns {Page[]} */
function lobbyPages(view) {
  return paged(view.players, LOBBY_NAMES).map((players) => () => {
    const names = players.map(({ name, number, claimed, computer }) =>
      html("li", { "data-key": number, class: claimed || computer ? "clip here" : "clip" }, name),
    );
    const columns = Math.max(Math.ceil(Math.sqrt(names.length / 3)), 2);
    return html(
      "section",
      { class: "arrivals" },
      html("h2", {}, _("Players"), html("span", { class: "count" }, String(view.players.length))),
      names.length
        ? styled(html("ul", {}, ...names), { columns })
        : html("p", { class: "muted" }, _("Nobody has joined yet.")),
    );
  });
}

/** @param {Tournament} view @returns {Page[]} */
function tablePages(view) {
  const grid = hasGrid(view) && view.players.length <= GRID_PLAYERS;
  const most = view.queue ? ROWS_UNDER_MATCH : TABLE_ROWS;
  return paged(ranking(view), most).map((players) => () => {
    const page = html(
      "div",
      { class: "league" },
      view.queue && atTheTable(view),
      standings(view, players, { grid }),
      html("p", { class: "muted" }, footnote(view)),
    );
    const columns = (grid ? view.players.length : 0) + view.columns.length;
    return styled(page, { rows: players.length, columns, part: view.queue ? 0.6 : 0.86 });
  });
}

/** The one match of a winner stays on, and the streak. @param {Tournament} view */
function atTheTable(view) {
  const match = view.matches.find(isLive);
  const name = (/** @type {number} */ seat) =>
    match && html("span", { class: "name" }, match.players[seat]);
  const score = match && html("b", {}, scoreline(match));
  return html("div", { class: "holder" }, name(0), score, name(1), streak(view));
}

/** Finished rounds drop off the left. A side that is still too tall is shown two parts at a time.
 * @param {Tournament} view @returns {Page[]} */
function bracketPages(view) {
  const both = sides(view);
  const compact = both.map((rounds) => layOut(trimmed(rounds, ROWS / 2, COLUMNS - 1).flat()));
  const rows = compact.reduce((sum, tree) => sum + tree.rows, 0);
  if (both.length > 1 && rows < ROWS && compact.every((tree) => tree.columns.length <= COLUMNS)) {
    return [() => sheet(view, compact, "stacked")];
  }

  const pages = both.flatMap((all) => {
    const rounds = trimmed(all, ROWS, COLUMNS - 1);
    if (layOut(rounds.flat()).rows <= ROWS) return [[layOut(reached(rounds, 4, COLUMNS))]];
    return paged(cut(reached(rounds, 2, COLUMNS / 2), ROWS), 2);
  });
  const busy = (/** @type {Tree} */ tree) =>
    tree.spots.some(({ match }) => isOpen(match) && match.players.some(Boolean));
  const shown = pages.filter((trees) => trees.some(busy));
  return (shown.length ? shown : pages).map((trees) => () => sheet(view, trees, "abreast"));
}

/** The matches of the rounds that somebody has reached; empty ones would only squeeze the names.
 * @param {Match[][]} rounds @param {number} least @param {number} most */
function reached(rounds, least, most) {
  const named = rounds.map((round) => round.some((match) => match.players.some(Boolean)));
  return rounds.slice(0, Math.min(Math.max(named.lastIndexOf(true) + 1, least), most)).flat();
}

/** @param {Tournament} view @param {Tree[]} trees @param {"stacked" | "abreast"} look */
function sheet(view, trees, look) {
  const sum = (/** @type {number[]} */ sizes) => sizes.reduce((a, b) => a + b);
  const [widths, heights] = [
    trees.map((tree) => tree.columns.length),
    trees.map((tree) => tree.rows),
  ];
  const stacked = look === "stacked";
  return styled(
    html(
      "section",
      { class: `sheet ${look}` },
      html("h2", { class: "spoken" }, _("Bracket")),
      ...trees.map((tree) => bracket(view, tree)),
    ),
    {
      across: stacked ? Math.max(...widths) : sum(widths),
      down: stacked ? sum(heights) : Math.max(...heights),
      heads: stacked ? trees.length : 1,
    },
  );
}
