/** Forgetting a player, or everything. */

import { eraseStored } from "../../lib/api.js";
import { forgetEverything, prefer, preference } from "../../lib/device.js";
import { button, find, html, icon, put, set } from "../../lib/dom.js";
import { ask, attempt } from "../../lib/notices.js";
import { forgetPlayer, knownPlayers } from "../../lib/rivals.js";
import { _ } from "../../lib/words.js";

export function wireMemory() {
  find("#forget").addEventListener("click", async () => {
    const question = _(
      "Forget all names, matches and tournaments on this device? You cannot play on in any of them from here.",
    );
    if ((await ask(question, _("Forget everything"))) === null) return;
    await attempt(async () => {
      await eraseStored();
      forgetEverything();
      location.reload();
    });
  });
}

export function showPlayers() {
  const chips = knownPlayers().map((name) => {
    const chip = button([name, icon("close")], () => drop(name), "chip");
    return html("li", {}, set(chip, { "aria-label": _("Forget the name {name}", { name }) }));
  });
  put(find("#players"), ...chips).hidden = !chips.length;
}

/** @param {string} name */
function drop(name) {
  forgetPlayer(name);
  for (const box of ["name", "friend"]) {
    if (preference(box, "") === name) prefer(box, "");
  }
  showPlayers();
  find("#memory summary").focus();
}
