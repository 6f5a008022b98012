/** The end of the evening: the podium and the awards. */

import { html, icon } from "../../lib/dom.js";
import { styled } from "../../lib/morph.js";
import { _, decimal, plural } from "../../lib/words.js";
import { isWalkover, ranking } from "./queries.js";
import { decidedBy } from "./wording.js";

/** @import { Player, Tournament } from "../../types/tournament.js" */

const MOST_NAMES = 3;

/** @param {Tournament} view */
export function podium(view) {
  if (!view.champion)
    return html("p", { class: "notice" }, _("Everyone has left, so there is no champion."));
  const steps = [1, 2, 3].map((place) => {
    const placed = ranking(view).filter((each) => each.place === place);
    const present = placed.filter((each) => !stayedAway(view, each));
    const players = present.length ? present : placed;
    const by = players[0] && decidedBy(view, players[0]);
    return (
      players.length > 0 &&
      html(
        "li",
        { "data-place": place },
        place === 1 && icon("trophy"),
        html(
          "p",
          { class: "names" },
          ...few(players.map(({ name }) => name)).map((name) => fitted(name)),
        ),
        by && html("small", { class: "muted" }, by),
        html("p", { class: "step" }, html("b", {}, String(place))),
      )
    );
  });
  return html("ol", { class: "podium", "aria-label": _("Podium") }, ...steps);
}

/** Someone who left without playing shares no step with those who played.
 * @param {Tournament} view @param {Player} player */
function stayedAway(view, { name, withdrawn }) {
  const played = view.matches.filter((match) => match.status === "done" && !isWalkover(match));
  return withdrawn && !played.some(({ players }) => players.includes(name));
}

/** @param {Tournament} view */
export function awards(view) {
  const cards = view.awards.map(({ award, players, value }) => {
    const luck = _("dice worth {worth} wins", {
      worth: `${value < 0 ? "−" : "+"}${decimal(Math.abs(value), 2)}`,
    });
    /** @type {Record<string, [string, string, string]>} */
    const kinds = {
      "longest-run": ["chart", _("Longest run"), plural("{n} ball", "{n} balls", value)],
      "golden-breaks": ["star", _("Golden breaks"), `× ${value}`],
      luckiest: ["clover", _("Luckiest"), luck],
      unluckiest: ["cloud", _("Unluckiest"), luck],
    };
    const [symbol, title, figure] = kinds[award];
    return html(
      "li",
      { class: "card" },
      icon(symbol),
      html("span", { class: "eyebrow" }, title),
      html("b", {}, few(players).join(", ")),
      html("span", { class: "muted" }, figure),
    );
  });
  return cards.length > 0 && html("ul", { class: "awards", "aria-label": _("Awards") }, ...cards);
}

/** @param {string[]} names */
function few(names) {
  if (names.length <= MOST_NAMES) return names;
  return [...names.slice(0, MOST_NAMES - 1), _("{n} more", { n: names.length - MOST_NAMES + 1 })];
}

/** @param {string} name */
function fitted(name) {
  const letters = Math.max(name.length / 2, ...name.split(" ").map((word) => word.length));
  return styled(html("span", {}, name), { letters });
}
