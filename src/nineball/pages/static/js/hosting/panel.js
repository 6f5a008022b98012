/** The parts of "Let phones join", for the first screen and for any panel that shares a link. */

import { button, html, icon, put } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
import { loadStyle } from "../lib/styles.js";
import { _ } from "../lib/words.js";
import { change, follow } from "./state.js";

/** @typedef {import("./state.js").Hosting} Hosting */

/** Time enough to find a phone and scan. After it, the advice unfolds by itself. */
const ADVICE_AFTER_MS = 25_000;

loadStyle("hosting.css");

/** @param {string} [look] */
export function joinButton(look = "") {
  const open = () => attempt(() => change({ phones: true }));
  return button([icon("phone"), _("Let phones join")], open, look);
}

/**
 * What stands in for a QR code while no other device could open it.
 * @param {() => unknown} onReady called once a link would work
 */
export function letPhonesJoin(onReady) {
  const closed = () => html("p", {}, _("Only this computer can reach the game so far."));
  const box = html("div", { class: "hosting stack" }, closed());
  follow(box, (state) => {
    if (state.url) onReady();
    else if (state.phones) put(box, noNetwork(state));
    else put(box, closed(), state.host && joinButton("primary"));
  });
  return box;
}

/**
 * What goes under a QR code on the host's computer. Elsewhere it stays hidden.
 * @param {() => unknown} [onMoved] called when the QR code has gone out of date
 */
export function phoneWatch(onMoved = () => {}) {
  const status = html("p", { role: "status" });
  const choice = html("div");
  const help = html(
    "details",
    { class: "fold" },
    html("summary", {}, _("A phone cannot connect?")),
    html("div", { class: "stack" }, advice(), choice),
  );
  const box = html("div", { class: "hosting stack", hidden: true }, status, help);
  const unfolding = setTimeout(() => {
    help.open = true;
  }, ADVICE_AFTER_MS);

  /** @type {string | null | undefined} */
  let url;
  follow(box, (state) => {
    if (url !== undefined && url !== state.url) onMoved();
    url = state.url;
    box.hidden = !state.url;
    if (!state.url) return;
    status.className = state.arrived ? "hosting-arrived" : "muted";
    if (state.arrived) {
      put(status, icon("check"), _("A phone has connected."));
      clearTimeout(unfolding);
      help.open = false;
    } else put(status, _("Waiting for the first phone…"));
    put(choice, state.addresses.length > 1 && addressChoice(state));
  });
  return box;
}

/** @param {Hosting} state */
export function noNetwork(state) {
  const text = _("This computer is on no network. Join the Wi-Fi, and the QR code will appear.");
  return html("p", { class: "notice", role: "status" }, state.trouble || text);
}

function advice() {
  const steps = [
    _("Put the phone on the same Wi-Fi as this computer."),
    _("If this computer asks about its firewall, allow Python, on public networks too."),
    _("Guest and hotel Wi-Fi keep devices apart. Put everyone on one phone’s hotspot instead."),
    _("Turn off any VPN, here and on the phone."),
  ];
  return html("ol", {}, ...steps.map((step) => html("li", {}, step)));
}

/** @param {Hosting} state */
function addressChoice({ address, addresses }) {
  const options = addresses.map(({ ip, adapter }) =>
    html("option", { value: ip, selected: ip === address }, `${ip} (${adapter})`),
  );
  const select = html("select", {}, ...options);
  select.addEventListener("change", () =>
    attempt(() => change({ phones: true, address: select.value })),
  );
  const label = html("span", {}, _("Try another of this computer’s addresses"));
  return html("label", { class: "field" }, label, select);
}
