/** Moving a place to another device, with a link that works once. */

import { html } from "../../lib/dom.js";
import { ask } from "../../lib/notices.js";
import { sharePanel } from "../../lib/share.js";
import { _ } from "../../lib/words.js";
import * as details from "./details.js";
import { numbered } from "./queries.js";

/** @import { Session } from "./session.js" */
/** @import { Player } from "../../types/tournament.js" */

/** Show the link as a QR code.
 * @param {Session} session @param {Player} [player] whose place it is, if not the host's */
export function showHandover(session, player) {
  const route = player ? `players/${player.number}/handover` : "handover";
  const before = session.view.keys_revoked;
  function arrival() {
    const [now] = numbered(session.view, player ? [player.number] : []);
    const moved = now?.claimed && (!player?.claimed || session.view.keys_revoked > before);
    return moved ? _("{name} has a phone now.", { name: now.name }) : undefined;
  }
  return showMoveLink(
    session.send("POST", route),
    (token) => `/t/${session.id}#move=${token}${player ? `&player=${player.number}` : ""}`,
    { title: player?.name, used: arrival },
  );
}

/** @param {Promise<{token: string}>} asking @param {(token: string) => string} pathOf
 * @param {{title?: string, note?: string, used?: () => string | undefined}} [words] `used` gives
 *   what to show in place of a link that is no longer needed */
export async function showMoveLink(asking, pathOf, words = {}) {
  const { title = _("Host from another device"), note, used } = words;
  const inTurn = details.waitTurn();
  const advice = _(
    "Scan this on the new device. It works once, for ten minutes, and the old device then loses the place.",
  );
  const link = sharePanel(pathOf((await asking).token), undefined, advice);
  function notice() {
    const done = used?.();
    const text = done ?? note;
    link.hidden = Boolean(done);
    return [text && html("p", { class: "notice", role: "status" }, text)];
  }
  inTurn(() => details.show(title, details.live(notice), link));
}

/**
 * Whether to use a link on this device. One that would replace another guest's place asks first.
 * @param {Session} session @param {URLSearchParams} link
 */
export async function wantsHandover(session, link) {
  await session.loaded;
  const { me, view } = session;
  const [player] = link.has("player") ? numbered(view, [Number(link.get("player"))]) : [];
  if (!me || !player || me === player) return true;
  const names = { held: me.name, name: player.name };
  const question = _(
    "This phone plays as {held}. Play as {name} instead? {held} stays in the tournament, without a phone.",
    names,
  );
  return (await ask(question, _("Play as {name}", names))) === 0;
}
