/** The settings of a tournament, with each format's length and the one that suits the evening. */

import { api } from "../../lib/api.js";
import { prefer, preference } from "../../lib/device.js";
import { button, find, html, put } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";
import { _, plural } from "../../lib/words.js";
import { duration } from "../tournament/wording.js";
import { readTerms, setFields, showTerms, wireFields } from "./fields.js";

/** @import { Tournament } from "../../types/tournament.js" */
/**
 * @typedef {object} Plan
 * @property {string} format
 * @property {string} name
 * @property {number} race
 * @property {number} matches
 * @property {number} minutes
 * @property {boolean} open_ended
 */

export class TermsForm {
  #form;
  /** Until the host picks a format or a race, the form keeps to the suggestion. */
  #picked;
  #asked = 0;

  /** @param {HTMLFormElement} form @param {boolean} [picked] */
  constructor(form, picked = false) {
    this.#form = form;
    this.#picked = picked;
    wireFields(form);
    form.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.type === "text") return;
      this.#picked ||= target.name === "format" || target.name === "race";
      this.estimate();
    });
    // A tap on the format that is already chosen is a pick too, though it changes nothing.
    find(".formats", HTMLElement, form).addEventListener("click", () => {
      this.#picked = true;
    });
    form.addEventListener("submit", () => {
      this.#picked = true;
      // Without a time limit, the tournament itself does not hold this number.
      prefer("minutes-at-hand", this.#input("minutes").value);
    });
  }

  get terms() {
    return readTerms(this.#form);
  }

  /** @param {number} players */
  expect(players) {
    const expected = this.#input("expected");
    if (players >= 2 && !this.#editing("expected")) {
      expected.value = String(Math.min(players, Number(expected.max)));
    }
    this.estimate();
  }

  /** @param {Tournament} view */
  fill(view) {
    this.#picked = true;
    const minutes = this.#input("minutes");
    minutes.value = preference("minutes-at-hand", minutes.value);
    showTerms(this.#form, view);
    this.expect(view.players.length);
  }

  async estimate() {
    if (this.#form.querySelector("[type=number]:invalid")) return;
    const mine = ++this.#asked;
    const [players, minutes] = ["expected", "minutes"].map(
      (name) => this.#input(name).valueAsNumber,
    );
    const body = { ...this.terms, forfeits: undefined, players, minutes };
    const suggestion = find(".suggestion", HTMLElement, this.#form);
    const answer = await attempt(
      () => api("POST", "/api/tournament-plans", { body }),
      (text) => mine === this.#asked && put(suggestion, text),
    );
    if (!answer || mine !== this.#asked) return;

    /** @type {Plan} */
    const { format, name, race, minutes: needed } = answer.suggested;
    const adopted = this.terms.format === format && this.terms.race === race;
    const adopt = () => {
      setFields(this.#form, { format, race });
      this.estimate();
    };
    if (!adopted && !this.#picked && !this.#editing("race")) return adopt();
    this.#showLengths(answer.plans);
    const values = { format: name, race };
    const advice =
      needed > minutes
        ? _("Nothing fits in that time. The quickest is {format}, race to {race}.", values)
        : _("Suggested for this evening: {format}, race to {race}.", values);
    put(suggestion, html("span", {}, advice), !adopted && button(_("Use it"), adopt));
  }

  /** @param {Plan[]} plans */
  #showLengths(plans) {
    for (const choice of this.#form.querySelectorAll(".format")) {
      const { value, dataset } = find("input", HTMLInputElement, choice);
      const plan = plans.find(({ format }) => format === value);
      const range = { fewest: String(dataset.fewest), most: String(dataset.most) };
      const length = plan && (plan.open_ended ? _("any length") : `≈ ${duration(plan.minutes)}`);
      const size = plan
        ? !plan.open_ended && plural("{n} match", "{n} matches", plan.matches)
        : _("for {fewest} to {most} players", range);
      put(
        find(".estimate", HTMLElement, choice),
        length && html("b", {}, length),
        html("small", {}, size),
      );
    }
  }

  /** A late answer must not rewrite the box that the host is about to type in. @param {string} name */
  #editing(name) {
    return document.activeElement === this.#input(name);
  }

  /** @param {string} name */
  #input(name) {
    return find(`[name=${name}]`, HTMLInputElement, this.#form);
  }
}
