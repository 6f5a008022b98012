/** Telling a device that its place has gone. The phone may be in a pocket, so the notice stays. */

import { find, write } from "../../lib/dom.js";
import { lossInWords } from "./wording.js";

/** @import { Session } from "./session.js" */

const notice = find("#lost-place");

/** @param {Session} session */
export function wireLostPlace(session) {
  find("button", HTMLElement, notice).addEventListener("click", () => {
    session.keys.forgetLoss();
    session.redraw();
  });
}

/** @param {Session} session */
export function drawLostPlace({ keys: { lost } }) {
  const fresh = lost && notice.hidden;
  notice.hidden = !lost;
  write(find("span", HTMLElement, notice), lossInWords(lost));
  if (!fresh) return;
  find("#details", HTMLDialogElement).close();
  notice.scrollIntoView({ block: "center" });
}
