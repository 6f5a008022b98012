/** The race through the season: each leader's running total after every evening. */

import { html, svg } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import { Season } from "../../types/season.js" */

const MOST_LINES = 8;
const MOST_TICKS = 6;
const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM, MARK] = [340, 210, 26, 12, 22, 8];

/** Each line ends in its player's place, as in the legend, so that colour is not needed.
 * @param {Season} season @param {"won" | "titles"} measure */
export function chart({ race, evenings, table }, measure) {
  const begun = evenings.flatMap(({ status }, n) => (status === "lobby" ? [] : [n]));
  const lines = race
    .slice(0, MOST_LINES)
    .map((each) => ({ ...each, totals: [0, ...begun.map((n) => each[measure][n])] }));
  const steps = begun.length;
  const ends = lines.map(({ totals }) => totals[steps]);
  const most = Math.max(1, ...ends);
  const y = (/** @type {number} */ total) =>
    HEIGHT - BOTTOM - ((HEIGHT - BOTTOM - TOP) * total) / most;
  const shifts = sideBySide(ends.map(y));
  const right = WIDTH - MARK * (2 * Math.max(0, ...shifts) + 1) - 1;
  const x = (/** @type {number} */ step) => LEFT + ((right - LEFT) * step) / steps;

  const grid = ticks(most).flatMap((total) => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(total)}H${right}` }),
    svg("text", { x: LEFT - 6, y: y(total), "text-anchor": "end" }, String(total)),
  ]);
  const axis = ticks(steps)
    .slice(1)
    .map((step) =>
      svg("text", { x: x(step), y: HEIGHT - 6, "text-anchor": "middle" }, String(step)),
    );
  const drawn = lines.map(({ totals }, place) => {
    const points = totals.map((total, step) => `${x(step)},${y(total)}`).join(" ");
    return svg("polyline", { points, "data-line": place });
  });
  const marks = ends.map((end, place) => {
    const [cx, cy] = [right + 2 * MARK * shifts[place], y(end)];
    const label = svg(
      "text",
      { x: cx, y: cy, "text-anchor": "middle" },
      String(table[place].place),
    );
    return svg("g", { "data-line": place }, svg("circle", { cx, cy, r: MARK }), label);
  });
  const legend = lines.map(({ name, totals }, place) =>
    html(
      "li",
      { "data-line": place },
      html("b", { "aria-hidden": "true" }, String(table[place].place)),
      name,
      html("span", { class: "spoken" }, `: ${totals.slice(1).join(", ")}`),
    ),
  );
  const leftOut = _("The chart shows the first {shown} of {all} players.", {
    shown: lines.length,
    all: race.length,
  });
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" };
  return html(
    "figure",
    { class: "race card" },
    svg("svg", frame, ...grid, ...axis, ...drawn.reverse(), ...marks.reverse()),
    html("p", { class: "muted small aside" }, _("The total after each evening")),
    html("ul", {}, ...legend),
    race.length > lines.length && html("p", { class: "muted small aside" }, leftOut),
  );
}

/** For marks at these heights, how far to the right each must stand to cover none before it.
 * @param {number[]} heights */
function sideBySide(heights) {
  /** @type {number[]} */
  const shifts = [];
  for (const height of heights) {
    const taken = shifts.filter((_shift, mark) => Math.abs(heights[mark] - height) < 2 * MARK);
    let shift = 0;
    while (taken.includes(shift)) shift++;
    shifts.push(shift);
  }
  return shifts;
}

/** Whole numbers from 0, evenly spaced. @param {number} most */
function ticks(most) {
  const step = Math.ceil(most / MOST_TICKS);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_unused, n) => n * step);
}
