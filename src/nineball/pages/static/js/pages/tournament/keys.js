/** This device's keys to one tournament. A host who also plays holds two. */

import { api, Problem } from "../../lib/api.js";
import { recall, remember } from "../../lib/device.js";
import { _ } from "../../lib/words.js";

/** @import { Match, Tournament } from "../../types/tournament.js" */

export class Keyring {
  #id;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  /** @returns {string | null} */
  get host() {
    return this.#kept.host ?? null;
  }

  /** @returns {string | null} */
  get guest() {
    return this.#kept.guest ?? null;
  }

  /** The player whose place this device holds. @param {Tournament} view */
  me(view) {
    const { guest, player } = this.#kept;
    return guest ? view.players.find(({ number }) => number === player) : undefined;
  }

  /** Keep the key that an answer brought.
   * @param {Tournament & {key: string, organiser: boolean, player: number | null}} answer */
  take({ key, organiser, player, title }) {
    const held = organiser ? { host: key } : { guest: key, player };
    this.#keep({ ...held, title: title ?? _("Party night") });
  }

  /** @param {"host" | "guest"} role */
  drop(role) {
    this.#keep({ [role]: null });
  }

  /** Drop any key that has moved to another device, and say whether one had. */
  async check() {
    let lost = false;
    for (const role of /** @type {const} */ (["host", "guest"])) {
      const key = this[role];
      try {
        if (key) await api("GET", `/api/tournaments/${this.#id}/role`, { key });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (error.code !== "wrong-key" || key !== this[role]) continue;
        this.drop(role);
        lost = true;
      }
    }
    return lost;
  }

  /** Go to a match, with the key that suits it: a host plays their own as a guest.
   * @param {Tournament} view @param {Match} match */
  enter(view, match) {
    const mine = match.players.includes(this.me(view)?.name ?? "");
    if (mine) remember("tournament", this.#id, { key: this.guest, visited: match.id });
    else if (this.host) remember("tournament", this.#id, { key: this.host });
    location.assign(`/m/${match.id}`);
  }

  /** Whether this device has been to its player's match, or chose to stay away.
   * @param {Match} match */
  knows(match) {
    return this.#kept.visited === match.id;
  }

  /** @param {Match} match */
  stayAwayFrom(match) {
    this.#keep({ visited: match.id });
  }

  /** @returns {Record<string, any>} */
  get #kept() {
    return recall("tournament", this.#id) ?? {};
  }

  /** @param {object} fields */
  #keep(fields) {
    const { host, guest } = /** @type {Record<string, any>} */ ({ ...this.#kept, ...fields });
    remember("tournament", this.#id, { ...fields, key: guest ?? host ?? null });
  }
}
