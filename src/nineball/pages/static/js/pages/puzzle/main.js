/** The daily puzzle: one position a day, the same for everyone. Earlier days can be tried too. */

import { prefer, preference } from "../../lib/device.js";
import { find, put, write } from "../../lib/dom.js";
import { slowly, untilLoaded } from "../../lib/loading.js";
import { _, language, plural } from "../../lib/words.js";
import { pose } from "../../position/question.js";

/** @import {Choice} from "../../position/values.js" */

const DAY_MS = 24 * 60 * 60 * 1000;

const later = find("#later", HTMLButtonElement);
let daysAgo = 0;

/** The first answer to each day's puzzle. @returns {Record<string, {choice: Choice, right: boolean}>} */
function answers() {
  return preference("puzzles", {});
}

/** @param {number} ago */
function dayAt(ago) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - ago, 12);
}

/** The date on the player's own calendar, as YYYY-MM-DD. @param {Date} day */
function written(day) {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** An earlier day is in the address, so that a reload or a change of language stays on it. */
function agoInAddress() {
  const noon = new Date(`${location.hash.slice(1)}T12:00`);
  const ago = Math.round((dayAt(0).getTime() - noon.getTime()) / DAY_MS);
  return Math.max(ago || 0, 0);
}

function showProgress() {
  const given = answers();
  let run = 0;
  while (given[written(dayAt(run))]?.right) run++;
  const sentences = [
    run > 1 && plural("{n} day solved in a row.", "{n} days solved in a row.", run),
    given[written(dayAt(0))] && _("A new puzzle comes tomorrow."),
  ];
  write(find("#solved"), sentences.filter(Boolean).join(" "));
  find("#after").hidden = false;
}

/** @param {number} ago */
async function show(ago) {
  daysAgo = ago;
  later.disabled = ago === 0;
  const date = written(dayAt(ago));
  const address = location.pathname + location.search + (ago ? `#${date}` : "");
  history.replaceState(history.state, "", address);
  write(
    find("#day"),
    dayAt(ago).toLocaleDateString(language, { weekday: "long", day: "numeric", month: "long" }),
  );
  find("#puzzle").hidden = find("#after").hidden = true;
  const puzzle = await untilLoaded(() =>
    slowly(_("Setting up the puzzle…"), "GET", `/api/puzzles/${date}`),
  );
  if (ago !== daysAgo) return;
  const earlier = answers()[date];
  /** @param {Choice} choice */
  const onAnswer = (choice) => {
    prefer("puzzles", { ...answers(), [date]: { choice, right: puzzle.best.includes(choice) } });
    showProgress();
  };
  put(find("#position"), pose(puzzle, { chosen: earlier?.choice, onAnswer }));
  find("#puzzle").hidden = false;
  if (earlier) showProgress();
}

find("#earlier").addEventListener("click", () => show(daysAgo + 1));
later.addEventListener("click", () => show(daysAgo - 1));
show(agoInAddress());
