/** Changing a result: only on purpose, and only the result that the host has seen. */

import { Problem, randomHex } from "../../lib/api.js";
import { html } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import * as details from "./details.js";
import { matchList } from "./lists.js";

/** @import { Session } from "./session.js" */
/** @import { Match } from "../../types/tournament.js" */

/**
 * @typedef {object} Seen what a dialog was built from
 * @property {number} revision
 * @property {() => void} showAgain opens the dialog afresh, saying that something has happened
 */

/**
 * Send what the server must refuse if its match has changed since the dialog opened.
 * @param {Session} session @param {Seen} seen @param {string} route @param {object} body
 * @returns {Promise<any>} null if it had changed
 */
export async function unlessChanged(session, seen, route, body) {
  const once = randomHex();
  try {
    return await session.send("POST", route, { ...body, revision: seen.revision }, { once });
  } catch (error) {
    if (!(error instanceof Problem) || !["match-changed", "no-such-match"].includes(error.code)) {
      throw error;
    }
    if (!(await session.refresh())) throw error;
    seen.showAgain();
    return null;
  }
}

/**
 * Make a correction. If it would void anything, the host first sees exactly what.
 * @param {Session} session
 * @param {Seen} seen
 * @param {{route: string, body?: object, warning?: string | false, proposed?: Match}} correction
 *   `warning` is a reason to ask even if nothing else is voided, and `proposed` the match as it
 *   would stand
 * @returns {Promise<boolean>} whether it was made without asking
 */
export async function correct(session, seen, correction) {
  const { route, body, warning, proposed } = correction;
  /** @type {{voids: Match[]} | null} */
  const preview = await unlessChanged(session, seen, route, { ...body, preview: true });
  if (!preview) return false;
  const { voids } = preview;
  const commit = () =>
    unlessChanged(session, seen, route, { ...body, void: voids.map(({ id }) => id) }).catch(
      (error) => {
        if (error.code !== "would-void") throw error;
        const again = { ...correction, warning: _("Another match has begun in the meantime.") };
        return correct(session, seen, again);
      },
    );
  if (!voids.length && !warning) return Boolean(await commit());

  const consequence = voids.length
    ? _("These matches will be voided. They stay in the history, and nothing else changes.")
    : _("No other match is affected.");
  details.confirm(
    _("Make this correction?"),
    _("Confirm"),
    commit,
    proposed && matchList(session.view, [proposed]),
    warning && html("p", {}, warning),
    html("p", { class: voids.length ? "notice" : "muted" }, consequence),
    voids.length > 0 && matchList(session.view, voids),
  );
  return false;
}
