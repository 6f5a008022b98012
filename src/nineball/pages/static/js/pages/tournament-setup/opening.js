/** Opening a new tournament from this device, alone or as an evening of a season. */

import { recall, recent } from "../../lib/device.js";
import { find, html } from "../../lib/dom.js";
import { askForKey, keepAsking } from "../../lib/safe-retry.js";
import { Keyring } from "../tournament/keys.js";

const PATH = "/api/tournaments";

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
  const key = season ? (recall("season", season)?.key ?? null) : null;
  const view = await open({ body: season ? { ...body, season } : body, key });
  onOpened?.();
  // Back should not lead to an empty form, from which the tournament cannot be found.
  new Keyring(view.id).arrive(view, { replace: true });
  // The next page may be slow to come, and a second tap must not open a second tournament.
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/**
 * A season lists an evening even if its opener never got the answer, and with it the host's key.
 * That key is fetched here. Other requests are left alone: one that never arrived would open an
 * evening that nobody wants any more.
 * @param {import("../tournament/session.js").Session} session
 */
export async function finishOpening(session) {
  await session.loaded;
  const { view, keys } = session;
  if (!view.season) return;
  keepAsking(
    PATH,
    (request) => open(request).then(() => session.redraw()),
    ({ season }) => season === view.season && !keys.host && session.view.status !== "over",
  );
}

/** @param {import("../../lib/safe-retry.js").Asked} request */
async function open({ body, key }) {
  const view = await askForKey(PATH, body, { key });
  await new Keyring(view.id).take(view);
  return view;
}
