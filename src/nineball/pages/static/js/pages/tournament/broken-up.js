/** Telling the host of a called match that has been put off: it may be on paper. */

import { button, html } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { isLive, playersOf, successor } from "./queries.js";
import { versus } from "./wording.js";

/** @import { Session } from "./session.js" */
/** @import { Match, Tournament } from "../../types/tournament.js" */

/** @type {Tournament | undefined} */
let before;
/** What to say of each match, until it is tapped away or on again. @type {Map<string, string>} */
const news = new Map();

/** @param {Session} session */
export function brokenUp(session) {
  const { view } = session;
  if (before && before !== view) noteNews(before, view);
  before = view;
  for (const match of news.size ? view.matches.filter(isLive) : []) {
    news.delete(versus(view, match));
  }
  if (view.status === "over") news.clear();
  return [...news].map(([match, sentence]) =>
    html(
      "section",
      { class: "card stack ticket called", role: "alert", "data-key": match, "data-news": true },
      html("p", {}, sentence),
      button(_("Close"), () => {
        news.delete(match);
        session.redraw();
      }),
    ),
  );
}

/** @param {Tournament} earlier @param {Tournament} view */
function noteNews(earlier, view) {
  const arrival = view.layout === "tree" && view.players.length > earlier.players.length;
  const still = new Set(view.matches.filter(({ status }) => status !== "waiting").map(pair));
  for (const called of earlier.matches.filter((each) => isLive(each) && !still.has(pair(each)))) {
    const match = versus(earlier, called);
    if (arrival) {
      const why = _(
        "{match} is off for now, since a late arrival has taken a bye. Tell them both.",
        { match },
      );
      news.set(match, why);
    } else if (called.no_phone && isPutOff(view, called)) {
      news.set(match, _("{match} is off for now. Tell them both.", { match }));
    }
  }
}

/** Not if one of the two has left, or has a new name or opponent.
 * @param {Tournament} view @param {Match} called */
function isPutOff(view, called) {
  const here = playersOf(view, called).filter(({ withdrawn }) => !withdrawn);
  return here.length === 2 && (successor(view, called)?.status ?? "waiting") === "waiting";
}

/** @param {{players: (string | null)[]}} match */
function pair({ players }) {
  return JSON.stringify(players);
}
