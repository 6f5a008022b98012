/** The chart of a match: the first player's chance above the middle, the second's below. */

import { html, svg } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import {Review} from "../../types/match.js" */

/**
 * @param {Review} review
 * @param {(shot: number) => void} onPick
 * @returns {{element: HTMLElement, mark: (shot: number) => void}}
 */
export function chart({ players, unit, start, shots, mistakes }, onPick) {
  const values = [start, ...shots.map(({ chance }) => chance)];
  const widest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  /** Both are percentages, so the chart stretches to any box. @param {number} shot */
  const x = (shot) => (100 * shot) / Math.max(1, shots.length);
  /** @param {number} shot */
  const y = (shot) =>
    unit === "match" ? 100 - 100 * values[shot] : 50 - (50 * values[shot]) / widest;

  const line = values.map((_value, shot) => `${x(shot)},${y(shot)}`).join(" ");
  const breaks = shots.filter(({ round }, n) => n > 0 && round !== shots[n - 1].round);
  const half = (/** @type {number} */ player) =>
    svg(
      "svg",
      {
        y: 50 * player,
        width: 100,
        height: 50,
        viewBox: `0 ${50 * player} 100 50`,
        preserveAspectRatio: "none",
      },
      svg("polygon", { points: `0,50 ${line} ${x(shots.length)},50`, "data-player": player }),
    );
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    half(0),
    half(1),
    svg("path", {
      class: "grid",
      d: `M0 50H100${breaks.map(({ number }) => `M${x(number - 1)} 0V100`).join("")}`,
    }),
    svg("polyline", { points: line }),
  );

  /** @param {HTMLElement} dot @param {number} shot */
  const place = (dot, shot) => {
    dot.style.left = `${x(shot)}%`;
    dot.style.top = `${y(shot)}%`;
    return dot;
  };
  const cursor = html("i", { class: "cursor" });
  const label =
    unit === "match"
      ? _("Chance of the match, shot by shot")
      : _("Expected lead in rounds, shot by shot");
  const element = html(
    "div",
    { class: "chart", role: "img", "aria-label": label },
    plot,
    ...players.map((name, player) =>
      html("span", { class: "clip", title: name, "data-player": player }, name),
    ),
    ...mistakes.map(({ shot }) => place(html("i", { class: "slip" }), shot)),
    cursor,
  );

  /** @param {MouseEvent} event */
  const pick = ({ clientX }) => {
    const { left, width } = element.getBoundingClientRect();
    onPick(Math.round(shots.length * Math.max(0, Math.min(1, (clientX - left) / width))));
  };
  element.addEventListener("click", pick);
  element.addEventListener(
    "pointermove",
    (event) => event.buttons && event.movementX && pick(event),
  );
  return { element, mark: (shot) => place(cursor, shot) };
}
