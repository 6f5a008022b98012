/** Telling a device that its place has gone. The phone may be in a pocket, so the notice stays. */

import { find, write } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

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
  const hosting = _("Hosting has moved to another device.");
  const playing = _("This device no longer holds its place.");
  write(find("span", HTMLElement, notice), lost === "host" ? hosting : playing);
  if (!fresh) return;
  find("#details", HTMLDialogElement).close();
  notice.scrollIntoView({ block: "center" });
}
