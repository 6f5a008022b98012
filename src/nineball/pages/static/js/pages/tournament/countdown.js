/** The time left, counted from the server's answer: a TV's own clock is often wrong. */

import { api } from "../../lib/api.js";
import { write } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @import { Tournament } from "../../types/tournament.js" */

const TICK_MS = 250;
const ASK_EVERY_MS = 30_000;
const RETRY_MS = 2000;
const LAST_SECONDS = 60;

/**
 * @param {HTMLElement} element
 * @returns {(view: Tournament) => void} to be given each view
 */
export function countdown(element) {
  /** @type {Tournament | undefined} */
  let view;
  /** On this page's clock. @type {number | null} */
  let ends = null;
  let askAt = 0;

  /** @param {Tournament} asked */
  async function ask({ id, deadline }) {
    askAt = performance.now() + RETRY_MS;
    const path = `/api/tournaments/${id}`;
    const { seconds_left: left } = await api("GET", `${path}/deadline`);
    if (!view || view.deadline !== deadline || left === null) return;
    ends = performance.now() + 1000 * left;
    if (left > 0) askAt = Math.min(ends, performance.now() + ASK_EVERY_MS);
    else await api("POST", `${path}/time-up`);
  }

  function tick() {
    const timed = view && view.deadline !== null && view.status !== "over" ? view : undefined;
    element.hidden = !timed || (ends === null && !timed.time_up);
    if (!timed) return;
    if (!timed.time_up && performance.now() >= askAt) attempt(() => ask(timed), ignore);
    const left = timed.time_up ? 0 : Math.ceil((Number(ends) - performance.now()) / 1000);
    element.classList.toggle("ending", left <= LAST_SECONDS);
    const words = _("{time} left", { time: clock(left) });
    write(element, left > 0 ? words : _("Time is up: last matches"));
  }

  setInterval(tick, TICK_MS);
  // A sleeping phone's clock for pages stands still.
  document.addEventListener("visibilitychange", () => {
    askAt = 0;
  });
  return (latest) => {
    if (!view || view.deadline !== latest.deadline) [ends, askAt] = [null, 0];
    view = latest;
    tick();
  };
}

function ignore() {}

/** @param {number} seconds */
function clock(seconds) {
  const two = (/** @type {number} */ n) => String(n % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${front}:${two(seconds)}`;
}
