/** The first page: starting a match, joining one by its code, and going back to one. */

import { api } from "../../lib/api.js";
import { find } from "../../lib/dom.js";
import { go, served } from "../../lib/navigation.js";
import { onSubmit } from "../../lib/notices.js";
import { showAgain, wireAgain } from "./again.js";
import { showPlayers, wireMemory } from "./memory.js";
import { showRecent } from "./recent.js";
import { wireSetup } from "./setup.js";

function showRemembered() {
  showAgain();
  showRecent(showAgain);
  showPlayers();
}

/** @param {FormData} fields */
async function join(fields) {
  const code = String(fields.get("code")).replace(/[^\p{L}\p{N}]/gu, "") || "-";
  const { kind, id } = await api("GET", `/api/codes/${encodeURIComponent(code)}`);
  go(`${kind === "match" ? "/m/" : "/t/"}${id}`);
}

wireSetup();
wireAgain();
wireMemory();
if (served) onSubmit(find("#join", HTMLFormElement), join);
showRemembered();
// The Back button may bring the page out of the browser's cache.
addEventListener("pageshow", ({ persisted }) => persisted && showRemembered());
