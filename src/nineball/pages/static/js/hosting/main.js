/** The host's card on the first screen: let phones join, turn them away, or quit the game. */

import { button, find, html, put } from "../lib/dom.js";
import { ask, attempt } from "../lib/notices.js";
import { _ } from "../lib/words.js";
import { joinButton, noNetwork, phoneWatch } from "./panel.js";
import { change, follow, quit } from "./state.js";

const card = find("#hosting");
const invitation = html("div", { class: "hosting-invitation" });
const buttons = html("div", { class: "row hosting-buttons" });
const quitButton = button(_("Quit the game"), confirmQuit, "quiet");
/** @type {boolean | undefined} */
let wasOpen;

follow(card, (state) => {
  card.hidden = !state.host;
  if (!state.host) return;
  if (state.phones) put(invitation, state.url ? qrCode(state.url, state.qr) : noNetwork(state));
  if (state.phones === wasOpen) return;

  if (state.phones) {
    put(buttons, button(_("Turn phones off"), confirmOff, "quiet"), quitButton);
    put(card, invitation, phoneWatch(), buttons);
  } else put(card, put(buttons, joinButton(), quitButton));
  if (wasOpen !== undefined || location.hash === "#hosting") {
    // The button that had the focus is gone.
    card.tabIndex = -1;
    card.focus();
    card.scrollIntoView({ block: "center" });
  }
  wasOpen = state.phones;
});

/** @param {string} url @param {string | null} src */
function qrCode(url, src) {
  return html(
    "figure",
    { class: "stack" },
    html("img", { src, alt: _("QR code of the link") }),
    html(
      "figcaption",
      {},
      _("Scan it with a phone’s camera, or type:"),
      html("b", {}, url.replace("http://", "")),
    ),
  );
}

async function confirmOff() {
  const question = _("Disconnect every phone? Their matches are kept.");
  if ((await ask(question, _("Turn phones off"))) === null) return;
  await attempt(() => change({ phones: false }));
}

async function confirmQuit() {
  const question = _("Quit the game for everyone? Every match is kept.");
  if ((await ask(question, _("Quit the game"))) === null) return;
  await attempt(async () => {
    await quit();
    const heading = html("h1", { tabindex: -1 }, _("The game has stopped"));
    const note = html("p", {}, _("You can close this tab. Your matches will be here next time."));
    put(find("main"), html("div", { class: "card stack" }, heading, note));
    heading.focus();
  });
}
