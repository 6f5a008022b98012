/** The second tap of a double tap does nothing to what the first one has put under the finger. */

import { within } from "./dom.js";

/** An iPhone gives every tap a `detail` of 1, so touches are also counted by time and place. */
const DOUBLE = { ms: 350, pixels: 30 };

let last = { at: -Infinity, x: 0, y: 0 };
let touchedAgain = false;
/** What the run of taps began on. @type {{control: Element, box: DOMRect | null, inDialog: boolean} | null} */
let first = null;

/** @param {MouseEvent} click */
export function isSecondTap({ detail }) {
  return detail > 1 || (detail === 1 && touchedAgain);
}

document.addEventListener(
  "pointerdown",
  ({ pointerType, timeStamp, clientX, clientY }) => {
    const near = Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE.pixels;
    touchedAgain = pointerType === "touch" && near && timeStamp - last.at < DOUBLE.ms;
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
    const inDialog = Boolean(target.closest("dialog"));
    if (!first || !isSecondTap(event)) {
      // On the board a second tap skips an animation, and its own guard is in board/taps.js.
      const box = pressed && !target.closest(".game") ? pressed.getBoundingClientRect() : null;
      first = { control, box, inDialog };
    } else if (
      control !== first.control &&
      (inDialog || first.inDialog || within(first.box, x, y))
    ) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
