/** On the first screen: whether the app is ready for aeroplane mode, and moving to another phone. */

import { api, fileAt } from "../../lib/api.js";
import { find, write } from "../../lib/dom.js";
import { go, save } from "../../lib/navigation.js";
import { attempt } from "../../lib/notices.js";
import { _, plural } from "../../lib/words.js";
import { watchStatus } from "./frame.js";

const PREFIX = "nineball:";
const MOST_BYTES = 64 * 1024 * 1024;
const outcome = find("#backup-outcome");
const picker = find("#backup-file", HTMLInputElement);

watchStatus(({ copy, persistent }) => {
  const sentences = {
    saving: _("Saving the game on this device…"),
    saved: _("Ready for aeroplane mode"),
    failed: _("Not saved for aeroplane mode yet. Open it again with a connection."),
    impossible: _("Here the game needs a connection to start. Installing it needs HTTPS."),
  };
  write(find("#copy-state"), sentences[copy]);
  find("#copy-state").dataset.copy = copy;
  find("#may-be-cleared").hidden = persistent;
});

/** lib/device.js's records, by name. @returns {Record<string, any>} */
function deviceRecords() {
  const records = [];
  for (const [name, text] of Object.entries(localStorage)) {
    // A request that awaits its answer belongs to this device alone.
    if (!name.startsWith(PREFIX) || name.startsWith(`${PREFIX}request:`)) continue;
    try {
      records.push([name.slice(PREFIX.length), JSON.parse(text)]);
    } catch {
      // It is as unreadable to the pages.
    }
  }
  return Object.fromEntries(records);
}

/** The buttons are at the foot of the page, so what stands under them may be off the screen.
 * @param {string} text
 */
function report(text) {
  write(outcome, text);
  outcome.scrollIntoView({ block: "center" });
}

async function exportAll() {
  const { content, name } = await fileAt("/backup", deviceRecords());
  save(content, name);
}

/** @param {File} file */
async function importAll(file) {
  report(_("Reading the file…"));
  // One byte past the limit is enough for the engine to refuse it.
  const { added, kept, device } = await api("PUT", "/backup", {
    body: file.slice(0, MOST_BYTES + 1),
  });
  const known = deviceRecords();
  try {
    for (const [name, record] of Object.entries(device)) {
      const both = [record, known[name]].sort((a, b) => a.seen - b.seen);
      localStorage.setItem(PREFIX + name, JSON.stringify(Object.assign({}, ...both)));
    }
  } catch {
    const full = _(
      "This device’s storage is full, so no shot can be saved. Free some space first.",
    );
    return report(full);
  }
  const sentences = [
    added
      ? plural("{n} game is loaded.", "{n} games are loaded.", added)
      : _("The file holds no game that is new here."),
    kept &&
      plural(
        "{n} game went another way on this device, and stays as it is here.",
        "{n} games went another way on this device, and stay as they are here.",
        kept,
      ),
  ];
  // The first screen is loaded again, to list them.
  sessionStorage.setItem("nineball imported", sentences.filter(Boolean).join(" "));
  go("/", { replace: true });
}

find("#backup-save").addEventListener("click", () => attempt(exportAll, report));
find("#backup-load").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file) await attempt(() => importAll(file), report);
  picker.value = "";
});

try {
  const imported = sessionStorage.getItem("nineball imported");
  sessionStorage.removeItem("nineball imported");
  if (imported) {
    find("#about-app", HTMLDetailsElement).open = true;
    addEventListener("load", () => report(imported));
  }
} catch {
  // Storage is blocked, and the page says so.
}
