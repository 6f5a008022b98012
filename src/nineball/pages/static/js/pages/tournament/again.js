/** Playing again: the host opens the next evening, and every device takes its place along. */

import { api } from "../../lib/api.js";
import { find, write } from "../../lib/dom.js";
import { go } from "../../lib/navigation.js";
import { attempt, toast } from "../../lib/notices.js";
import { tryTwice } from "../../lib/safe-retry.js";
import { _ } from "../../lib/words.js";
import { call } from "./call.js";
import { follow } from "./follow.js";
import { Keyring } from "./keys.js";
import { isLive } from "./queries.js";

/** @import { Session } from "./session.js" */

const again = find("#again", HTMLButtonElement);
const leftOut = find("#left-out");
const onward = find("#next-evening", HTMLButtonElement);
/** The view's `next` as last drawn; undefined before that. @type {string | null | undefined} */
let known;
/** The later evenings that this page follows, and whether a match waits there.
 * @type {Map<string, boolean>} */
const later = new Map();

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
  const gone = view.players.filter(({ withdrawn }) => withdrawn).map(({ name }) => name);
  leftOut.hidden = again.hidden || !gone.length;
  write(leftOut, _("Without those who left: {names}.", { names: gone.join(", ") }));
  onward.hidden = !(over && view.next);
  const stayed = me && !me.withdrawn;
  if (known === null && view.next && stayed && !keys.host) go(`/t/${view.next}`);
  known = view.next;
  if (view.next && me) listenForCall(view.next, me.name);
}

/** Whoever stays on an earlier evening's page is called all the same.
 * @param {string} evening @param {string} name */
function listenForCall(evening, name) {
  if (later.has(evening)) return;
  later.set(evening, false);
  follow(evening, ({ matches, next }) => {
    later.set(
      evening,
      matches.some((match) => isLive(match) && match.players.includes(name)),
    );
    const ready = [...later.values()].includes(true) ? _("Your match is ready!") : null;
    write(find("span", HTMLElement, onward), ready ?? _("Go to the next tournament"));
    call(ready);
    if (next) listenForCall(next, name);
  });
}
