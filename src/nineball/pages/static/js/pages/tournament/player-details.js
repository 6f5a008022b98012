/** One player in the details dialog: their matches, their phone, and their leaving. */

import { button, html, icon } from "../../lib/dom.js";
import { onSubmit } from "../../lib/notices.js";
import { sharePanel } from "../../lib/share.js";
import { _ } from "../../lib/words.js";
import { matchList } from "./lists.js";
import { nextFor } from "./queries.js";
import { notes } from "./wording.js";

/** @import { Session } from "./session.js" */
/** @import { Player } from "../../types/tournament.js" */

/** @param {Session} session @param {Player} player */
export function showPlayer(session, player) {
  const { view, keys } = session;
  const matches = view.matches.filter((match) => match.players.includes(player.name));
  const facts = [
    player.seed && view.format !== "round-robin" && _("seed {n}", { n: player.seed }),
    ...notes(player),
    !player.computer && (player.claimed ? _("has a phone") : _("no phone yet")),
  ];
  const giveBack = async () => {
    await session.send("DELETE", `players/${player.number}/key`, undefined, keys.guest);
    keys.drop("guest");
    session.redraw();
    return true;
  };
  session.show(
    player.name,
    html("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    keys.host && view.status === "lobby" && lobbyForm(session, player),
    keys.host && html("div", { class: "menu" }, ...hostTools(session, player)),
    player === session.me && session.action(_("This is not me"), giveBack),
    matches.length > 0 && matchList(view, matches, { tappable: true }),
  );
}

/**
 * Show a one-time link, as a QR code, that gives a place to the device that opens it.
 * @param {Session} session @param {string} route @param {string} title
 */
export async function showHandover(session, route, title) {
  const { token } = await session.send("POST", route);
  session.show(
    title,
    html(
      "p",
      { class: "muted" },
      _(
        "Scan this on the new device. It works once, for ten minutes, and the old device then loses the place.",
      ),
    ),
    sharePanel(`/t/${session.id}#move=${token}`),
  );
}

/** @param {Session} session @param {Player} player */
function hostTools(session, player) {
  const { name, number } = player;
  const route = `players/${number}`;
  const withdraw = () =>
    session.confirm(
      _("Withdraw {name}?", { name }),
      _("Withdraw"),
      () => session.send("POST", "withdrawals", { players: [number] }),
      html(
        "p",
        {},
        _("Their remaining matches go to their opponents as walkovers. Results so far stand."),
      ),
    );
  const reissue = () => showHandover(session, `${route}/handover`, name);
  const release = () => session.send("DELETE", `${route}/key`);
  return [
    !player.computer && session.action([icon("phone"), _("Put this place on a phone")], reissue),
    player.claimed &&
      player !== session.me &&
      session.action([icon("people"), _("Play without a phone")], release),
    nextFor(session.view, player) && button([icon("flag"), _("Withdraw")], withdraw, "danger"),
    player.withdrawn &&
      session.action([icon("undo"), _("Bring back")], () => session.correct(`${route}/return`, {})),
    session.view.status === "lobby" &&
      session.action(
        [icon("close"), _("Take off the list")],
        () => session.send("DELETE", route),
        "danger",
      ),
  ];
}

/** @param {Session} session @param {Player} player */
function lobbyForm(session, { name, number, handicap }) {
  const longest = Math.max(
    session.view.race,
    session.view.final_race ?? 0,
    session.view.losers_race ?? 0,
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
      await session.send("PUT", `players/${number}/name`, { name: spelling.value });
    await session.send("PUT", `players/${number}/handicap`, { handicap: input.valueAsNumber });
    session.close();
  });
  return form;
}
