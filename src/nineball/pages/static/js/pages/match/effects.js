/** What a command leaves in the view, so that one whose answers were all lost is seen to have worked. */

/** @import {View} from "../../types/match.js" */
/** @typedef {(view: View, body: any, players: number[]) => boolean} Effect */

/** @type {Record<string, Effect>} */
const EFFECTS = {
  "POST cancel": ({ cancelled }) => cancelled,
  "POST claim": ({ ending }) => ending !== null,
  "POST coach": ({ coach }, { on }) => coach === on,
  "POST leave": ({ ending }) => ending !== null,
  "POST pass": ({ forfeits }, { round }) => Boolean(forfeits?.passed.includes(round)),
  "POST resignation": ({ ending }) => ending !== null,
  "POST stop": ({ ending, stop_offer }, _body, players) =>
    ending !== null || (stop_offer !== null && players.includes(stop_offer)),
  "DELETE rematch": ({ rematch }) => rematch === null,
  "DELETE stop": ({ stop_offer }) => stop_offer === null,
};

/** @param {View} view @param {string} command @param {object | undefined} body @param {number[]} players */
export function hasWorked(view, command, body, players) {
  return EFFECTS[command]?.(view, body, players) ?? false;
}
