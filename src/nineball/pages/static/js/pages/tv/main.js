/** The TV view. It and all that it imports keep to Chromium 79, which televisions run. */

import { find, write } from "../../lib/dom.js";
import { morph, styled } from "../../lib/morph.js";
import { go, href, pageId } from "../../lib/navigation.js";
import { _ } from "../../lib/words.js";
import { countdown } from "../tournament/countdown.js";
import { shrinkToFit } from "../tournament/fit.js";
import { follow } from "../tournament/follow.js";
import { summary, titleOf } from "../tournament/wording.js";
import { invitation } from "./invitation.js";
import { current, dots, turnPages } from "./paging.js";
import { contenders, drawSide } from "./side.js";
import { stagePages } from "./stage.js";
import { steadied } from "./steady.js";

/** @import { Tournament } from "../../types/tournament.js" */

const PAGE_MS = 9000;

const [screen, stage, pause] = [find("#screen"), find("#stage"), find("#pause")];
const showTime = countdown(find("#countdown"));
const invite = invitation(find("#invitation"), pageId());
/** @type {Tournament | undefined} */
let shown;

function draw() {
  if (!shown) return;
  const view = shown;
  screen.dataset.status = view.status;
  screen.dataset.layout = view.layout;
  document.title = `${_("TV view")} · ${titleOf(view)}`;
  write(find("h1"), titleOf(view));
  write(find("#terms"), summary(view));
  showTime(view);
  invite(view);
  const pages = stagePages(view);
  morph(stage, current(pages)(), dots(pages));
  const strip = view.layout === "tree" && view.status === "playing" && view.chances;
  morph(find("#odds"), ...(strip ? contenders(view) : []));
  drawSide(find("#side"), view);
  fit();
}

/** The stage's size stands in for container units. */
function fit() {
  styled(stage, { width: stage.clientWidth, height: stage.clientHeight });
  shrinkToFit(document.querySelectorAll(".clip, .league .name, .holder .name"));
  const podium = stage.querySelector(".podium");
  if (podium instanceof HTMLElement) {
    podium.style.transform = "";
    const over = stage.getBoundingClientRect().top - podium.getBoundingClientRect().top;
    if (over > 0) podium.style.transform = `scale(${1 - over / podium.offsetHeight})`;
  }
}

function turn() {
  turnPages();
  draw();
}

/** Browsers offer this only over HTTPS and on localhost, where the TV's computer usually is. */
function stayAwake() {
  if (!document.hidden && navigator.wakeLock) navigator.wakeLock.request("screen").catch(() => {});
}

const paused = () => pause.getAttribute("aria-pressed") === "true";
pause.addEventListener("click", () => pause.setAttribute("aria-pressed", String(!paused())));
find("#back").setAttribute("href", href(`/t/${pageId()}`));
find("#turn").addEventListener("click", turn);
/* eslint-disable compat/compat, no-restricted-syntax -- with no full screen, the button is hidden */
find("#fill").hidden = !document.fullscreenEnabled;
find("#fill").addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
/* eslint-enable compat/compat, no-restricted-syntax */
document.addEventListener("visibilitychange", stayAwake);
// The column shrinks when the countdown or the invitation arrives.
const resizes = new ResizeObserver(() => requestAnimationFrame(draw));
for (const part of [stage, find("#side")]) resizes.observe(part);
setInterval(() => paused() || turn(), PAGE_MS);

follow(
  pageId(),
  (view) => {
    // Only as it happens: a TV opened on an old evening is there to show that one.
    if (shown && !shown.next && view.next) go(`/t/${view.next}/tv`);
    shown = steadied(view, shown);
    draw();
  },
  find("#connection"),
);
stayAwake();
