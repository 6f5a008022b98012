/** On the page of a tournament's match: brings word from the bracket. */

import { find, html, icon, put } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { follow } from "./follow.js";
import { Keyring } from "./keys.js";
import { isLive, nextFor } from "./queries.js";

/** @param {string} tournament @param {string} id the match on this page */
export function escort(tournament, id) {
  const keys = new Keyring(tournament);
  const banner = html("div", { class: "escort", role: "status" });
  document.head.append(
    html("link", { rel: "stylesheet", href: "/static/css/tournament/next-match.css" }),
  );
  document.body.append(banner);
  const onward = find("#onward");
  /** This match's place in the bracket, while it stands. @type {string | undefined} */
  let fixture;
  /** @type {string | undefined} */
  let announced;

  follow(tournament, (view) => {
    const here = view.matches.find((match) => match.id === id);
    // These end in the bracket alone, so the match's own page would wait, or show a false result.
    const overruled = !here || here.basis === "entered" || (here.basis && !here.winner);
    if (fixture && overruled) location.replace(`/t/${tournament}#settled=${fixture}`);
    fixture = overruled ? undefined : here.fixture;
    banner.toggleAttribute("data-following", true);

    const me = keys.me(view);
    const next = me && nextFor(view, me);
    const called = next && isLive(next) && next.id !== id ? next : undefined;
    if (called?.id === announced) return;
    announced = called?.id;
    const name = called?.players.find((each) => each !== me?.name) ?? "";
    const words = called ? _("Next: {name}", { name }) : _("Back to the tournament");
    const label = () => html("span", { class: "clip" }, words);
    /** @param {Event} event */
    const enter = (event) => {
      if (!called) return;
      event.preventDefault();
      keys.enter(view, called);
    };
    put(onward, label()).onclick = enter;
    if (!called) return void put(banner);
    const go = html("button", { type: "button", class: "button primary" }, label(), icon("next"));
    go.addEventListener("click", enter);
    put(banner, go);
  });
}
