/** Winner stays on: who holds the table, and who is waiting. */

import { html, icon } from "../../lib/dom.js";
import { _, plural } from "../../lib/words.js";
import { numbered } from "./queries.js";

/** @import { Options } from "./bracket.js" */
/** @import { Tournament } from "../../types/tournament.js" */

const NAMES_IN_QUEUE = 3;

/** @param {Tournament} view */
export function streakInWords(view) {
  if (!view.streak || !view.streak.wins) return "";
  const [{ name }] = numbered(view, [view.streak.player]);
  return plural("{name}: {n} win in a row", "{name}: {n} wins in a row", view.streak.wins, {
    name,
  });
}

/** Those whose turn may still come. @param {Tournament} view */
export function queued(view) {
  return numbered(view, (!view.time_up && view.queue) || []);
}

/** @param {Tournament} view */
export function queueInWords(view) {
  const waiting = queued(view).map(({ name }) => name);
  const names = waiting.slice(0, NAMES_IN_QUEUE).join(", ");
  const more = waiting.length > NAMES_IN_QUEUE ? ", …" : "";
  const line = names && _("Queue: {names}", { names: names + more });
  return [streakInWords(view), line].filter(Boolean).join(" · ");
}

/** @param {Tournament} view */
export function streak(view) {
  const words = streakInWords(view);
  return words && html("p", { class: "streak" }, icon("star"), html("span", {}, words));
}

/** @param {Tournament} view @param {Options} [options] */
export function queue(view, { tappable, me } = {}) {
  const waiting = queued(view).map(({ name, number }, place) =>
    html(
      "li",
      { "data-key": number },
      html(
        tappable ? "button" : "div",
        {
          class: `guest${name === me ? " mine" : ""}`,
          type: tappable && "button",
          "data-player": tappable && number,
        },
        html("b", {}, String(place + 1)),
        html("span", { class: "name" }, name),
      ),
    ),
  );
  if (waiting.length) return html("ol", { class: "queue" }, ...waiting);
  const why = view.time_up
    ? _("Time is up, so no other match will be called.")
    : _("Nobody is waiting.");
  return html("p", { class: "muted" }, why);
}
