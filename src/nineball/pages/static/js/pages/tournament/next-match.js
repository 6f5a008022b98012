/** On the pages of a tournament's match and its review: brings word from the tournament. */

import { brief } from "../../board/terms.js";
import { find, html, icon, put, write } from "../../lib/dom.js";
import { go, href } from "../../lib/navigation.js";
import { loadStyle } from "../../lib/styles.js";
import { _ } from "../../lib/words.js";
import { putOff, putOffInWords } from "./broken-up.js";
import { call, listenForTaps } from "./call.js";
import { follow } from "./follow.js";
import { Keyring } from "./keys.js";
import { isLive, nextFor, overruled, playersOf, withoutPhones } from "./queries.js";
import { queueInWords } from "./queue.js";
import { lossInWords, tableOf, versus } from "./wording.js";

/** @import { Match, Tournament } from "../../types/tournament.js" */

/**
 * Offer this device's next match as soon as it is ready.
 * @param {string} tournament
 * @param {object} [page] what a match's own page gives
 * @param {string} [page.match] its id. The page is left if the host settles or voids that match
 * @param {string} [page.reviewed] on a review's page, in place of all these, the id of its match
 * @param {HTMLElement} [page.onward] the link shown after the match, which then leads to the next
 * @param {() => void} [page.onSeats] called when either player may have gained, lost or changed a phone
 * @param {() => boolean} [page.leaving] whether the page is on its way to another by itself
 */
export function callToNextMatch(tournament, { match, reviewed, onward, onSeats, leaving } = {}) {
  const keys = new Keyring(tournament);
  const main = onward?.closest("main");
  const overview = href(`/t/${tournament}`);
  const banner = html("div", { class: "next-match", role: "status" });
  const words = html("span");
  const button = html("button", { type: "button", class: "button primary" }, words, icon("next"));
  const request = html("a", { class: "button primary", href: overview });
  const table = html("b", { class: "table-number" });
  const standing = html("a", { class: "tournament-standing", href: overview, hidden: true });
  const voided = html("p", { class: "notice", role: "status", hidden: true });
  /** @type {Tournament | undefined} */
  let view;
  /** @type {ReturnType<typeof nextHere>} */
  let next;
  let phones = "";
  let stood = false;
  /** The score at which this match got a table again, which then shows until the round ends. */
  let movedAt = "";

  function draw() {
    const here = view?.matches.find(({ id }) => id === match);
    const ended = Boolean(main?.classList.contains("over"));
    // Either the match or the tournament may be the first to tell of the end.
    if (match && (ended || here?.status === "done")) keys.noteFinished(match);
    if (!view) return;
    next = nextHere(keys, view, here);
    voided.hidden = !view.history.some(({ id }) => id === (match ?? reviewed));
    write(voided, voided.hidden ? "" : _("This match is voided, and no longer counts."));
    // A forfeit's card may lie where the link will be, and must not keep a guest from being called.
    const linked = Boolean(onward?.offsetWidth);
    // While the last shot of this device's own match still rolls, a call would give it away.
    const own = here && (here.players.includes(keys.me(view)?.name ?? "") || !next?.mine);
    const due = own && !(ended && next?.mine) && !linked ? undefined : next;
    call(due?.mine ? (due.match ? _("Your match is ready!") : due.label) : null);
    const names = view.players.map(({ name }) => name);
    write(words, brief(due?.label ?? "", names));
    // A phone goes to its match by itself, perhaps before anyone has read where to sit.
    const seating = here && (here.status === "ready" || String(here.score) === movedAt);
    write(table, seating ? tableOf(view, here) : "");
    const waiting = (keys.host && waitingForHost(view)) || lossInWords(keys.lost);
    const asking = !(due && !linked) && waiting;
    if (asking) write(request, brief(asking, names));
    const shown = asking ? request : due ? button : table.textContent ? table : null;
    if (banner.firstChild !== shown) put(banner, shown);
    banner.classList.toggle("doubled", linked && !asking);
    document.body.classList.toggle("with-call", Boolean(asking || (due && !linked)));
    banner.toggleAttribute("data-following", true);
    if (!onward) return;
    const label =
      next?.label ?? (view.status === "over" ? _("See the podium") : _("Back to the tournament"));
    write(onward, brief(label, names));
    standing.hidden = !ended || !(next || view.queue) || view.status === "over";
    write(standing, brief(queueInWords(view), names) || _("Back to the tournament"));
  }

  /** @param {Event} event */
  function enter(event) {
    if (!view || !next) return;
    event.preventDefault();
    if (next.match) keys.enter(view, next.match);
    else go(`/t/${view.next}`);
  }

  loadStyle("tournament/next-match.css");
  document.body.append(banner);
  if (reviewed) find("main").prepend(voided);
  listenForTaps();
  button.addEventListener("click", enter);
  if (onward && main) {
    onward.setAttribute("href", overview);
    onward.addEventListener("click", enter);
    onward.before(voided, standing);
    new ResizeObserver(() => requestAnimationFrame(draw)).observe(onward);
    new MutationObserver(draw).observe(main, { attributeFilter: ["class"] });
  }
  follow(tournament, (latest) => {
    const here = latest.matches.find(({ id }) => id === match);
    if (match) {
      // A page that was opened to look at an overruled match may stay, unless it was sent to play.
      if (!overruled(here)) stood = true;
      else if (stood || keys.wasSentTo(match)) {
        keys.forgetSending();
        if (leaving?.()) return;
        return go(`/t/${tournament}#settled=${match}`, { replace: true });
      }
      const earlier = view?.matches.find(({ id }) => id === match);
      if (here?.table && earlier && here.table !== earlier.table) movedAt = String(here.score);
      const claims = here && playersOf(latest, here).map(({ claimed }) => claimed);
      const now = claims ? `${claims} ${latest.keys_revoked}` : "";
      if (now !== phones) onSeats?.();
      if (phones && now !== phones) keys.check().then(draw);
      phones = now;
    }
    const [before, after] = [view, latest].map((each) =>
      each?.matches.find(({ id }) => id === reviewed),
    );
    if (before?.status === "done" && after && isLive(after)) return location.reload();
    view = latest;
    draw();
  });
}

/** What only the tournament's page can deal with, if anything. @param {Tournament} view */
function waitingForHost(view) {
  const [off] = putOff(view);
  const asking = view.players.find((each) => each.requested);
  if (asking) return _("{name} asks to be let in", { name: asking.name });
  return off ? putOffInWords({ ...off, arrival: false }) : "";
}

/** A guest's own next match or next tournament, or on the host's device the next one that has no phone.
 * @param {Keyring} keys @param {Tournament} view @param {Match | undefined} here */
function nextHere(keys, view, here) {
  const me = keys.me(view);
  const own = me && nextFor(view, me);
  if (own && isLive(own) && own !== here) {
    const name = own.players.find((each) => each !== me.name) ?? "";
    return { match: own, mine: true, label: _("Next: {name}", { name }) };
  }
  if (me && !me.withdrawn && view.next && view.status === "over") {
    return { match: null, mine: true, label: _("Go to the next tournament") };
  }
  const shared = keys.host && !(here && isLive(here)) && withoutPhones(view)[0];
  if (!shared) return undefined;
  return { match: shared, mine: false, label: _("Next: {match}", { match: versus(view, shared) }) };
}
