/** What every page of the offline app adds: the engine's progress, and what stands in its way. */

import { button, html, put, set, write } from "../../lib/dom.js";
import { pageId } from "../../lib/navigation.js";
import { _ } from "../../lib/words.js";
import { ROOT } from "../site.js";
import { joinShell, watchStatus } from "./frame.js";

/** @import {Standing} from "../shell/status.js" */

function showProgress() {
  const label = html("span", { id: "loading-label" });
  const bar = html("div", { role: "progressbar", "aria-labelledby": label.id });
  const box = html("aside", { id: "loading", "aria-labelledby": label.id }, bar, label);
  document.body.append(box);
  let downloaded = false;
  watchStatus(({ stage, percent, awaited }) => {
    const downloading = stage === "downloading";
    downloaded ||= downloading;
    const starting = (stage === "starting" || stage === "loading") && (awaited || downloaded);
    box.hidden = !downloading && !starting;
    set(bar, { "aria-valuenow": downloading && percent });
    bar.style.width = `${downloading ? percent : 100}%`;
    write(label, downloading ? _("Loading the game: {percent}%", { percent }) : _("Starting…"));
  });
}

/** @param {Standing} now */
function obstacle({ stage, storage }) {
  if (stage === "unreachable")
    return _("The game has not loaded. Check the connection and try again.");
  if (stage === "unsupported")
    return _("This browser cannot run the game by itself. Update it, or use another phone.");
  if (stage === "crashed") return _("The game has stopped. Every shot so far is saved.");
  // A match fills the screen, and there the refusal of a shot says it.
  if (pageId() && storage === "full") return "";
  return {
    full: _("This device’s storage is full, so no shot can be saved. Free some space first."),
    blocked: _(
      "This browser blocks storage, so no shot can be saved. Allow this site’s data, or leave private browsing.",
    ),
    newer: _("A newer version of the game has been used here. Close its tabs and open it again."),
    fine: "",
  }[storage ?? "fine"];
}

function showObstacles() {
  const box = html("div", { id: "obstacle", class: "notice", role: "alert", hidden: true });
  const retry = button(_("Try again"), () => parent.location.reload());
  document.body.prepend(box);
  let said = "";
  watchStatus((now) => {
    const sentence = obstacle(now);
    if (sentence !== said) set(put(box, html("p", {}, sentence), retry), { hidden: !sentence });
    said = sentence;
  });
}

if (frameElement) {
  joinShell();
  showProgress();
  showObstacles();
} else location.replace(ROOT);
