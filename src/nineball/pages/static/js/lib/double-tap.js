/** The second tap of a double tap does nothing to what the first one has put under the finger. */

import { within } from "./dom.js";
import { ARRIVAL_MS, sayTooSoon } from "./notices.js";

/** An iPhone gives every tap a `detail` of 1, so touches are also counted by time and place. */
const DOUBLE = { ms: 350, pixels: 30 };

let last = { at: -Infinity, x: 0, y: 0 };
/** The time since the last tap, if this one is a touch on the same spot. */
let touchGap = Infinity;
/** What the run of taps began on. @type {{control: Element, box: DOMRect | null, dialog: Element | null} | null} */
let first = null;

/** @param {MouseEvent} click */
export function isSecondTap({ detail }) {
  return detail > 1 || (detail === 1 && touchGap < DOUBLE.ms);
}

document.addEventListener(
  "pointerdown",
  ({ pointerType, timeStamp, clientX, clientY }) => {
    const near = Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE.pixels;
    touchGap = pointerType === "touch" && near ? timeStamp - last.at : Infinity;
  },
  true,
);

document.addEventListener(
  "click",
  (event) => {
    const { target, detail, timeStamp: at, clientX: x, clientY: y } = event;
    if (!detail || !(target instanceof Element)) return; // a key, a screen reader or a script
    last = { at, x, y };
    const pressed = target.closest("label") || target.closest("button, a, summary");
    const control = pressed || target;
    const dialog = target.closest("dialog");
    // A thumb may be slower than a double tap, yet too quick to have read a new sheet or page.
    const replaced = first && (dialog !== first.dialog || (dialog && !first.control.isConnected));
    const unread = replaced && touchGap < ARRIVAL_MS;
    if (!first || !(isSecondTap(event) || unread)) {
      // On the board a second tap skips an animation, and its own guard is in board/taps.js.
      const box = pressed && !target.closest(".game") ? pressed.getBoundingClientRect() : null;
      first = { control, box, dialog };
    } else if (control !== first.control && (dialog || first.dialog || within(first.box, x, y))) {
      // It has fallen through a dim button, which says so itself.
      if (!pressed && target.closest(".arriving")) return;
      event.preventDefault();
      event.stopPropagation();
      if (pressed && !isSecondTap(event)) sayTooSoon();
    }
  },
  true,
);
