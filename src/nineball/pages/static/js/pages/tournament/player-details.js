/** One player in the details dialog: their matches, their phone, and their leaving. */

import { button, html, icon } from "../../lib/dom.js";
import { onSubmit } from "../../lib/notices.js";
import { sharePanel } from "../../lib/share.js";
import { _ } from "../../lib/words.js";
import { matchList } from "./lists.js";
import { nextFor } from "./queries.js";
import { notes } from "./wording.js";

/** @import { Evening } from "./session.js" */
/** @import { Player } from "../../types/tournament.js" */

/** @param {Evening} evening @param {Player} player */
export function showPlayer(evening, player) {
  const { view, keys } = evening;
  const matches = view.matches.filter((match) => match.players.includes(player.name));
  const facts = [
    player.seed && view.format !== "round-robin" && _("seed {n}", { n: player.seed }),
    ...notes(player),
    !player.computer && (player.claimed ? _("has a phone") : _("no phone yet")),
  ];
  const giveBack = async () => {
    await evening.send("DELETE", `players/${player.number}/key`, undefined, keys.guest);
    keys.drop("guest");
    evening.redraw();
    return true;
  };
  evening.show(
    player.name,
    html("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    keys.host && view.status === "lobby" && lobbyForm(evening, player),
    keys.host && html("div", { class: "menu" }, ...hostTools(evening, player)),
    player === evening.me && evening.action(_("This is not me"), giveBack),
    matches.length > 0 && matchList(view, matches, { tappable: true }),
  );
}

/**
 * Show a one-time link, as a QR code, that gives a place to the device that opens it.
 * @param {Evening} evening @param {string} route @param {string} title
 */
export async function showHandover(evening, route, title) {
  const { token } = await evening.send("POST", route);
  evening.show(
    title,
    html(
      "p",
      { class: "muted" },
      _(
        "Scan this on the new device. It works once, for ten minutes, and the old device then loses the place.",
      ),
    ),
    sharePanel(`/t/${evening.id}#move=${token}`),
  );
}

/** @param {Evening} evening @param {Player} player */
function hostTools(evening, player) {
  const { name, number } = player;
  const route = `players/${number}`;
  const withdraw = () =>
    evening.confirm(
      _("Withdraw {name}?", { name }),
      _("Withdraw"),
      () => evening.send("POST", "withdrawals", { players: [number] }),
      html(
        "p",
        {},
        _("Their remaining matches go to their opponents as walkovers. Results so far stand."),
      ),
    );
  const reissue = () => showHandover(evening, `${route}/handover`, name);
  const release = () => evening.send("DELETE", `${route}/key`);
  return [
    !player.computer && evening.action([icon("phone"), _("Put this place on a phone")], reissue),
    player.claimed &&
      player !== evening.me &&
      evening.action([icon("people"), _("Play without a phone")], release),
    nextFor(evening.view, player) && button([icon("flag"), _("Withdraw")], withdraw, "danger"),
    player.withdrawn &&
      evening.action([icon("undo"), _("Bring back")], () => evening.correct(`${route}/return`, {})),
    evening.view.status === "lobby" &&
      evening.action(
        [icon("close"), _("Take off the list")],
        () => evening.send("DELETE", route),
        "danger",
      ),
  ];
}

/** @param {Evening} evening @param {Player} player */
function lobbyForm(evening, { name, number, handicap }) {
  const longest = Math.max(
    evening.view.race,
    evening.view.final_race ?? 0,
    evening.view.losers_race ?? 0,
  );
  const input = html("input", {
    type: "number",
    name: "rounds",
    value: handicap,
    max: longest - 1,
    required: true,
  });
  const spelling = html("input", { name: "name", value: name, required: true });
  const form = html(
    "form",
    { class: "stack tight" },
    html("label", { class: "field" }, html("span", {}, _("Name")), spelling),
    html(
      "div",
      { class: "join-row" },
      html("label", { class: "field" }, html("span", {}, _("Head start, in rounds")), input),
      html("button", { class: "button" }, _("Save")),
    ),
    html(
      "p",
      { class: "muted small" },
      _("With 1, they need one round fewer to win a match. With −1, one more."),
    ),
    html("p", { class: "error", role: "alert" }),
  );
  onSubmit(form, async () => {
    if (spelling.value !== name)
      await evening.send("PUT", `players/${number}/name`, { name: spelling.value });
    await evening.send("PUT", `players/${number}/handicap`, { handicap: input.valueAsNumber });
    evening.close();
  });
  return form;
}
