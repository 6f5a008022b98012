/** This device's keys to one tournament. A host who also plays holds two. */

import { api, Problem } from "../../lib/api.js";
import { keepDraft, recall, remember } from "../../lib/device.js";
import { go } from "../../lib/navigation.js";
import { tryTwice } from "../../lib/safe-retry.js";
import { isLive, overruled, withoutPhones } from "./queries.js";
import { titleOf, versus } from "./wording.js";

/** @import { Match, Tournament } from "../../types/tournament.js" */

const ROLES = /** @type {const} */ (["host", "guest"]);

export class Keyring {
  #id;
  #givingBack = Promise.resolve();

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

  /** The role that was last taken from this device, until its owner has read of it.
   * @returns {"host" | "guest" | null} */
  get lost() {
    const { lost } = this.#kept;
    return lost && !this.#kept[lost] ? lost : null;
  }

  forgetLoss() {
    this.#keep({ lost: null });
  }

  /** The player whose place this device holds. @param {Tournament} view */
  me(view) {
    const { guest, player } = this.#kept;
    return guest ? view.players.find(({ number }) => number === player) : undefined;
  }

  /**
   * Keep the key that an answer brought. A device holds one guest's place, so any other that it
   * held is given back: its player can then claim it again, or play on an opponent's phone.
   * @param {Tournament & {key: string, organiser: boolean, player: number | null}} answer
   */
  async take(answer) {
    const { key, organiser, player } = answer;
    const before = this.#kept;
    const replaced = !organiser && before.guest && before.player !== player;
    const owed = replaced ? [{ key: before.guest, player: before.player }] : [];
    this.#keep({
      ...(organiser ? { host: key } : { guest: key, player }),
      owed: [...(before.owed ?? []), ...owed],
      title: titleOf(answer),
      format: answer.format,
    });
    await this.#giveBack();
  }

  /** Give back a place that came when it was no longer wanted.
   * @param {{key: string, player: number}} answer */
  giveUp({ key, player }) {
    this.#keep({ owed: [...(this.#kept.owed ?? []), { key, player, mistake: true }] });
    return this.#giveBack();
  }

  /** Take up the places that came along from the evening before. A leaver's did not.
   * @param {Keyring} before @param {Tournament} view */
  async inherit(before, view) {
    for (const role of ROLES) {
      const key = !this[role] && before[role];
      const held = key && (await tryTwice(() => this.#roleOf(key)));
      if (held) await this.take({ ...view, ...held, key });
    }
  }

  /** Forget a guest's place that this device has given back itself. */
  dropGuest() {
    this.#keep({ guest: null, lost: null });
  }

  /** Keep what the first screen lists. @param {Tournament} view */
  note(view) {
    const [title, over] = [titleOf(view), view.status === "over"];
    const kept = this.#kept;
    if (kept.key && (kept.title !== title || Boolean(kept.over) !== over)) {
      remember("tournament", this.#id, { title, over, format: view.format });
    }
  }

  /** Drop any key that has moved to another device, and say whether one had. */
  async check() {
    let lost = false;
    for (const role of ROLES) {
      const key = this[role];
      try {
        if (!key || (await this.#roleOf(key)) || key !== this[role]) continue;
        this.#keep({ [role]: null, lost: role });
        lost = true;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
      }
    }
    await this.#giveBack();
    return lost;
  }

  /** Go to a tournament just opened; to its first match, if only this device can play that.
   * @param {Tournament} view @param {{replace?: boolean}} [how] */
  arrive(view, how) {
    const [first] = withoutPhones(view);
    if (first && !this.guest) this.enter(view, first, how);
    else go(`/t/${view.id}`, how);
  }

  /** Go to a match, with the key that suits it: a host plays their own as a guest.
   * @param {Tournament} view @param {Match} match @param {{replace?: boolean}} [how] */
  enter(view, match, how) {
    const name = this.me(view)?.name ?? "";
    const mine = match.players.includes(name);
    // Undo there can reach a mistyped win in this device's last match, if one key plays both.
    const last = view.matches.find(({ id }) => id === this.#kept.finished);
    const won = last?.status === "done" && !overruled(last);
    const reached = won && isLive(match) && (!mine || last.players.includes(name));
    keepDraft(`before:${match.id}`, reached ? { id: last.id, title: versus(view, last) } : null);
    const sentTo = isLive(match) ? match.id : null;
    if (mine) remember("tournament", this.#id, { key: this.guest, visited: match.id, sentTo });
    else if (this.host) remember("tournament", this.#id, { key: this.host, sentTo });
    go(`/m/${match.id}`, how);
  }

  /** Whether this device went to a match while it was still to be played. @param {string} id */
  wasSentTo(id) {
    return this.#kept.sentTo === id;
  }

  /** @param {string} id a match that has ended; it counts only if this device was sent to it */
  noteFinished(id) {
    if (!this.wasSentTo(id) || this.#kept.finished === id) return;
    remember("tournament", this.#id, { finished: id });
  }

  forgetSending() {
    if (this.#kept.sentTo) remember("tournament", this.#id, { sentTo: null });
  }

  /** Whether this device has been to its player's match, or chose to stay away.
   * @param {Match} match */
  knows(match) {
    return this.#kept.visited === match.id;
  }

  /** @param {Match} match */
  stayAwayFrom(match) {
    remember("tournament", this.#id, { visited: match.id });
  }

  /** A match that the host has stopped may resume, and its players are then called again. */
  forgetVisit() {
    if (this.#kept.visited) remember("tournament", this.#id, { visited: null });
  }

  /** Whose key it is, or null if nobody's. @param {string} key */
  async #roleOf(key) {
    try {
      return await api("GET", `/api/tournaments/${this.#id}/role`, { key });
    } catch (error) {
      if (error instanceof Problem && error.code === "wrong-key") return null;
      throw error;
    }
  }

  /** One after another, or a place would be given back twice. */
  #giveBack() {
    const next = () => this.#returnOwed();
    this.#givingBack = this.#givingBack.then(next, next);
    return this.#givingBack;
  }

  /** A place stays owed until the server has answered. */
  async #returnOwed() {
    for (const { key, player, mistake = false } of this.#kept.owed ?? []) {
      const path = `/api/tournaments/${this.#id}/players/${player}/key?mistake=${mistake}`;
      try {
        await api("DELETE", path, { key });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (error.passing) return;
      }
      remember("tournament", this.#id, { owed: this.#kept.owed.slice(1) });
    }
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
