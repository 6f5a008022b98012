/** Whoever has gone on to a rematch still hears of a pass on the last match's forfeit. */

import { api } from "../../lib/api.js";
import { recall } from "../../lib/device.js";
import { attempt, toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @import {View} from "../../types/match.js" */
/** @import {Card} from "./forfeits.js" */
/** @import {Match} from "./main.js" */

const ASK_EVERY_MS = 3000;

/** Watch until the rematch is accepted. A pass is told when it comes, and again then.
 * @param {Match} rematch @param {string} before the id of the match before it */
export async function tellOfLatePass(rematch, before) {
  /** @type {Card | undefined} */
  const card = recall("match", before)?.forfeits?.cards.slice(-1)[0];
  if (!card || card.passed || rematch.seat.players.includes(card.player)) return;
  for (let told = false, waiting = true; waiting; ) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    const begun = rematch.latest?.awaiting === null;
    /** @type {View | undefined} */
    const view = await attempt(
      () => api("GET", `/api/matches/${before}`),
      () => {},
    );
    waiting = !begun || !view;
    if (!view?.forfeits?.passed.includes(card.round) || (told && waiting)) continue;
    toast(_("{name} passes the last match’s forfeit.", { name: view.players[card.player] }));
    told = true;
  }
}
