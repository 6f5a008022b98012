/** Telling the host of a called match that a late arrival has put off: it may be on paper. */

import { button, html } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { isLive } from "./queries.js";
import { versus } from "./wording.js";

/** @import { Session } from "./session.js" */
/** @import { Tournament } from "../../types/tournament.js" */

/** @type {Tournament | undefined} */
let before;
/** Each stays until it is tapped away, or its match is on again. @type {Set<string>} */
const news = new Set();

/** @param {Session} session */
export function brokenUp(session) {
  const { view } = session;
  if (before && view.layout === "tree" && view.players.length > before.players.length) {
    const still = new Set(view.matches.filter(({ status }) => status !== "waiting").map(pair));
    for (const match of before.matches.filter(isLive)) {
      if (!still.has(pair(match))) news.add(versus(before, match));
    }
  }
  before = view;
  for (const match of news.size ? view.matches.filter(isLive) : []) {
    news.delete(versus(view, match));
  }
  if (view.status === "over") news.clear();
  return [...news].map((match) =>
    html(
      "section",
      { class: "card stack ticket called", role: "alert", "data-key": match, "data-news": true },
      html(
        "p",
        {},
        _("{match} is off for now, since a late arrival has taken a bye. Tell them both.", {
          match,
        }),
      ),
      button(_("Close"), () => {
        news.delete(match);
        session.redraw();
      }),
    ),
  );
}

/** @param {{players: (string | null)[]}} match */
function pair({ players }) {
  return JSON.stringify(players);
}
