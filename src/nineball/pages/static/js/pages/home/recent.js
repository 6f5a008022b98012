/** The matches and tournaments that this device holds a key to. */

import { brief } from "../../board/terms.js";
import { api, Problem } from "../../lib/api.js";
import { forget, recent } from "../../lib/device.js";
import { button, find, html, icon, put } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import {Kept} from "../../lib/device.js" */
/** @import {View} from "../../types/match.js" */

const AT_FIRST = 4;
const MOST_KEPT = 300;

/** @param {number} [count] how many matches to list */
export async function showRecent(count = AT_FIRST) {
  const records = recent("match");
  for (const { id } of records.slice(MOST_KEPT)) forget("match", id);
  // Those still to be played come first, however old they are.
  const mine = records
    .filter(({ key }) => key)
    .sort((a, b) => Number(a.over ?? 0) - Number(b.over ?? 0));
  const matches = await Promise.all(mine.slice(0, count).map(matchRow));
  const tournaments = recent("tournament")
    .slice(0, count / 2)
    .map(tournamentRow);
  const rows = [...tournaments, ...matches].filter(Boolean);
  const more = mine.length > count && button(_("Show more"), () => showRecent(count + 20), "quiet");
  find("#recent").hidden = !rows.length && !more;
  put(find("#recent ul"), ...rows, more && html("li", { class: "more" }, more));
}

/** @param {Kept} record */
async function matchRow({ id }) {
  try {
    /** @type {View} */
    const { players, score, ending, words } = await api("GET", `/api/matches/${id}`);
    const title =
      players[1] === null
        ? players[0]
        : _("{first} v {second}", { first: players[0], second: players[1] });
    const state = players[1] === null ? _("Waiting for an opponent") : words.turn;
    const mark = html("b", { class: `tally ${ending ? "" : "on"}` }, score.join("–"));
    return row(`/m/${id}`, mark, brief(String(title), players), brief(state, players));
  } catch (error) {
    // The key is kept: the server may only have been started on another database.
    if (error instanceof Problem) return null;
    throw error;
  }
}

/** @param {Kept} record */
function tournamentRow({ id, title }) {
  const mark = html("b", { class: "tally" }, icon("trophy"));
  return row(`/t/${id}`, mark, title || _("Tournament"), _("Open the tournament"));
}

/** @param {string} href @param {HTMLElement} mark @param {string} title @param {string} state */
function row(href, mark, title, state) {
  const text = html(
    "span",
    {},
    html("b", { class: "clip" }, title),
    html("small", { class: "clip" }, state),
  );
  return html("li", {}, html("a", { href, class: "resume" }, mark, text, icon("next")));
}
