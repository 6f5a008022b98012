/** Telling a device why it has been taken away from its match. */

import { api } from "../../lib/api.js";
import { attempt, toast } from "../../lib/notices.js";
import { _, unbroken } from "../../lib/words.js";
import { unconfirmedIn, withWhatIsLeft } from "../match/unentered.js";
import { successor } from "./queries.js";
import { outcome } from "./wording.js";

/** @import { Tournament } from "../../types/tournament.js" */

/** @param {Tournament} view @param {string} id */
export async function sayWhatBecameOf(view, id) {
  toast(withWhatIsLeft(id, whatBecameOf(view, id), await lastShotArrived(id)));
}

/** Whether a shot that had no answer is in the match. @param {string} id */
async function lastShotArrived(id) {
  const left = unconfirmedIn(id);
  if (!left?.sent.length) return false;
  const match = await attempt(
    () => api("GET", `/api/matches/${id}`),
    () => {},
  );
  // The host's ruling is one version, and the shot another.
  return Boolean(match) && match.version > left.version + 1;
}

/** @param {Tournament} view @param {string} id */
function whatBecameOf(view, id) {
  const left = [...view.matches, ...view.history].find((match) => match.id === id);
  const match = left && successor(view, left);
  if (!match && view.finished) return _("The host has finished the evening.");
  if (match?.id === id && match.status === "waiting") return outcome(match);
  if (match?.status !== "done") return _("That match has been voided.");
  // The sentence names only the winner, whose rounds therefore come first.
  const rounds = [...(match.score ?? [])];
  if (match.winner !== match.players[0]) rounds.reverse();
  const score = match.basis === "entered" ? unbroken(rounds.join("–")) : "";
  return `${outcome(match)} ${score}`.trim();
}
