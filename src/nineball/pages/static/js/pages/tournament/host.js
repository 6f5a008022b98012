/** The host's tools on the tournament page. */

import { listForm } from "../../guest-list/form.js";
import { find, html, put } from "../../lib/dom.js";
import { attempt, onSubmit, toast } from "../../lib/notices.js";
import { sharePanel } from "../../lib/share.js";
import { _, plural } from "../../lib/words.js";
import { TermsForm } from "../tournament-setup/terms-form.js";
import { showHandover } from "./player-details.js";
import { summary } from "./wording.js";

/** @import { Session } from "./session.js" */

const start = find("#start", HTMLButtonElement);
const doors = find("[name=doors]", HTMLInputElement);

/** @param {Session} session */
export function wireHost(session) {
  start.addEventListener("click", () => confirmStart(session));
  doors.addEventListener("change", () =>
    attempt(() => session.send("PUT", "doors", { open: doors.checked })),
  );
  find("#move").addEventListener("click", () =>
    attempt(() => showHandover(session, "handover", _("Host from another device"))),
  );
  wireAdding(session);

  const form = find("#change-terms", HTMLFormElement);
  const settings = new TermsForm(form);
  find("[data-opens=settings]").addEventListener("click", () => settings.fill(session.view));
  onSubmit(form, async () => {
    await session.send("PUT", "settings", settings.terms);
    form.closest("dialog")?.close();
  });
}

/** @param {Session} session */
export function drawHost({ view, keys }) {
  find("#host").hidden = find("#host-menu").hidden = !keys.host;
  start.disabled = view.players.length < 2;
  doors.checked = view.doors_open;
  const share = find("#lobby-share");
  if (keys.host && view.status === "lobby" && !share.firstChild) {
    put(share, sharePanel(`/t/${view.id}`, view.code));
  }
}

/** @param {Session} session */
function confirmStart(session) {
  const { view } = session;
  const phoneless = view.players.filter((player) => !player.claimed && !player.computer).length;
  const note = plural(
    "{n} player has no phone yet. They can tap their name later, or play on their opponent’s or yours.",
    "{n} players have no phone yet. They can tap their name later, or play on their opponent’s or yours.",
    phoneless,
  );
  session.confirm(
    _("Start the tournament?"),
    _("Make the draw"),
    () => session.send("POST", "start"),
    html("p", {}, summary(view)),
    phoneless > 0 && html("p", { class: "muted" }, note),
  );
}

/** @param {Session} session */
function wireAdding(session) {
  const people = find("#add-people", HTMLFormElement);
  const names = listForm(people);
  onSubmit(people, async (fields) => {
    const handicap = Number(fields.get("handicap"));
    const players = (await names()).map((name) => ({ name, handicap }));
    if (!players.length) return toast(_("No names found"));
    await session.send("POST", "players", { players });
    people.reset();
    people.closest("dialog")?.close();
  });

  onSubmit(find("#add-computer", HTMLFormElement), async (fields) => {
    const taken = new Set(session.view.players.map(({ name }) => name));
    let n = 1;
    while (taken.has(_("Computer {n}", { n }))) n++;
    const name = _("Computer {n}", { n });
    await session.send("POST", "players", { players: [{ name, computer: fields.get("level") }] });
    toast(_("{name} joins.", { name }));
  });
}
