/** The computer's three levels as characters: a name and a face each. The TV draws them too. */

import { svg } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/** @typedef {"calm" | "glad" | "sad"} Mood */

/** By level. @type {Record<string, {name: string, level: string, about: string}>} */
export const COMPUTERS = {
  random: { name: "Bobo", level: _("Easy"), about: _("Trusts to luck") },
  potter: { name: "Vera", level: _("Medium"), about: _("Goes for every ball") },
  perfect: { name: "Otto", level: _("Perfect"), about: _("Never makes a mistake") },
};

const INK = "#14181a";
/** Each is a pool ball in a hat, a fringe or glasses. @type {Record<string, string[]>} */
const LOOKS = {
  random: ["#ffd24d", "#e02a24", "M5 15a15.5 15.5 0 0 1 30 0h5v3H5z", ""],
  potter: [
    "#ffc2a1",
    "#6f35b0",
    "M2 30C-3 8 10 1 20 1s23 7 18 29c-2-8-4-13-9-17-6 3-14 4-22 4-2 4-4 8-5 13z",
    "",
  ],
  perfect: [
    "#cfe3ea",
    "#1c56d6",
    "M11 34l9 3 9-3v6l-9-3-9 3z",
    "M8 21a5 5 0 1 0 10 0 5 5 0 1 0-10 0M22 21a5 5 0 1 0 10 0 5 5 0 1 0-10 0M18 21h4M10 12l7 1M30 12l-7 1",
  ],
};
const MOUTHS = { calm: "M15 30q5 2 10 0", glad: "M13 28q7 9 14 0z", sad: "M15 32q5-5 10 0" };

/**
 * A computer's face. It fills the width that CSS gives to `.face`.
 * @param {string} level
 * @param {Mood} [mood]
 */
export function face(level, mood = "calm") {
  const [skin, colour, dress, lines] = LOOKS[level];
  const pen = { stroke: INK, "stroke-width": 1.6, "stroke-linecap": "round", fill: "none" };
  return svg(
    "svg",
    { class: "face", viewBox: "0 0 40 40", "aria-hidden": "true" },
    svg("circle", { cx: 20, cy: 21, r: 17, fill: skin }),
    svg("path", { d: dress, fill: colour }),
    svg("path", { ...pen, d: "M13 21v1M27 21v1", "stroke-width": 3.6 }),
    svg("path", { ...pen, d: MOUTHS[mood], fill: mood === "glad" ? "#fff" : "none" }),
    lines && svg("path", { ...pen, d: lines }),
  );
}
