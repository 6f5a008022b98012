/** Picking a remembered player with a tap. */

import { button, find, put, set } from "../../lib/dom.js";
import { knownPlayers } from "../../lib/rivals.js";
import { field, form } from "./fields.js";

const OFFERED = 8;

/** Offer the latest players under each name’s box. */
export function offerNames() {
  const names = knownPlayers().slice(0, OFFERED);
  find(".names").classList.toggle("offering", names.length > 0);
  for (const [box, other] of [
    ["first", "second"],
    ["second", "first"],
  ]) {
    const typed = field(box).value.trim();
    const row = find(`[data-fills=${box}]`);
    // The chips stay the same elements while they can, so a tap or the focus is not lost.
    if (row.dataset.names !== JSON.stringify(names)) {
      row.dataset.names = JSON.stringify(names);
      put(row, ...names.map((name) => button(name, () => pick(name, box, other), "chip")));
    }
    row.hidden = !names.length;
    for (const chip of row.children)
      set(chip, { "aria-pressed": String(chip.textContent === typed) });
  }
}

/** Picking the other player's name swaps the two. @param {string} name @param {string} box @param {string} other */
function pick(name, box, other) {
  if (field(other).value.trim() === name) field(other).value = field(box).value;
  field(box).value = name;
  form.dispatchEvent(new Event("input"));
}
