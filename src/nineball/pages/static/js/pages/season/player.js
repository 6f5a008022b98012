/** One player's page of a season, and the organiser's tools for their name. */

import { Problem } from "../../lib/api.js";
import { button, html, icon } from "../../lib/dom.js";
import { styled } from "../../lib/morph.js";
import { href } from "../../lib/navigation.js";
import { onSubmit } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import * as details from "../tournament/details.js";
import { eveningTitle } from "./overview.js";
import { field, form, row, rows } from "./parts.js";

/** @import { Season, SeasonPlayer } from "../../types/season.js" */
/** @import { Change } from "./organiser.js" */

/** @param {Season} season @param {SeasonPlayer} player @param {Change | null} change the organiser's */
export function playerPage(season, player, change) {
  const totals = [
    [_("Titles"), player.titles],
    [_("Wins"), player.won],
    [_("Losses"), player.lost],
    [_("Evenings"), player.evenings],
  ].map(([label, count]) =>
    html("div", { class: "card" }, html("dt", {}, String(label)), html("dd", {}, String(count))),
  );
  const rivals = player.head_to_head.map(({ id, name, won, lost }) => {
    const bar = styled(html("span", { class: "balance" }), { share: won / (won + lost || 1) });
    return row(`#player=${id}`, name, bar, html("b", { class: "record" }, `${won}–${lost}`));
  });
  const running = season.evenings.filter(({ status }) => status !== "over").map(({ id }) => id);
  const history = player.history.map((evening) => {
    const place = evening.place !== null && _("Place {n}", { n: evening.place });
    const result = evening.champion ? _("Champion") : place;
    const note = running.includes(evening.id) ? _("In play") : result;
    const record = html("b", { class: "record" }, `${evening.won}–${evening.lost}`);
    return row(href(`/t/${evening.id}`), eveningTitle(evening), note, record);
  });
  return [
    html(
      "a",
      { class: "button quiet back", href: "#table" },
      icon("back"),
      _("The season’s table"),
    ),
    html("dl", { class: "totals" }, ...totals),
    ...section(_("Head to head"), rivals),
    ...section(_("Evenings"), history.reverse()),
    change && button([icon("edit"), _("Rename or merge")], () => edit(season, player, change)),
  ];
}

/** @param {string} title @param {HTMLElement[]} items */
function section(title, items) {
  return items.length
    ? [html("section", { class: "stack tight" }, html("h2", {}, title), rows(items))]
    : [];
}

/** @param {Season} season @param {string} player */
function spellings({ table }, player) {
  return table.find(({ id }) => id === player)?.names ?? [];
}

/** @param {Season} season @param {SeasonPlayer} player @param {Change} change */
function edit(season, player, change) {
  const others = season.table.filter(({ id }) => id !== player.id);
  const spelling = html("input", { value: player.name, required: true });
  const rename = form(_("Rename"), field(_("Name"), spelling));
  onSubmit(rename, async () => {
    try {
      await change("PUT", `players/${player.id}/name`, { name: spelling.value });
      details.closeIfShowing(rename);
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== "names-alike") throw error;
      const hint = _("If they are one person, merge them below.");
      throw new Problem(error.status, error.code, `${error.message} ${hint}`);
    }
  });

  const options = others.map(({ id, name }) => html("option", { value: id }, name));
  const into = html("select", { required: true }, html("option"), ...options);
  const merge = form(
    _("Merge"),
    field(_("{name} is the same person as", { name: player.name }), into),
  );
  merge.classList.add("ruled");
  onSubmit(merge, async () => {
    const { id } = others[into.selectedIndex - 1];
    await change("POST", "merges", { player: player.id, into: id }, (now) =>
      spellings(now, id).some((name) => player.names.includes(name)),
    );
    details.closeIfShowing(merge);
    location.replace(`#player=${id}`);
  });

  const splits = player.names
    .slice(1)
    .map((name) =>
      details.action(_("{name} is someone else after all", { name }), () =>
        change("POST", "splits", { name }, (now) => !spellings(now, player.id).includes(name)),
      ),
    );
  details.show(player.name, rename, others.length > 0 && merge, ...splits);
}
