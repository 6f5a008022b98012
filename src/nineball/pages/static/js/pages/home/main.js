/** The first page: starting a match, joining one by its code, and going back to one. */

import { api } from "../../lib/api.js";
import { find } from "../../lib/dom.js";
import { onSubmit } from "../../lib/notices.js";
import { showRecent } from "./recent.js";
import { wireSetup } from "./setup.js";

wireSetup();

onSubmit(find("#join", HTMLFormElement), async (fields) => {
  const code = String(fields.get("code")).replace(/[^\p{L}\p{N}]/gu, "") || "-";
  const { kind, id } = await api("GET", `/api/codes/${encodeURIComponent(code)}`);
  location.assign(`${kind === "match" ? "/m/" : "/t/"}${id}`);
});

// This also fires when the Back button brings the page out of the browser's cache.
addEventListener("pageshow", () => showRecent());
