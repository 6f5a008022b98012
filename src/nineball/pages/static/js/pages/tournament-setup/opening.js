/** Opening a new tournament from this device, alone or as an evening of a season. */

import { recall, recent } from "../../lib/device.js";
import { find, html } from "../../lib/dom.js";
import { askForKey } from "../../lib/safe-retry.js";
import { Keyring } from "../tournament/keys.js";

/** Offer the seasons that this device organises, choosing any that the address names.
 * @param {HTMLFormElement} form */
export function offerSeasons(form) {
  const select = find("[name=season]", HTMLSelectElement, form);
  const seasons = recent("season").filter(({ key }) => key);
  const named = new URLSearchParams(location.hash.slice(1)).get("season");
  for (const { id, title } of seasons) {
    select.append(html("option", { value: id, selected: id === named }, title));
  }
  select.closest("label")?.toggleAttribute("hidden", !seasons.length);
}

/**
 * Make the tournament and go to it; to its first match, if it has no lobby.
 * @param {object} body
 * @param {string} season an id, or nothing
 * @param {() => void} [onOpened]
 */
export async function openTournament(body, season, onOpened) {
  const key = season ? recall("season", season)?.key : null;
  const view = await askForKey("/api/tournaments", season ? { ...body, season } : body, { key });
  const keys = new Keyring(view.id);
  await keys.take(view);
  onOpened?.();
  keys.arrive(view);
  // The next page may be slow to come, and a second tap must not open a second tournament.
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}
