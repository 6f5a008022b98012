/** A picture of the result, to send to friends. */

import { brief, finalScore } from "../../board/terms.js";
import { find, set } from "../../lib/dom.js";
import { save } from "../../lib/navigation.js";
import { _ } from "../../lib/words.js";

/** @import {View} from "../../types/match.js" */

const SIDE = 1080;
const MIDDLE = SIDE / 2;
const TEXT_WIDTH = 820;
const [IVORY, GOLD, INK] = ["#fffdf5", "#ffc935", "#14181a"];

/** @param {View} view */
export async function showPicture(view) {
  const canvas = find("#picture-canvas", HTMLCanvasElement);
  const pen = set(canvas, { width: SIDE, height: SIDE }).getContext("2d");
  if (!pen) return;
  draw(pen, view);
  set(canvas, { "aria-label": [view.words.result, ...view.words.story].join(" ") });
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) return;
  const files = [new File([blob], "9-ball-dice.png", { type: blob.type })];
  find("#picture-save").onclick = () => save(blob, files[0].name);
  const send = find("#picture-send");
  send.hidden = !("canShare" in navigator && navigator.canShare({ files }));
  // Closing the system's share sheet rejects, and is no fault.
  send.onclick = () => navigator.share({ files }).catch(() => {});
  const dialog = find("#picturing", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
}

/** @param {CanvasRenderingContext2D} pen @param {View} view */
function draw(pen, view) {
  const { players, winner, words } = view;
  const family = getComputedStyle(document.body).fontFamily;
  /** @param {number} size @param {string} colour */
  const font = (size, colour, weight = 800) => {
    pen.font = `${weight} ${size}px ${family}`;
    pen.fillStyle = colour;
  };
  /** @param {string} text @param {number} y */
  const line = (text, y) => drawToFit(pen, brief(text, players), y);
  pen.textAlign = "center";
  drawTable(pen);
  drawNine(pen, 215);
  font(78, INK);
  line("9", 243);
  font(92, GOLD);
  line(winner === null ? _("Match over") : _("{name} wins!", { name: players[winner] }), 420);
  font(170, IVORY);
  line(finalScore(view), 590);
  font(48, IVORY, 600);
  const how = finalScore(view) ? [] : wrap(pen, brief(words.result ?? "", players));
  for (const [n, text] of how.entries()) line(text, 550 + 54 * (n - (how.length - 1) / 2));
  line(players.join(" – "), 665);
  font(36, IVORY, 400);
  const story = words.story.flatMap((sentence) => wrap(pen, brief(sentence, players)));
  for (const [n, text] of story.entries()) line(text, 755 + 46 * n);
  font(36, GOLD, 700);
  line(_("9-ball dice"), 985);
}

/** A line that is too long is made smaller, and keeps its proportions.
 * @param {CanvasRenderingContext2D} pen @param {string} text @param {number} y */
function drawToFit(pen, text, y) {
  const scale = Math.min(1, TEXT_WIDTH / pen.measureText(text).width);
  pen.setTransform(scale, 0, 0, scale, MIDDLE, y);
  pen.fillText(text, 0, 0);
  pen.resetTransform();
}

/** @param {CanvasRenderingContext2D} pen */
function drawTable(pen) {
  const rail = 48;
  pen.fillStyle = "#64341a";
  pen.fillRect(0, 0, SIDE, SIDE);
  const lamp = pen.createRadialGradient(MIDDLE, 400, 0, MIDDLE, 400, 800);
  lamp.addColorStop(0, "#148a61");
  lamp.addColorStop(1, "#06402d");
  pen.fillStyle = lamp;
  pen.fillRect(rail, rail, SIDE - 2 * rail, SIDE - 2 * rail);
  for (const x of [rail + 8, SIDE - rail - 8]) {
    for (const y of [rail + 8, MIDDLE, SIDE - rail - 8]) disc(pen, x, y, 40, "#020404");
  }
}

/** @param {CanvasRenderingContext2D} pen @param {number} y */
function drawNine(pen, y) {
  disc(pen, MIDDLE, y, 100, IVORY);
  pen.save();
  pen.clip();
  pen.fillStyle = "#f9bc12";
  pen.fillRect(MIDDLE - 100, y - 64, 200, 128);
  pen.restore();
  disc(pen, MIDDLE, y, 48, IVORY);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} colour
 */
function disc(pen, x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** @param {CanvasRenderingContext2D} pen @param {string} sentence */
function wrap(pen, sentence) {
  const lines = [""];
  for (const word of sentence.split(" ")) {
    const longer = `${lines[lines.length - 1]} ${word}`.trim();
    if (pen.measureText(longer).width > TEXT_WIDTH) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}
