/** Changing a result: only on purpose, and only the result that the host has seen. */

import { Problem, randomHex } from "../../lib/api.js";
import { html } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import * as details from "./details.js";
import { matchList } from "./lists.js";
import { isWalkover, numbered } from "./queries.js";
import { keepWithSheet } from "./unfinished.js";
import { versus } from "./wording.js";

/** @import { Session } from "./session.js" */
/** @import { Work } from "./unfinished.js" */
/** @import { CorrectedTournament, Match, Tournament } from "../../types/tournament.js" */

/**
 * @typedef {object} Seen what a dialog was built from
 * @property {number} revision
 * @property {() => void} showAgain opens the dialog afresh, saying that something has happened
 */

/** The Idempotency-Key of each change that has been asked for. @type {Map<string, string>} */
const attempts = new Map();

/** A change that is asked for again, after its answers were lost, must not be taken for a new one.
 * @param {Seen} seen @param {string} route @param {object} body */
function attemptAt(seen, route, body) {
  const change = JSON.stringify([seen.revision, route, body], (field, value) =>
    field === "preview" || field === "void" ? undefined : value,
  );
  const attempt = attempts.get(change) ?? randomHex();
  attempts.set(change, attempt);
  return attempt;
}

/**
 * Send what the server must refuse if its match has changed since the dialog opened.
 * @param {Session} session @param {Seen} seen @param {string} route @param {object} body
 * @param {(view: Tournament) => unknown} [done] whether it worked, if every answer is lost
 * @returns {Promise<any>} null if it had changed
 */
export async function unlessChanged(session, seen, route, body, done) {
  const once = attemptAt(seen, route, body);
  const inTurn = details.waitTurn();
  try {
    return await session.send("POST", route, { ...body, revision: seen.revision }, { once, done });
  } catch (error) {
    if (!(error instanceof Problem) || !["match-changed", "no-such-match"].includes(error.code)) {
      throw error;
    }
    if (!(await session.refresh())) throw error;
    await inTurn(seen.showAgain);
    return null;
  }
}

/** @param {Session} session @param {Seen} seen @param {number[]} players */
export function withdraw(session, seen, players) {
  return unlessChanged(session, seen, "withdrawals", { players }, (view) =>
    numbered(view, players).every(({ withdrawn }) => withdrawn),
  );
}

/**
 * Make a correction. If it would change other matches, the host first sees exactly which.
 * @param {Session} session
 * @param {Seen} seen
 * @param {{route: string, body?: object, done: (view: Tournament) => unknown, work: Work, question?: string, warning?: string | false, proposed?: Match}} correction
 *   `warning` is a reason to ask even if nothing else changes, and `proposed` the match as it
 *   would stand
 * @returns {Promise<boolean>} whether it was made without asking
 */
export async function correct(session, seen, correction) {
  const { route, body, done, work, question, warning, proposed } = correction;
  const inTurn = details.waitTurn();
  /** @type {CorrectedTournament | null} */
  const preview = await unlessChanged(session, seen, route, { ...body, preview: true });
  if (!preview) return false;
  const { voids, redraws, put_off, resumes } = preview;
  const latest = (/** @type {Match} */ match) =>
    session.view.matches.find(({ id }) => id === match.id) ?? match;
  const askAgain = (/** @type {string} */ news) =>
    correct(session, seen, { ...correction, warning: news });
  async function commit() {
    if (voids.some((match) => match.status !== "done" && latest(match).status === "done")) {
      return askAgain(_("One of these matches has ended in the meantime."));
    }
    const agreed = { ...body, void: voids.map(({ id }) => id) };
    return unlessChanged(session, seen, route, agreed, done).catch((error) => {
      if (error.code !== "would-void") throw error;
      return askAgain(_("Another match has begun in the meantime."));
    });
  }
  const title = titleNews(preview.champion, preview.champion_after);
  const touchesOthers = voids.length || redraws.length || put_off.length;
  if (!touchesOthers && !warning && !title) return Boolean(await commit());

  /** @param {Match[]} matches @param {string} fate */
  const affected = (matches, fate) =>
    matches.length
      ? [
          html("p", { class: "notice" }, fate),
          details.live(() => [matchList(session.view, matches.map(latest))]),
        ]
      : [];
  const closed = session.view.time_up || session.view.finished;
  const others = [
    ...affected(voids, _("These matches will be voided. They stay in the history.")),
    ...affected(redraws.filter(isWalkover), _("These walkovers will be taken back.")),
    ...affected(
      redraws.filter((match) => !isWalkover(match)),
      closed
        ? _("These matches will count as not played.")
        : _("These matches will be drawn again. Tell anyone playing them on paper."),
    ),
    ...affected(
      put_off,
      closed
        ? _("These matches lose their table and, as time is up, will count as not played.")
        : _("These matches lose their table for now. Tell anyone playing them on paper."),
    ),
  ];
  const resumed = preview.matches
    .filter(({ id }) => resumes.includes(id))
    .map((match) => versus(preview, match));
  await inTurn(() => {
    details.confirm(
      question ?? _("Make this correction?"),
      _("Confirm"),
      commit,
      proposed && matchList(session.view, [proposed]),
      warning && html("p", {}, warning),
      title && html("p", {}, html("b", {}, title)),
      !others.length && html("p", { class: "muted" }, _("No other match has to be played again.")),
      ...others,
      ...resumed.map((match) =>
        html(
          "p",
          {},
          _("{match} goes on where it stood, as soon as both players and a table are free.", {
            match,
          }),
        ),
      ),
    );
    keepWithSheet(work);
  });
  return false;
}

/** @param {string | null} before @param {string | null} name the champion after a correction */
function titleNews(before, name) {
  if (name === before) return "";
  if (name) return _("{name} then takes the title.", { name });
  return _("{name} is then no longer the champion.", { name: before });
}
