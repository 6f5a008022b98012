/** The review page, for a hosted match or for a scoresheet that is uploaded or pasted. */

import { api } from "../../lib/api.js";
import { recall } from "../../lib/device.js";
import { button, find, html, put, write } from "../../lib/dom.js";
import { Live } from "../../lib/live.js";
import { followRematch } from "../../lib/matches.js";
import { attempt, onSubmit } from "../../lib/notices.js";
import { _ } from "../../lib/words.js";
import { showCheck } from "./check.js";
import { Player } from "./player.js";
import { allFrames } from "./record.js";
import { Report } from "./report.js";

/** @import {Frame, Proof, Review, View} from "../../types/match.js" */

/** @param {Frame[]} frames @param {Review} review @param {Proof} proof @param {string} [id] */
function present(frames, review, proof, id) {
  find("#review").hidden = false;
  const player = new Player(frames, id ?? "sheet");
  new Report(review, frames, player);
  player.goTo(frames.length - 1);
  const [first, second] = review.players;
  document.title = `${_("{first} v {second}", { first, second })} · ${_("Review")}`;
  find("#check").hidden = !proof.secret;
  find("#check").addEventListener("click", () => showCheck(proof, id ?? frames));
}

/** @param {string} id */
async function openMatch(id) {
  const path = `/api/matches/${id}`;
  const notices = find("#notices");
  const loaded = await attempt(
    // The frames are asked for last: a match in play may only have grown since its review.
    async () => [await api("GET", path), await api("GET", `${path}/review`), await allFrames(id)],
    (text) =>
      put(
        notices,
        html(
          "p",
          { class: "notice row" },
          text,
          button(_("Try again"), () => openMatch(id)),
        ),
      ),
  );
  if (!loaded) return;
  const [view, review, frames] = loaded;
  put(notices);
  present(frames.slice(0, review.shots.length + 1), review, view, id);
  if (view.tournament) return;
  new Live(path, {
    hello: () => ({ hello: recall("match", id)?.key ?? null }),
    /** @param {View} latest */
    onView(latest) {
      if (!latest.rematch) return;
      const go = button(_("Go to the rematch"), () => followRematch(latest), "primary");
      put(notices, html("p", { class: "notice row pinned" }, _("The rematch has begun."), go));
    },
  });
}

/** @param {HTMLFormElement} form */
function awaitSheet(form) {
  const chooser = find("[type=file]", HTMLInputElement, form);
  const [arrival] = performance.getEntriesByType("navigation");
  const again = arrival && Reflect.get(arrival, "type") !== "navigate";
  let kept = again && history.state?.sheet ? new Blob([history.state.sheet]) : undefined;
  chooser.addEventListener("change", () => form.requestSubmit());
  onSubmit(form, async (fields) => {
    const body = chooser.files?.[0] ?? kept ?? new Blob([String(fields.get("text"))]);
    kept = undefined;
    const reading = api("POST", "/api/scoresheets", { body, patience: 60_000 });
    const sheet = await reading.finally(() => {
      chooser.value = ""; // so that the mended file, or pasted text, can be tried next
    });
    form.hidden = true;
    // The page's own history entry holds a copy, so that a reload opens it again.
    history.replaceState({ sheet: await body.arrayBuffer() }, "");
    const notes = /** @type {string[]} */ (sheet.notes);
    put(find("#notices"), ...notes.map((note) => html("p", { class: "notice" }, note)));
    if (sheet.title) write(find("#report-title"), sheet.title);
    present(sheet.frames, sheet.review, sheet);
    find("#autoplay").focus({ preventScroll: true });
  });
  if (kept) form.requestSubmit();
}

const { match } = find("main").dataset;
if (match) openMatch(match);
else awaitSheet(find("#sheet", HTMLFormElement));
