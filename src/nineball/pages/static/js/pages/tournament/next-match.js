/** On the pages of a tournament's match and its review: brings word from the tournament. */

import { html, icon, put } from "../../lib/dom.js";
import { go, href } from "../../lib/navigation.js";
import { _ } from "../../lib/words.js";
import { call, listenForTaps } from "./call.js";
import { follow } from "./follow.js";
import { Keyring } from "./keys.js";
import { isLive, nextFor, playersOf, withoutPhones } from "./queries.js";
import { versus } from "./wording.js";

/** @import { Match, Tournament } from "../../types/tournament.js" */

const STYLE = new URL("../../../css/tournament/next-match.css", import.meta.url);

/**
 * Offer this device's next match as soon as it is ready.
 * @param {string} tournament
 * @param {object} [page] what a match's own page gives
 * @param {string} [page.match] its id. The page is left if the host settles or voids that match
 * @param {HTMLElement} [page.onward] the link shown after the match, which then leads to the next
 * @param {() => void} [page.onSeats] called when either player gains or loses a phone
 */
export function callToNextMatch(tournament, { match, onward, onSeats } = {}) {
  const keys = new Keyring(tournament);
  const banner = html("div", { class: "next-match", role: "status" });
  document.head.append(html("link", { rel: "stylesheet", href: STYLE.href }));
  document.body.append(banner);
  listenForTaps();
  if (onward) {
    onward.setAttribute("href", href(`/t/${tournament}`));
    new ResizeObserver(() => banner.classList.toggle("doubled", onward.offsetWidth > 0)).observe(
      onward,
    );
  }
  /** @type {string | undefined} */
  let phones;
  let stood = false;
  /** @type {string | undefined} */
  let offered;

  follow(tournament, (view) => {
    banner.toggleAttribute("data-following", true);
    const here = view.matches.find(({ id }) => id === match);
    if (match) {
      // A page that was opened to look at an overruled match may stay, unless it was sent to play.
      if (!overruled(here)) stood = true;
      else if (stood || keys.wasSentTo(match)) return leave(keys, view, match);
      const now = here && String(playersOf(view, here).map(({ claimed }) => claimed));
      if (now !== phones) onSeats?.();
      phones = now;
    }

    const next = nextHere(keys, view, here);
    const label = next ? next.label : _("Back to the tournament");
    call(next?.mine ? _("Your match is ready!") : null);
    if (`${next?.match.id} ${label}` === offered) return;
    offered = `${next?.match.id} ${label}`;
    /** @param {Event} event */
    const enter = (event) => {
      if (!next) return;
      event.preventDefault();
      keys.enter(view, next.match);
    };
    if (onward) put(onward, html("span", {}, label)).onclick = enter;
    const words = html("span", { class: "clip" }, label);
    const button = html("button", { type: "button", class: "button primary" }, words, icon("next"));
    button.addEventListener("click", enter);
    put(banner, next && button);
  });
}

/** @param {string} tournament @param {string} match */
export function escort(tournament, match) {
  callToNextMatch(tournament, { match, onward: document.getElementById("onward") ?? undefined });
}

/** Whether the match has ended in the tournament alone, so that its own page would wait for ever
 * or show a false result. @param {Match | undefined} match */
function overruled(match) {
  if (!match) return true;
  return ["entered", "walkover", "withdrawal"].includes(match.basis ?? "");
}

/** @param {Keyring} keys @param {Tournament} view @param {string} match */
function leave(keys, view, match) {
  keys.forgetSending();
  go(`/t/${view.id}#settled=${match}`, { replace: true });
}

/** A guest's own next match, or on the host's device the next one that has no phone.
 * @param {Keyring} keys @param {Tournament} view @param {Match | undefined} here */
function nextHere(keys, view, here) {
  const me = keys.me(view);
  const own = me && nextFor(view, me);
  if (own && isLive(own) && own !== here) {
    const name = own.players.find((each) => each !== me.name) ?? "";
    return { match: own, mine: true, label: _("Next: {name}", { name }) };
  }
  const shared = keys.host && !(here && isLive(here)) && withoutPhones(view)[0];
  if (!shared) return undefined;
  return { match: shared, mine: false, label: _("Next: {name}", { name: versus(view, shared) }) };
}
