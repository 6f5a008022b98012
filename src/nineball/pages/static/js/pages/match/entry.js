/** What has been typed for real dice and is not yet in the match. It outlasts a reload. */

import { draft, keepDraft } from "../../lib/device.js";
import { _ } from "../../lib/words.js";
import { keepForNextTab } from "./unentered.js";

/** @import {View} from "../../types/match.js" */
/** @import {Route} from "./moves.js" */

/**
 * A press that is no face, and the version that was on the screen. It is plain data, so that it
 * outlasts a reload.
 * @typedef {object} Action
 * @property {"undo" | "erase" | "keep" | "choose"} kind
 * @property {number} version
 * @property {number} [place] that of the die to re-roll
 * @property {number | null} [face] what that die showed; null if the screen was a roll behind
 */
/** @typedef {number | Action} Input */

/**
 * A move that waits for its answer, with all that it takes to make the same request again.
 * @typedef {object} Sent
 * @property {Pick<View, "version" | "may_shoot" | "may_undo">} from
 * @property {Route | "undo-before"} route
 * @property {Record<string, any>} [move]
 * @property {string} once
 */

export class Entry {
  /** @type {Input[]} */
  queue = [];
  /** The faces of the shot being typed, and the version that they belong to. */
  typed = { faces: /** @type {number[]} */ ([]), version: -1, bonusDue: false };
  /** The die of a pending roll whose new face comes next. @type {number | null} */
  chosen = null;
  /** @type {Sent | null} */
  sent = null;
  /** The version that this device's last move led to. */
  reached = -1;

  get begun() {
    return this.typed.faces.length > 0 || this.chosen !== null;
  }

  get undoing() {
    return Boolean(this.sent?.route.startsWith("undo"));
  }

  /** The queue, as its keys are labelled. */
  get waiting() {
    const labels = { undo: _("Undo"), erase: _("Erase"), keep: _("Keep"), choose: "↻" };
    return this.queue.map((input) => (typeof input === "number" ? input : labels[input.kind]));
  }

  /** @param {View} view */
  faces({ computer_places }) {
    return [...(computer_places === null ? [] : [computer_places]), ...this.typed.faces];
  }

  /** @param {View} view */
  dieToReroll(view) {
    return view.computer_rerolls ?? this.chosen;
  }

  /** Forget a shot half typed. */
  clear() {
    this.typed = { faces: [], version: this.typed.version, bonusDue: false };
    this.chosen = null;
  }

  /** Keep for a reload all that the server has not confirmed.
   * @param {Pick<View, "id" | "version">} view */
  save({ id, version }) {
    const { chosen, sent, reached, queue } = this;
    const begun = Boolean(sent) || this.begun;
    const typed = begun ? this.typed : { ...this.typed, version };
    const unfinished = begun || queue.length > 0;
    keepDraft(`entry:${id}`, unfinished ? { typed, chosen, sent, reached, inputs: queue } : null);
    const [out, unsent] = sent ? [typed.faces, []] : [[], typed.faces];
    const waiting = [...unsent, ...this.waiting];
    keepForNextTab(id, unfinished ? { version: typed.version, sent: out, waiting } : null);
  }

  /** Take up what was saved, and say whether there was anything. @param {string} id */
  restore(id) {
    const saved = draft(`entry:${id}`);
    if (!saved) return false;
    const { inputs, ...rest } = saved;
    Object.assign(this, rest, { queue: inputs });
    return true;
  }

  /** Move the keys that wait to another match. @param {string} id @param {number} version */
  carryTo(id, version) {
    const typed = { ...this.typed, version };
    const inputs = this.queue.splice(0);
    const saved = { typed, chosen: null, sent: null, reached: version, inputs };
    if (inputs.length) keepDraft(`entry:${id}`, saved);
  }
}
