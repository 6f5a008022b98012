/** Whom this device shoots for at one match, and the commands that its key allows. */

import { api, Problem } from "../../lib/api.js";
import { recall, remember } from "../../lib/device.js";

const RETRY_MS = 2000;

export class Seat {
  /** The players that the key holds; none for a spectator. @type {number[]} */
  players = [];
  #id;
  /** Its tournament, whose key then plays the match. @type {string | null} */
  tournament = null;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
    this.path = `/api/matches/${id}`;
  }

  /** Read afresh each time, since another tab may have just sat down. */
  get key() {
    const { tournament } = this;
    return (tournament ? recall("tournament", tournament) : recall("match", this.#id))?.key ?? null;
  }

  get held() {
    return this.players.length > 0;
  }

  /** Ask the server whom the key holds, for as long as it takes to get an answer. */
  async check() {
    for (;;) {
      const { key } = this;
      try {
        this.players = key ? (await this.command("GET", "seats")).seats : [];
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (error.passing) {
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
          continue;
        }
        this.players = [];
      }
      if (key !== this.key) continue;
      if (key && !this.held && !this.tournament) remember("match", this.#id, { key: undefined });
      return;
    }
  }

  /**
   * @param {"GET" | "POST" | "DELETE"} method
   * @param {string} route
   * @param {{body?: object, once?: string, patience?: number}} [options]
   */
  command(method, route, options = {}) {
    return api(method, `${this.path}/${route}`, { ...options, key: this.key });
  }
}
