/** Matches as rows, for a phone and for the TV. */

import { html } from "../../lib/dom.js";
import { served } from "../../lib/navigation.js";
import { _ } from "../../lib/words.js";
import { leaver } from "./queries.js";
import { remark, scoreline, seatName, whereAndWhen } from "./wording.js";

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
  const [first, second] = [0, 1].map((seat) =>
    html("span", { class: `name ${fate(view, match, seat)}` }, seatName(view, match, seat)),
  );
  const table = Number(view.tables) > 1 && match.table && _("Table {n}", { n: match.table });
  const state = "voided_at" in match ? "voided" : match.status;
  // Where nobody has a phone, every match is played on the host's device.
  const stranded = served && match.no_phone && view.players.some(({ claimed }) => claimed);
  const remarks = [
    tappable ? whereAndWhen(view, match) : table,
    remark(view, match),
    stranded && _("No phone: use the host’s"),
  ].filter(Boolean);
  return html(
    tappable ? "button" : "div",
    {
      class: `match ${state}${me && match.players.includes(me) ? " mine" : ""}`,
      type: tappable && "button",
      "data-match": tappable && match.id,
    },
    first,
    html("b", { class: "scoreline" }, scoreline(match)),
    second,
    remarks.length > 0 && html("small", {}, remarks.join(" · ")),
  );
}

/** @param {Tournament} view @param {Match} match @param {number} seat */
export function fate(view, match, seat) {
  const { players, status, winner } = match;
  if (players[seat] === null) return "empty";
  const gone = leaver(view, match);
  if (status !== "done") return gone && gone.name === players[seat] ? "beaten withdrawn" : "";
  return players[seat] === winner ? "won" : "beaten";
}
