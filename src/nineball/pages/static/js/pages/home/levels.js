/** The buttons that start a match against one of the computers. */

import { COMPUTERS, face } from "../../board/computers.js";
import { find, html, put } from "../../lib/dom.js";
import { headToHead } from "../../lib/rivals.js";
import { _ } from "../../lib/words.js";

export function offerLevels() {
  const buttons = Object.entries(COMPUTERS).map(([level, { name, level: strength, about }]) =>
    html(
      "button",
      { class: "button primary", name: "level", value: level, title: about },
      face(level),
      html("b", {}, name),
      html("small", {}, strength),
      html("small", { class: "record" }),
    ),
  );
  put(find("#levels"), ...buttons);
}

/** Show this player's record against each. @param {string} name */
export function showRecords(name) {
  for (const choice of find("#levels").querySelectorAll("button")) {
    const { wins, streak } = headToHead({ players: [name, null], computers: [null, choice.value] });
    const record = streak && _("Won {won}, lost {lost}", { won: wins[0], lost: wins[1] });
    put(find(".record", HTMLElement, choice), record);
  }
}
