/** A bracket as boxes and lines. Its sizes are in em, so one font size scales it all. */

import { html, svg } from "../../lib/dom.js";
import { styled } from "../../lib/morph.js";
import { _ } from "../../lib/words.js";
import { fate } from "./lists.js";
import { feeder, isBye, isLive } from "./queries.js";
import { remark, roundTitle, seatName, seatScore } from "./wording.js";

/** @import { Spot, Tree } from "./tree.js" */
/** @import { Tournament } from "../../types/tournament.js" */
/** @typedef {{tappable?: boolean, me?: string}} Options */

const GUTTER = 0.12; // of a column's width, as in bracket.css
const LONGEST_HINT = 44; // characters that a box holds in its smallest type

/** @param {Tournament} view @param {Tree} tree @param {Options} [options] */
export function bracket(view, { spots, columns, rows }, options = {}) {
  const frame = { viewBox: `0 0 ${columns.length} ${rows}`, preserveAspectRatio: "none" };
  const lines = svg("path", { d: spots.flatMap(linesInto).join("") });
  const drawn = html(
    "div",
    { class: "bracket" },
    svg("svg", { ...frame, "aria-hidden": "true" }, lines),
    ...columns.map(([first], column) =>
      html(
        "div",
        { class: "round", "data-key": `${first.stage}${first.round}` },
        html("h3", { class: "clip" }, roundTitle(view, first)),
        ...spots.filter((spot) => spot.column === column).map((spot) => box(view, spot, options)),
      ),
    ),
  );
  return styled(drawn, { columns: columns.length, rows });
}

/** @param {Spot} spot */
function linesInto({ column, row, children }) {
  return children.map((child) => {
    const start = `M${child.column + 1 - GUTTER} ${child.row + 0.5}`;
    return `${start}H${column - GUTTER / 2}V${row + 0.5}H${column}`;
  });
}

/** @param {Tournament} view @param {Spot} spot @param {Options} options */
function box(view, spot, { tappable, me }) {
  const { match } = spot;
  const attributes = {
    class: `box ${match.status}${me && match.players.includes(me) ? " mine" : ""}`,
    type: tappable && "button",
    "data-key": match.fixture,
    "data-match": tappable && match.id,
  };
  const seats = [0, 1].map((seat) => line(view, spot, seat));
  const spoken = isLive(match) ? _("In play") : remark(view, match);
  const state = spoken && html("span", { class: "spoken" }, spoken);
  return styled(html(tappable ? "button" : "div", attributes, ...seats, state), { row: spot.row });
}

/** @param {Tournament} view @param {Spot} spot @param {number} seat */
function line(view, { match, children }, seat) {
  const name = match.players[seat];
  if (name === null) {
    // A line from an earlier box already says who may come.
    const from = feeder(view, match, seat);
    const told = isBye(match, seat) || !children.some((child) => child.match === from);
    const reset = match.stage === "reset";
    const text = reset && seat === 0 ? _("if needed") : seatName(view, match, seat);
    const shown = reset
      ? seat === 0
      : told && (isBye(match, seat) || (from && from.players.every(Boolean)));
    return html(
      "span",
      { class: "seat empty" },
      html("span", { class: shown && text.length <= LONGEST_HINT ? "clip" : "spoken" }, text),
    );
  }
  const score = seatScore(match, seat);
  return html(
    "span",
    { class: `seat ${fate(view, match, seat)}` },
    html("span", { class: "clip" }, name),
    score && html("b", {}, score),
  );
}
