/** Playing again: the host opens the next evening, and every device takes its place along. */

import { api } from "../../lib/api.js";
import { find } from "../../lib/dom.js";
import { go } from "../../lib/navigation.js";
import { attempt } from "../../lib/notices.js";
import { tryTwice } from "../../lib/safe-retry.js";
import { Keyring } from "./keys.js";

/** @import { Session } from "./session.js" */

const again = find("#again", HTMLButtonElement);
const onward = find("#next-evening", HTMLButtonElement);
/** The view's `next` as last drawn; undefined before that. @type {string | null | undefined} */
let known;

/** @param {Session} session */
export function wireAgain(session) {
  again.addEventListener("click", async () => {
    const { path, keys } = session;
    again.disabled = true;
    await attempt(async () => {
      const view = await tryTwice(() => api("POST", `${path}/again`, { key: keys.host }));
      const next = new Keyring(view.id);
      await next.inherit(keys, view);
      next.arrive(view);
    });
    again.disabled = false;
  });
  onward.addEventListener("click", () => go(`/t/${session.view.next}`));
}

/** A guest who is looking on goes along at once. One who comes back to this page may stay.
 * @param {Session} session */
export function drawAgain(session) {
  const { view, keys, me } = session;
  const over = view.status === "over";
  again.hidden = !(over && keys.host && !view.season && !view.next);
  onward.hidden = !(over && view.next);
  const stayed = me && !me.withdrawn;
  if (known === null && view.next && stayed && !keys.host) go(`/t/${view.next}`);
  known = view.next;
}
