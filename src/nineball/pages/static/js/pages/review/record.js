/** A hosted match's whole record. */

import { api } from "../../lib/api.js";

/** @import {Frame} from "../../types/match.js" */

const PAGE = 2000;

/** The frame before the first shot, and one after each. @param {string} id */
export async function allFrames(id) {
  /** @type {Frame[]} */
  const frames = [];
  for (;;) {
    const after = frames.length ? `&after=${frames.length - 1}` : "";
    const page = await api("GET", `/api/matches/${id}/replay?limit=${PAGE}${after}`);
    frames.push(...page.frames);
    if (page.frames.length < PAGE) return frames;
  }
}
