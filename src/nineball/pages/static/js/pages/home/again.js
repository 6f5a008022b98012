/** "The same again": the players and terms of the last match that was started here. */

import { raceInWords } from "../../board/terms.js";
import { preference } from "../../lib/device.js";
import { find, html, put } from "../../lib/dom.js";
import { onSubmit } from "../../lib/notices.js";
import { rivalry } from "../../lib/rivals.js";
import { _, plural } from "../../lib/words.js";
import { matchTitle } from "./recent.js";
import { startMatch } from "./start.js";

/** @import {View} from "../../types/match.js" */

const form = find("#again", HTMLFormElement);

/** @returns {{body: object, view: View} | null} */
function last() {
  return preference("again", null);
}

export function wireAgain() {
  onSubmit(form, async () => {
    const again = last();
    if (again) await startMatch(again.body);
  });
}

export function showAgain() {
  const again = last();
  form.hidden = !again;
  find("#newcomer").hidden = Boolean(again);
  if (!again) return;
  const { view } = again;
  const house = view.rules.filter((rule) => rule !== "chalk").length;
  const terms = [
    matchTitle(view),
    view.forfeits?.until_out ? _("Until one player is out") : raceInWords(view.race),
    view.online && _("Online"),
    view.dice === "real" && _("Real dice"),
    view.rules.includes("chalk") && _("With chalk"),
    house && plural("{n} house rule", "{n} house rules", house),
    view.forfeits && (view.forfeits.clothing ? _("Clothing") : _("Forfeits")),
  ];
  const record = rivalry(view);
  put(
    find("span", HTMLElement, form),
    html("b", {}, _("The same again")),
    html("small", {}, terms.filter(Boolean).join(" · ")),
    view.forfeits?.clothing &&
      html("small", {}, _("For consenting adults. Anyone may stop at any time.")),
    record && html("small", {}, record),
  );
}
