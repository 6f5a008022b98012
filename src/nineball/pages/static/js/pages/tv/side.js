/** The TV's column of matches, the queue or the final table, and its strip of title chances. */

import { html } from "../../lib/dom.js";
import { morph, styled } from "../../lib/morph.js";
import { _ } from "../../lib/words.js";
import { shrinkToFit } from "../tournament/fit.js";
import { matchList } from "../tournament/lists.js";
import { chanceOf, isLive, ranking, stillIn, upNext } from "../tournament/queries.js";
import { queue, queued } from "../tournament/queue.js";
import { standings } from "../tournament/standings.js";
import { odds, oddsMethod } from "../tournament/wording.js";
import { current, dots, paged } from "./paging.js";

/** @import { Tournament } from "../../types/tournament.js" */

const LIVE_ROWS = 7;
const ROOMY_ROWS = 4;
const NEXT_ROWS = 9;
const FINAL_ROWS = 12;
const CONTENDERS = 8;
const SHORT_NAME = 11;
const FEWEST_ROWS = 2;

/** How many rows a page has given up, for as long as the column stays as it is. */
const squeezed = { rows: 0, column: "" };

/** Fill the column. A page that would run over its foot takes fewer rows.
 * @param {HTMLElement} column @param {Tournament} view */
export function drawSide(column, view) {
  const { status, matches } = view;
  const shape = String([status, column.clientHeight, matches.filter(isLive).length]);
  if (shape !== squeezed.column) Object.assign(squeezed, { rows: 0, column: shape });
  for (; ; squeezed.rows++) {
    morph(column, ...side(view));
    shrinkToFit(column.querySelectorAll(".name"));
    const list = column.children[1];
    const paging = list && !list.classList.contains("spare") && squeezed.rows < FINAL_ROWS;
    if (!paging || !runsOver(list, column)) return dropOverflow(column);
  }
}

/** @param {Element} part @param {Element} column */
function runsOver(part, column) {
  return part.getBoundingClientRect().bottom > column.getBoundingClientRect().bottom + 1;
}

/** @template T @param {T[]} rows @param {number} most */
function pagesOf(rows, most) {
  return paged(rows, Math.max(most - squeezed.rows, FEWEST_ROWS));
}

/** @param {Tournament} view */
function side(view) {
  if (view.status === "lobby") return [];
  if (view.status === "over") return finalTable(view);
  if (view.queue) return [html("h2", {}, _("Queue"), count(queued(view))), spare(queue(view))];
  const [live, next] = [view.matches.filter(isLive), upNext(view)];
  // A table's number or a missing phone takes a second line.
  const tall = live.some((match) => match.table || match.no_phone);
  const pages = pagesOf(live, tall ? LIVE_ROWS - 2 : LIVE_ROWS);
  const playing = matchList(view, current(pages));
  playing.classList.toggle("roomy", live.length <= ROOMY_ROWS);
  return [
    html("h2", {}, _("In play"), count(live), dots(pages)),
    playing,
    next.length > 0 && html("h2", {}, _("Up next")),
    next.length > 0 && spare(matchList(view, next.slice(0, NEXT_ROWS))),
  ];
}

/** @param {unknown[]} rows */
function count(rows) {
  return html("span", { class: "count" }, String(rows.length));
}

/** Mark a list whose last rows may be left out. @param {HTMLElement} list */
function spare(list) {
  list.classList.add("spare");
  return list;
}

/** Leave out the rows that the column would cut through. @param {HTMLElement} column */
function dropOverflow(column) {
  const list = column.querySelector(".spare");
  if (!list) return;
  const cut = [...list.children].filter((row) => runsOver(row, column));
  for (const row of cut) row.remove();
  if (cut.length && !list.children.length && list.previousSibling) list.previousSibling.remove();
}

/** @param {Tournament} view */
function finalTable(view) {
  const pages = pagesOf(ranking(view), FINAL_ROWS);
  return [
    html("h2", {}, _("Standings"), dots(pages)),
    standings(view, current(pages), { brief: true }),
  ];
}

/** The favourites. They keep the list's order, so that a card stays where the eye left it.
 * @param {Tournament} view */
export function contenders(view) {
  const alive = view.players.filter((each) => chanceOf(view, each) > 0 || stillIn(view, each));
  const room = alive.some(({ name }) => name.length > SHORT_NAME) ? CONTENDERS - 3 : CONTENDERS;
  const best = [...alive].sort((a, b) => chanceOf(view, b) - chanceOf(view, a)).slice(0, room);
  const cards = alive
    .filter((player) => best.includes(player))
    .map((player) => {
      const name = html("span", { class: "clip" }, player.name);
      const card = html(
        "li",
        { "data-key": player.number },
        name,
        html("b", {}, odds(view, player)),
      );
      return styled(card, { share: chanceOf(view, player) / (chanceOf(view, best[0]) || 1) });
    });
  const rest = alive.length > best.length && _("{n} more", { n: alive.length - best.length });
  const small = [oddsMethod(view), rest].filter(Boolean).join(" · ");
  return [
    html("h2", {}, _("Chance of the title"), html("small", {}, small)),
    html("ul", {}, ...cards),
  ];
}
