/** Opening a new match, and going to it. */

import { keepDraft, prefer } from "../../lib/device.js";
import { enter } from "../../lib/matches.js";
import { go } from "../../lib/navigation.js";
import { noteMatch } from "../../lib/rivals.js";
import { askForKey } from "../../lib/safe-retry.js";

/**
 * @param {object} body of `POST /api/matches`
 * @param {() => void} [onOpened] called once the match exists
 */
export async function startMatch(body, onOpened) {
  const { key, ...view } = await askForKey("/api/matches", body);
  onOpened?.();
  noteMatch(view);
  prefer("again", { body, view: termsOf(view) });
  keepDraft("setup", null);
  await enter(view, key);
  go(`/m/${view.id}`);
  // The form stays busy while the page leaves, so a second tap opens no second match.
  await new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
}

/** What describes a match before its first shot. @param {import("../../types/match.js").View} view */
function termsOf({ players, computers, race, rules, breaks, dice, forfeits }) {
  return { players, computers, race, rules, breaks, dice, forfeits };
}
