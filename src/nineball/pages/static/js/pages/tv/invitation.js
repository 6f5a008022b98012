/** The TV's QR code, or on the host's own computer the button that lets phones join. */

import { api } from "../../lib/api.js";
import { html, put } from "../../lib/dom.js";
import { morph } from "../../lib/morph.js";
import { served } from "../../lib/navigation.js";
import { attempt } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";

/** @import { Tournament } from "../../types/tournament.js" */

/** The host's computer may open to phones, or move to another network, at any time. */
const ASK_EVERY_MS = 20_000;

/**
 * @param {HTMLElement} element
 * @param {string} id
 * @returns {(view: Tournament) => void} to be given each view
 */
export function invitation(element, id) {
  /** @type {Tournament | undefined} */
  let view;
  /** @type {{url: string | null, qr: string | null} | undefined} */
  let link;

  function draw() {
    if (!view || !link) return;
    element.hidden = view.status === "over";
    if (link.url) morph(element, ...scanToJoin(view, link.url, link.qr));
  }

  async function ask() {
    const body = { path: `/t/${id}` };
    const answer = await attempt(
      () => api("POST", "/api/links", { body }),
      () => {},
    );
    if (!answer || (link && link.url === answer.url)) return;
    link = answer;
    put(element);
    draw();
    if (answer.url) return;
    const { letPhonesJoin } = await import("../../hosting/panel.js");
    if (link === answer) put(element, letPhonesJoin(ask));
  }

  if (served) {
    ask();
    setInterval(ask, ASK_EVERY_MS);
  }
  return (latest) => {
    view = latest;
    draw();
  };
}

/** @param {Tournament} view @param {string} url @param {string | null} qr */
function scanToJoin(view, url, qr) {
  const unclaimed = view.players.some((each) => !each.claimed && !each.computer);
  const offer = view.has_room ? _("Scan to join") : unclaimed && _("Scan to find your match");
  return [
    html("img", { src: qr, alt: _("QR code of the link") }),
    html(
      "div",
      {},
      html("h2", {}, (view.doors_open && offer) || _("Scan to follow")),
      html("p", { class: "muted" }, new URL(url).host),
      html("p", { class: "code" }, view.code),
    ),
  ];
}
