/** The online matches that this tab has left, and whose player may have to be called back. */

import { draft, keepDraft } from "./device.js";

/** @typedef {"playing" | "over"} Stage */

/** How long a match is watched: in play for its claim timer, and once over for a rematch. */
export const WATCHED_MS = { playing: 3_600_000, over: 600_000 };
const MOST_MATCHES = 3;

function left() {
  /** @type {{id: string, at: number, stage: Stage}[]} */
  const all = draft("left-matches") || [];
  return all.filter(({ at, stage }) => Date.now() - at < WATCHED_MS[stage]);
}

/** @param {string} id @param {Stage | null} stage null if this device has no more to hear of it */
export function noteLeft(id, stage) {
  const others = left().filter((each) => each.id !== id);
  const all = stage ? [{ id, at: Date.now(), stage }, ...others] : others;
  all.sort((a, b) => Number(a.stage === "over") - Number(b.stage === "over"));
  keepDraft("left-matches", all.length ? all.slice(0, MOST_MATCHES) : null);
}

export function leftElsewhere() {
  return left().filter(({ id }) => location.pathname !== `/m/${id}`);
}

/** Most pages have nobody to call, and so load no more than this file. */
let watching = false;
async function watch() {
  watching = watching || leftElsewhere().length > 0;
  if (watching) (await import("./call-back.js")).callBack();
}

addEventListener("pageshow", ({ persisted }) => persisted && watch());
watch();
