/** A player's costliest mistake as a question. The page keeps its answer back until it is tried. */

import { button, find, html, icon, put } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { pose } from "../../position/question.js";

/** @import {Mistake, Review, WorstMistake} from "../../types/match.js" */

export class Retry {
  /** The mistake whose answer is kept back. @type {WorstMistake | null} */
  secret = null;
  /** @type {Set<WorstMistake>} */
  #answered = new Set();
  #review;
  #onAnswered;

  /** @param {Review} review @param {() => void} onAnswered */
  constructor(review, onAnswered) {
    this.#review = review;
    this.#onAnswered = onAnswered;
  }

  /** @param {number} player whose story is on show */
  follow(player) {
    const worst = this.#review.worst[player];
    this.secret = worst && !this.#answered.has(worst) ? worst : null;
  }

  /** A mistake in words, which for the secret leave out what is best. @param {Mistake} mistake */
  words({ shot, text }) {
    const { secret } = this;
    return secret?.shot === shot && secret.text === text ? secret.made : text;
  }

  /** @param {WorstMistake} worst */
  buttons(worst) {
    return html(
      "div",
      { class: "row fill" },
      button([icon("again"), _("Try it again")], () => this.#open(worst), "primary"),
      worst === this.secret && button(_("Show the answer"), () => this.#open(worst, true)),
    );
  }

  /** @param {WorstMistake} worst */
  #open(worst, withAnswer = false) {
    const dialog = find("#retry", HTMLDialogElement);
    const onAnswer = () => {
      this.#answered.add(worst);
      this.#onAnswered();
    };
    const options = withAnswer ? { chosen: worst.chosen } : { onAnswer };
    put(find("#retry-position"), pose(worst.position, options));
    dialog.showModal();
    if (withAnswer) onAnswer();
    // The button that opened it is drawn anew, so the browser cannot give the focus back.
    dialog.onclose = () => {
      const focused = document.activeElement;
      if (focused === document.body || dialog.contains(focused)) find("#worst .primary").focus();
    };
  }
}
