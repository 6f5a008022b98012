/** Ending an evening as it stands, now or at a set time; and the tables, which set its pace. */

import { Problem, randomHex } from "../../lib/api.js";
import { button, find, html } from "../../lib/dom.js";
import { ARRIVAL_MS, attempt, onSubmit, sayTooSoon, toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import * as details from "./details.js";
import { matchList } from "./lists.js";
import { hasBegun, isLive } from "./queries.js";
import { watchTyping } from "./unsaved.js";
import { tieBreak } from "./wording.js";

/** @import { Session } from "./session.js" */
/** @import { Tournament } from "../../types/tournament.js" */

/** @param {Session} session */
export function wireFinishing(session) {
  find("#finish").addEventListener("click", () => confirmFinish(session));
  find("#resume").addEventListener("click", () => attempt(() => playOn(session)));

  for (const sheet of ["#limit", "#tables"]) watchTyping(find(sheet, HTMLDialogElement));

  const limit = find("#set-limit", HTMLFormElement);
  onSubmit(limit, async (fields) => {
    const minutes = fields.has("clear") ? null : Number(fields.get("minutes"));
    const before = session.view.deadline;
    const done = (/** @type {Tournament} */ view) => view.deadline !== before;
    await session.send("PUT", "deadline", { minutes }, { once: randomHex(), done });
    limit.closest("dialog")?.close();
  });

  const tables = find("#set-tables", HTMLFormElement);
  find("[data-opens=tables]").addEventListener("click", () => {
    find("input", HTMLInputElement, tables).value = String(session.view.tables ?? "");
  });
  onSubmit(tables, async (fields) => {
    const count = Number(fields.get("tables")) || null;
    const done = (/** @type {Tournament} */ view) => view.tables === count;
    await session.send("PUT", "tables", { tables: count }, { once: randomHex(), done });
    tables.closest("dialog")?.close();
  });
}

/** @param {Session} session */
async function playOn(session) {
  const timed = session.view.deadline !== null;
  await session.send("DELETE", "finish", undefined, { done: (view) => !view.finished });
  if (timed && session.view.deadline === null) toast(_("Play goes on, now with no time limit."));
}

/** @param {Session} session @param {boolean} [changed] */
function confirmFinish(session, changed) {
  const first = session.view.leader;
  let named = { leader: first, since: -Infinity };
  function standing() {
    const { leader } = session.view;
    if (leader !== named.leader) named = { leader, since: performance.now() };
    return outcome(session.view, changed || leader !== first);
  }
  const later = button(_("Set a time limit"), () => {
    details.closeIfShowing(later);
    find("#limit", HTMLDialogElement).showModal();
  });
  async function finish() {
    // The finger was on its way before this leader was named.
    if (performance.now() - named.since < ARRIVAL_MS) return sayTooSoon();
    const inTurn = details.waitTurn();
    try {
      const body = { leader: named.leader };
      return await session.send("POST", "finish", body, { done: (now) => now.status === "over" });
    } catch (error) {
      const changed = error instanceof Problem && error.code === "lead-changed";
      if (!changed || !(await session.refresh())) throw error;
      return inTurn(() => confirmFinish(session, true));
    }
  }
  details.confirm(_("Finish now?"), _("Finish"), finish, details.live(standing), later);
}

/** What finishing now would mean. @param {Tournament} view @param {boolean} changed */
function outcome(view, changed) {
  const { leader: name } = view;
  const underWay = view.matches.filter(isLive);
  const played = view.matches.some(({ status }) => status === "done");
  const tie = played && view.leader_tie_break;
  const series = view.matches.filter(({ round }) => round === underWay[0]?.round);
  const dropped = view.format === "swiss" && !series.some(hasBegun);
  const stopping = dropped
    ? _("This series has not begun, so it counts for nobody:")
    : _("These matches stop, and count as not played:");
  return [
    changed &&
      html("p", { class: "notice", role: "alert" }, _("A new result has changed the lead.")),
    name && html("p", {}, _("As it stands, {name} takes the title.", { name })),
    tie && html("p", { class: "notice" }, `${_("The lead is shared.")} ${tieBreak(tie)}.`),
    played &&
      !view.queue &&
      !dropped &&
      html("p", { class: "muted" }, _("A match that is not played is worth half a win.")),
    !played && html("p", { class: "notice" }, _("No match has been finished, so the lot decides.")),
    underWay.length > 0 && html("p", { class: "muted" }, stopping),
    underWay.length > 0 && matchList(view, underWay),
  ];
}
