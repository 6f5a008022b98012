/** With chalk: what each keep and re-roll of the shot on the board was worth. */

import { find, html, put } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { valueBars } from "../../position/values.js";

/** @import {Review} from "../../types/match.js" */
/** @import {Retry} from "./retry.js" */

/** @param {Review} review @param {number} shot @param {Retry} retry */
export function showChoices({ shots, players }, shot, retry) {
  const card = find("#choices");
  card.hidden = !shots.some(({ choices }) => choices?.length);
  if (card.hidden) return;
  const choices = shots[shot - 1]?.choices ?? [];
  const parts = choices.flatMap((choice) => {
    const name = players[shots[shot - 1].shooter];
    const values = { name, dice: choice.dice.join(" "), chalk: choice.chalk[0] };
    const { secret } = retry;
    const hidden = secret?.shot === shot && String(secret.position.dice) === String(choice.dice);
    return [
      html("p", {}, _("{name} has {dice}, and {chalk} chalk.", values)),
      hidden ? retry.buttons(secret) : valueBars(choice, choice.chosen),
    ];
  });
  put(
    card,
    html("h3", {}, _("Keep or re-roll: the chance to win the round")),
    ...parts,
    !parts.length &&
      html(
        "p",
        { class: "muted" },
        _("This shot leaves no choice. Step through the match to see the others."),
      ),
  );
}
