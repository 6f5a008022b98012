/** What a command leaves in the view, so that one whose answers were all lost is seen to have worked. */

/** @import {View} from "../../types/match.js" */
/** @typedef {(view: View, body: any, players: number[]) => boolean} Effect */

/** However a match has ended, the win screen says how, and nothing is left in doubt. @type {Effect} */
const isOver = ({ ending }) => ending !== null;

/** @type {Record<string, Effect>} */
const EFFECTS = {
  "POST cancel": ({ cancelled }) => cancelled,
  "POST claim": isOver,
  "POST coach": ({ coach }, { on }) => coach === on,
  "POST leave": isOver,
  "POST pass": ({ forfeits }, { round }) => Boolean(forfeits?.passed.includes(round)),
  "POST rematch": ({ rematch, rematch_by, rematch_accepted, rematch_carries }, body, players) =>
    rematch !== null &&
    rematch_carries === body.carry_forfeits &&
    (rematch_accepted || rematch_by === null || players.includes(rematch_by)),
  "POST resignation": isOver,
  "POST stop": ({ ending, stop_offer }, _body, players) =>
    ending !== null || (stop_offer !== null && players.includes(stop_offer)),
  "DELETE rematch": ({ rematch }) => rematch === null,
  "DELETE stop": ({ stop_offer }) => stop_offer === null,
};

/** @param {View} view @param {string} command @param {object | undefined} body @param {number[]} players */
export function hasWorked(view, command, body, players) {
  return EFFECTS[command]?.(view, body, players) ?? false;
}
