/** The organiser's menu: the season's title, its evenings, and moving to another device. */

import { api } from "../../lib/api.js";
import { recent } from "../../lib/device.js";
import { find, html } from "../../lib/dom.js";
import { attempt, onSubmit } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import * as details from "../tournament/details.js";
import { showMoveLink } from "../tournament/handover.js";
import { addition, keyTo } from "./keys.js";
import { eveningTitle } from "./overview.js";
import { day, field, form, row, rows } from "./parts.js";

/** @import { Season } from "../../types/season.js" */
/**
 * Calls a route of the season with its key, and shows the season as it then stands.
 * @callback Change
 * @param {"POST" | "PUT" | "DELETE"} method
 * @param {string} route
 * @param {object} [body]
 * @param {(season: Season) => unknown} [done] whether it worked all the same: a request whose
 *   answer was lost may be refused when it is made again
 * @returns {Promise<any>}
 */

const MOST_OFFERED = 8;
/** With room for spaces and dashes. An id is longer. */
const LONGEST_CODE = 12;
const LINK_LASTS_MS = 600_000;
const ASK_EVERY_MS = 3000;
let asking = 0;

/** @param {() => Season} season @param {Change} change @param {() => unknown} refresh */
export function wireOrganiser(season, change, refresh) {
  find("#add").addEventListener("click", () => addEvening(season(), change));
  find("#take-out").addEventListener("click", () => takeOut(season(), change));
  find("#retitle").addEventListener("click", () => retitle(season(), change));
  document
    .querySelector("#move")
    ?.addEventListener("click", () => attempt(() => move(season(), change, refresh)));
}

/** @param {Season} season @param {Change} change */
function addEvening({ evenings }, change) {
  const code = html("input", { required: true, autocomplete: "off", spellcheck: "false" });
  const typed = form(_("Add"), field(_("The tournament’s short code or link"), code));
  /** @param {string} tournament */
  const add = async (tournament) => {
    await change("POST", "tournaments", addition(tournament));
    details.closeIfShowing(typed);
  };
  onSubmit(typed, async () => add(await tournamentIn(code.value)));
  const known = recent("tournament")
    .filter(({ id }) => !evenings.some((evening) => evening.id === id))
    .slice(0, MOST_OFFERED)
    .map(({ id, title, seen }) => row(() => attempt(() => add(id)), title, day(seen / 1000)));
  details.show(_("Add a finished tournament"), known.length > 0 && rows(known), typed);
}

/** The id that a link or a short code stands for. @param {string} text */
async function tournamentIn(text) {
  const given = /\/[tj]\/([\w-]+)/.exec(text)?.[1] ?? text.trim();
  if (given.length > LONGEST_CODE) return given;
  return (await api("GET", `/api/codes/${encodeURIComponent(given)}`)).id;
}

/** @param {Season} season @param {Change} change */
function takeOut({ evenings }, change) {
  const items = evenings.map((evening) => {
    const confirm = () =>
      details.confirm(
        eveningTitle(evening),
        _("Take it out"),
        () => change("DELETE", `tournaments/${evening.id}`),
        html(
          "p",
          {},
          _("It stops counting in the season. The tournament stays, and can be added again."),
        ),
      );
    return row(confirm, eveningTitle(evening), evening.format_name);
  });
  const none = html("p", { class: "muted" }, _("No evening has been played yet."));
  details.show(_("Take an evening out"), items.length ? rows(items.reverse()) : none);
}

/** @param {Season} season @param {Change} change */
function retitle(season, change) {
  const title = html("input", { value: season.title, required: true });
  const asked = form(_("Save"), field(_("Name of the season"), title));
  onSubmit(asked, async () => {
    await change("PUT", "title", { title: title.value });
    details.closeIfShowing(asked);
  });
  details.show(_("Rename the season"), asked);
}

/** A season has no socket, so this device asks whether the link has been used.
 * @param {Season} season @param {Change} change @param {() => unknown} refresh */
function move({ id }, change, refresh) {
  const until = Date.now() + LINK_LASTS_MS;
  clearInterval(asking);
  asking = setInterval(
    () => (keyTo(id) && Date.now() < until ? refresh() : clearInterval(asking)),
    ASK_EVERY_MS,
  );
  const note = _("Evenings that are already open stay here. Move each from its own menu.");
  return showMoveLink(change("POST", "handover"), (token) => `/s/${id}#move=${token}`, { note });
}
