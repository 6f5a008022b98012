/** Matches as rows, for a phone and for the TV. */

import { html } from "../../lib/dom.js";
import { roundTitle, scoreline, seatName } from "./wording.js";

/** @import { Options } from "./bracket.js" */
/** @import { Match, Tournament } from "../../types/tournament.js" */

/** @param {Tournament} view @param {Match[]} matches @param {Options} [options] */
export function matchList(view, matches, options = {}) {
  const rows = matches.map((match) =>
    html("li", { "data-key": match.id }, row(view, match, options)),
  );
  return html("ul", { class: "matches" }, ...rows);
}

/** @param {Tournament} view @param {Match} match @param {Options} options */
function row(view, match, { tappable, me }) {
  const [first, second] = match.players.map((name, seat) => {
    const fate =
      name === null
        ? "empty"
        : match.status !== "done"
          ? ""
          : name === match.winner
            ? "won"
            : "beaten";
    return html("span", { class: `name ${fate}` }, seatName(view, match, seat));
  });
  return html(
    tappable ? "button" : "div",
    {
      class: `match ${match.status}${me && match.players.includes(me) ? " mine" : ""}`,
      type: tappable && "button",
      "data-match": tappable && match.id,
    },
    first,
    html("b", { class: "scoreline" }, scoreline(match)),
    second,
    tappable && match.stage !== "group" && html("small", {}, roundTitle(view, match)),
  );
}
