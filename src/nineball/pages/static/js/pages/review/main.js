/** The review page of a match that was played here. */

import { api } from "../../lib/api.js";
import { draft, recall } from "../../lib/device.js";
import { find, html, put, set } from "../../lib/dom.js";
import { Live } from "../../lib/live.js";
import { slowly, untilLoaded } from "../../lib/loading.js";
import { keepRematch } from "../../lib/matches.js";
import { download, href, pageId } from "../../lib/navigation.js";
import { attempt, toast } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { present } from "./present.js";
import { allFrames } from "./record.js";

/** @import {View} from "../../types/match.js" */

const id = pageId();
const path = `/api/matches/${id}`;

/** @param {View} view @returns {string | null} */
function keyTo({ tournament }) {
  return recall("match", id)?.key ?? (tournament && recall("tournament", tournament)?.key) ?? null;
}

/** The seats that this device plays. @param {View} view @returns {Promise<number[]>} */
async function ownSeats(view) {
  const key = keyTo(view);
  const quietly = () => {};
  const answer = key && (await attempt(() => api("GET", `${path}/seats`, { key }), quietly));
  return answer ? answer.seats : [];
}

/**
 * The offer takes the title's place in the bar, where it covers nothing. It is answered on the
 * match's own page.
 * @param {View} view
 * @param {number[]} seats
 */
function showRematch({ rematch, rematch_by: by }, seats) {
  const box = find("#rematch-offer");
  const offered = by !== null && seats.length > 0 && !seats.includes(by);
  // To open a rematch is to accept it, so the first page does not list one that is only offered.
  if (seats.length && !offered) keepRematch({ id, rematch });
  const label = !rematch ? "" : offered ? _("Rematch offered") : _("Go to the rematch");
  if (box.textContent === label) return;
  const link = { class: "button primary", href: href(`/m/${offered ? id : rematch}`) };
  put(box, label && html("a", link, label));
  find("h1").classList.toggle("spoken", Boolean(label));
}

async function load() {
  /** @type {View} */
  const view = await api("GET", path);
  const [review, seats] = await Promise.all([
    slowly(_("Working out the chances…"), "GET", `${path}/review`),
    ownSeats(view),
  ]);
  review.players = view.players.map((name) => name ?? _("Opponent"));
  // The frames are asked for last: a match in play may only have grown since its review.
  const frames = (await allFrames(id)).slice(0, review.shots.length + 1);
  return { view, review, seats, frames };
}

set(find(".bar a"), { href: href(`/m/${id}`) });
find("#download").addEventListener("click", () => attempt(() => download(`${path}/scoresheet`)));

untilLoaded(load).then(async ({ view, review, seats, frames }) => {
  const people = [0, 1].filter((seat) => !view.computers[seat]);
  const [only, other] = seats.length === 1 ? seats : people;
  present({ frames, review, proof: view, id, seat: other === undefined ? only : undefined });
  if (view.undone) toast(view.undone.text);
  if (view.tournament) {
    const { callToNextMatch } = await import("../tournament/next-match.js");
    callToNextMatch(view.tournament, { reviewed: id });
  } else {
    new Live(path, {
      hello: () => ({ hello: keyTo(view), visitor: draft("visitor") ?? undefined }),
      onView: (/** @type {View} */ latest) => {
        const resultUndone = view.ending && latest.version > view.version;
        if (resultUndone) location.reload();
        else showRematch(latest, seats);
      },
    });
  }
});
