/** The panel that gets a page onto another device: a QR code, a short code and a link. */

import { api } from "./api.js";
import { button, html, icon, put } from "./dom.js";
import { attempt, toast } from "./notices.js";
import { _ } from "./words.js";

/**
 * The server chooses the address, since this browser's own may be one that only it can open.
 * @param {string} path
 * @param {string} [code] a short code to read aloud
 * @param {string} [advice] about the QR code, and so shown only with it
 */
export function sharePanel(path, code, advice) {
  const panel = html("div", { class: "share stack" });
  const codeLine = code && html("p", { class: "share-code" }, label(), html("b", {}, code));
  const adviceLine = advice && html("p", { class: "muted" }, advice);
  // Blanks of the same size, so that a late answer moves no button below.
  const blanks = ["qr-blank", "link-blank"].map((kind) => html("div", { class: kind }));
  put(panel, adviceLine, blanks[0], codeLine, blanks[1]);

  async function load() {
    const link = await attempt(
      () => api("POST", "/api/links", { body: { path } }),
      (text) => put(panel, html("p", { class: "error" }, text), button(_("Try again"), load)),
    );
    if (!link) return;
    if (link.url) put(panel, adviceLine, qrCode(link.qr), codeLine, linkRow(link.url));
    // Only the host's own machine has a use for this, so an old television may fail to load it.
    const hosting = await import("../hosting/panel.js").catch(() => null);
    if (link.url) panel.append(hosting ? hosting.phoneWatch(load) : "");
    else put(panel, hosting ? hosting.letPhonesJoin(load) : button(_("Try again"), load), codeLine);
  }

  load();
  return panel;
}

function label() {
  return html("span", { class: "eyebrow" }, _("Short code"));
}

/** @param {string} src */
function qrCode(src) {
  return html("img", { src, alt: _("QR code of the link") });
}

/** @param {string} url */
function linkRow(url) {
  const field = html("input", { readonly: true, value: url, "aria-label": _("Link") });
  field.addEventListener("focus", () => field.select());
  const copyButton = button([icon("copy"), _("Copy")], () => copy(field));
  const row = html("div", { class: "row" }, field, copyButton);
  if ("share" in navigator) {
    // Closing the system's share sheet rejects, and is no fault.
    const send = button(icon("share"), () => navigator.share({ url }).catch(() => {}), "square");
    send.setAttribute("aria-label", _("Share"));
    row.append(send);
  }
  return row;
}

/** @param {HTMLInputElement} field */
async function copy(field) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has no clipboard API.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    copied = document.execCommand("copy");
  }
  toast(copied ? _("Link copied.") : _("The link is selected. Copy it from the box."));
}
