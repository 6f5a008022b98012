/** The season's table and its evenings. */

import { html, icon } from "../../lib/dom.js";
import { href } from "../../lib/navigation.js";
import { _, plural } from "../../lib/words.js";
import { day, row, rows } from "./parts.js";

/** @import { Season } from "../../types/season.js" */

/** @param {Season} season */
export function facts({ evenings, table }) {
  const begun = evenings.filter(({ status }) => status !== "lobby").length;
  if (!begun) return "";
  const players = plural("{n} player", "{n} players", table.length);
  return `${plural("{n} evening", "{n} evenings", begun)} · ${players}`;
}

/** @param {Season} season */
export function table(season) {
  if (!season.table.length)
    return [html("p", { class: "muted" }, _("No evening has been played yet."))];
  const head = (/** @type {string} */ label) => html("th", { scope: "col" }, label);
  const short = (/** @type {string} */ letter, /** @type {string} */ title) =>
    html("th", { scope: "col" }, html("abbr", { title }, letter));
  const heads = html(
    "tr",
    {},
    html("th", { scope: "col", class: "place" }, html("span", { class: "spoken" }, _("Rank"))),
    html("th", { scope: "col", class: "names" }, _("Player")),
    head(_("Titles")),
    short(_("W"), _("Wins")),
    short(_("L"), _("Losses")),
    head(_("Evenings")),
  );
  const lines = season.table.map(({ id, name, place, titles, won, lost, evenings }) =>
    html(
      "tr",
      {},
      html("td", { class: "place" }, String(place)),
      html("th", { scope: "row" }, html("a", { class: "who", href: `#player=${id}` }, name)),
      html("td", { class: titles ? "chance" : "muted" }, String(titles)),
      html("td", { class: "strong" }, String(won)),
      html("td", {}, String(lost)),
      html("td", {}, String(evenings)),
    ),
  );
  return [
    html("table", { class: "standings" }, html("thead", {}, heads), html("tbody", {}, ...lines)),
    html(
      "p",
      { class: "muted small" },
      _(
        "Places go by titles, then by matches won, then by fewer lost. Tap a name for that player’s head-to-head records.",
      ),
    ),
    html(
      "p",
      { class: "muted small" },
      _("Walkovers and byes do not count here, so an evening’s own table may show more wins."),
    ),
  ];
}

/** @param {{title: string | null, at: number}} evening */
export function eveningTitle({ title, at }) {
  return title ? `${day(at)} · ${title}` : day(at);
}

/** The latest first. @param {Season} season */
export function evenings(season) {
  const items = season.evenings.map((evening) => {
    const { id, format_name, players, champion, status } = evening;
    const note = `${format_name} · ${plural("{n} player", "{n} players", players)}`;
    const stage = status === "lobby" ? _("Not started yet") : _("In play");
    const end = champion
      ? html("span", { class: "champion" }, icon("trophy"), champion)
      : status !== "over" && html("span", { class: "champion" }, stage);
    return row(href(`/t/${id}`), eveningTitle(evening), note, end);
  });
  const gone = plural(
    "{n} evening has been deleted, and no longer counts.",
    "{n} evenings have been deleted, and no longer count.",
    season.missing,
  );
  return [
    ...(items.length ? [html("h2", {}, _("Evenings")), rows(items.reverse())] : []),
    season.missing > 0 && html("p", { class: "notice small" }, gone),
  ];
}
