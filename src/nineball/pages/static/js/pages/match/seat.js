/** Whom this device plays for at one match, and the commands that its keys allow. */

import { api, Problem, randomHex } from "../../lib/api.js";
import { recall } from "../../lib/device.js";
import { keepKeys, keysTo } from "../../lib/matches.js";
import { _ } from "../../lib/words.js";

/** @import {View} from "../../types/match.js" */
/** @typedef {"GET" | "POST" | "DELETE"} Method */
/** @typedef {{body?: object, player?: number, once?: string, key?: string}} Options `player`'s key sends it */

const PATIENCE_MS = 4000;
const RETRY_MS = 500;
const LONGEST_RETRY_MS = 4000;
const TRIES = 3;

export class Seat {
  /** The match's tournament, whose key then plays it. @type {string | null} */
  tournament = null;
  /** The key that holds each of this device's players. @type {Map<number, string>} */
  #holders = new Map();

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.path = `/api/matches/${id}`;
  }

  /** Read afresh each time, since another tab may have just sat down. @returns {string[]} */
  get keys() {
    if (!this.tournament) return keysTo(this.id);
    const key = recall("tournament", this.tournament)?.key;
    return key ? [key] : [];
  }

  /** The players that the keys hold; none for a spectator. */
  get players() {
    return [...this.#holders.keys()].sort();
  }

  get held() {
    return this.#holders.size > 0;
  }

  /** The player for whom this device may make the next move, if any. @param {View} view */
  mover({ may_shoot, awaiting }) {
    return awaiting === null ? this.players.find((player) => may_shoot[player]) : undefined;
  }

  /** A key just handed out. One that holds another seat is kept beside it.
   * @param {string} key
   * @param {number[]} players
   */
  add(key, players) {
    keepKeys(this.id, [key, ...this.keys]);
    for (const player of players) this.#holders.set(player, key);
  }

  /** Ask the server whom the keys hold, for as long as it takes to get an answer. */
  async check() {
    for (;;) {
      const { keys } = this;
      const seats = await Promise.all(keys.map((key) => this.#seatsOf(key)));
      if (String(keys) !== String(this.keys)) continue;
      this.#holders = new Map(keys.flatMap((key, n) => seats[n].map((player) => [player, key])));
      const working = keys.filter((_key, n) => seats[n].length);
      if (!this.tournament && working.length < keys.length) keepKeys(this.id, working);
      return;
    }
  }

  /** A tournament's host can also free a place, which is then on no device. */
  get lossInWords() {
    return this.tournament
      ? _("This device no longer plays this match. You are watching.")
      : _("Your seat has moved to another device. You are watching.");
  }

  /** @param {number} [player] */
  keyOf(player = this.players[0]) {
    return this.#holders.get(player) ?? this.keys[0] ?? null;
  }

  /**
   * @param {Method} method
   * @param {string} route
   * @param {Options} [options]
   */
  command(method, route, { player, body } = {}) {
    return api(method, `${this.path}/${route}`, { body, key: this.keyOf(player) });
  }

  /**
   * A command that is made again while it has no answer. Its Idempotency-Key lets it act only once.
   * @param {Method} method
   * @param {string} route
   * @param {Options} options
   * @param {(tries: number, problem: Problem) => boolean} [goOn] whether to try again after so many
   */
  async insist(method, route, { player, body, key, once }, goOn = (tries) => tries < TRIES) {
    const request = { body, key: key ?? this.keyOf(player), once: once ?? randomHex() };
    for (let tries = 1; ; tries++) {
      try {
        const patience = PATIENCE_MS * Math.min(tries, 4);
        return await api(method, `${this.path}/${route}`, { ...request, patience });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (!(error.passing || error.status === 429) || !goOn(tries, error)) throw error;
      }
      const pause = Math.min(RETRY_MS * tries, LONGEST_RETRY_MS);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  /** What takes both players' consent is said with each key. The last answer is returned.
   * @param {string} route
   * @param {object} [body]
   */
  async agree(route, body) {
    let answer;
    for (const key of new Set(this.#holders.values())) {
      answer = await this.insist("POST", route, { body, key });
    }
    return answer;
  }

  /** @param {string} key @returns {Promise<number[]>} */
  async #seatsOf(key) {
    try {
      return (await this.insist("GET", "seats", { key }, () => true)).seats;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return [];
    }
  }
}
