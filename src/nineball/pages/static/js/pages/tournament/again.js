/** Playing again: the host opens the next evening, and every device takes its place along. */

import { api } from "../../lib/api.js";
import { find } from "../../lib/dom.js";
import { go } from "../../lib/navigation.js";
import { attempt, toast } from "../../lib/notices.js";
import { tryTwice } from "../../lib/safe-retry.js";
import { Keyring } from "./keys.js";

/** @import { Session } from "./session.js" */

const again = find("#again", HTMLButtonElement);
const onward = find("#next-evening", HTMLButtonElement);
/** The view's `next` as last drawn; undefined before that. @type {string | null | undefined} */
let known;

/** @param {Session} session */
export function wireAgain(session) {
  const goOn = () => go(`/t/${session.view.next}`);
  again.addEventListener("click", async () => {
    const { path, keys } = session;
    again.disabled = true;
    async function open() {
      const view = await tryTwice(() => api("POST", `${path}/again`, { key: keys.host }));
      const next = new Keyring(view.id);
      await next.inherit(keys, view);
      next.arrive(view);
    }
    // If only the answers were lost, the next evening's page takes the keys along itself.
    await attempt(open, (why) => (session.view.next ? goOn() : toast(why)));
    again.disabled = false;
  });
  onward.addEventListener("click", goOn);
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
