/** The settings of a tournament, with each format's length and the one that suits the evening. */

import { api } from "../../lib/api.js";
import { button, find, html, put } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";
import { _, plural } from "../../lib/words.js";
import { duration, formatName } from "../tournament/wording.js";

/** @import { Tournament } from "../../types/tournament.js" */
/** @typedef {{format: string, race: number, matches: number, minutes: number}} Plan */

const MOST_PLAYERS = 128;

export class TermsForm {
  #form;
  /** Until the host picks a format or a race, the form keeps to the suggestion. */
  #picked = false;
  #asked = 0;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
    form.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.name === "title") return;
      this.#picked ||= target.name === "format" || target.name === "race";
      this.estimate();
    });
    // A tap on the format that is already chosen is a pick too, though it changes nothing.
    find(".formats", HTMLElement, form).addEventListener("click", () => {
      this.#picked = true;
    });
  }

  /** The settings, as the API takes them. */
  get terms() {
    const fields = new FormData(this.#form);
    const [format, dice, seeding, breaks, title] = [
      "format",
      "dice",
      "seeding",
      "breaks",
      "title",
    ].map((name) => fields.get(name));
    const [race, final_race, losers_race] = ["race", "final_race", "losers_race"].map((name) =>
      this.#number(name),
    );
    return {
      format,
      dice,
      seeding,
      breaks,
      title,
      race,
      final_race,
      losers_race,
      rules: fields.getAll("rules"),
    };
  }

  /** @param {number} players */
  expect(players) {
    if (players >= 2) this.#input("expected").value = String(Math.min(players, MOST_PLAYERS));
    this.estimate();
  }

  /** @param {Tournament} view */
  fill(view) {
    this.#picked = true;
    this.#set(view);
    this.expect(view.players.length);
  }

  async estimate() {
    const { terms } = this;
    this.#offer("tables", terms.dice === "real");
    this.#offer("final_race", terms.format !== "round-robin");
    this.#offer("losers_race", terms.format === "double");
    if (this.#form.querySelector("[type=number]:invalid")) return;

    const mine = ++this.#asked;
    const tables = terms.dice === "real" ? this.#number("tables") : null;
    const body = {
      ...terms,
      players: this.#number("expected"),
      minutes: this.#number("minutes"),
      tables,
    };
    const answer = await attempt(() => api("POST", "/api/tournament-plans", { body }));
    if (answer && mine === this.#asked) this.#show(answer.plans, answer.suggested);
  }

  /** @param {Plan[]} plans @param {Plan} suggested */
  #show(plans, suggested) {
    const { format, race } = suggested;
    const adopted = this.terms.format === format && this.terms.race === race;
    const adopt = () => {
      this.#set({ format, race });
      this.estimate();
    };
    if (!adopted && !this.#picked) return adopt();

    for (const slot of this.#form.querySelectorAll("[data-estimate]")) {
      const plan = plans.find((each) => each.format === slot.getAttribute("data-estimate"));
      put(
        slot,
        plan && html("b", {}, `≈ ${duration(plan.minutes)}`),
        html(
          "small",
          {},
          plan ? plural("{n} match", "{n} matches", plan.matches) : _("too many players"),
        ),
      );
    }
    const values = { format: formatName(format).toLowerCase(), race };
    const advice =
      suggested.minutes > (this.#number("minutes") ?? 0)
        ? _("Nothing fits in that time. The quickest is {format}, race to {race}.", values)
        : _("Suggested for this evening: {format}, race to {race}.", values);
    put(
      find(".suggestion", HTMLElement, this.#form),
      html("span", {}, advice),
      !adopted && button(_("Use it"), adopt),
    );
  }

  /** @param {object} values */
  #set(values) {
    for (const input of this.#form.querySelectorAll("input")) {
      if (!(input.name in values)) continue;
      const value = Reflect.get(values, input.name);
      if (input.type === "radio" || input.type === "checkbox") {
        input.checked = [value].flat().includes(input.value);
      } else input.value = value ?? "";
    }
  }

  /** @param {string} name @param {boolean} relevant */
  #offer(name, relevant) {
    find(`[data-field=${name}]`, HTMLElement, this.#form).hidden = !relevant;
    this.#input(name).disabled = !relevant;
  }

  /** @param {string} name */
  #input(name) {
    return find(`[name=${name}]`, HTMLInputElement, this.#form);
  }

  /** @param {string} name */
  #number(name) {
    const input = this.#input(name);
    return (!input.disabled && input.valueAsNumber) || null;
  }
}
