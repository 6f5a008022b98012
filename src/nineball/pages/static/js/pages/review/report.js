/** The review in words and figures: luck, mistakes, turning points and every shot. */

import { find, html, put, write } from "../../lib/dom.js";
import { _, decimal, percent } from "../../lib/words.js";
import { chart } from "./chart.js";

/** @import {Frame, Review} from "../../types/match.js" */
/** @import {Player} from "./player.js" */

export class Report {
  #review;
  #frames;
  #player;

  /** @param {Review} review @param {Frame[]} frames @param {Player} player */
  constructor(review, frames, player) {
    this.#review = review;
    this.#frames = frames;
    this.#player = player;
    const { element, mark } = chart(review, (shot) => player.goTo(shot));
    put(find("#chart"), element);
    write(find("#chart-title"), String(element.getAttribute("aria-label")));
    player.onShot = (shot) => {
      mark(shot);
      write(find("#standing"), this.#standing(shot));
    };
    this.#showAccounts();
    this.#showMoments();
    this.#showRounds();
  }

  /** Who leads after so many shots. @param {number} shot */
  #standing(shot) {
    const { players, unit } = this.#review;
    const value = this.#value(shot);
    if (unit === "rounds") return `${players[value < 0 ? 1 : 0]} +${decimal(Math.abs(value), 2)}`;
    return `${players[value < 0.5 ? 1 : 0]} ${percent(Math.max(value, 1 - value), 1)}`;
  }

  /** @param {number} shot */
  #value(shot) {
    return shot ? this.#review.shots[shot - 1].chance : this.#review.start;
  }

  /** A change in percentage points of the match, or in rounds. @param {number} change */
  #amount(change) {
    const size =
      this.#review.unit === "match"
        ? decimal(100 * Math.abs(change), 1)
        : decimal(Math.abs(change), 2);
    return /[1-9]/.test(size) ? `${change < 0 ? "−" : "+"}${size}` : size;
  }

  #showAccounts() {
    const { players, luck, given_away, mistakes, unit } = this.#review;
    const rows = players.map((name, player) =>
      html(
        "tr",
        {},
        html("th", { scope: "row", "data-player": player }, name),
        html("td", {}, this.#amount(luck[player])),
        html("td", {}, String(mistakes.filter((mistake) => mistake.player === player).length)),
        html("td", {}, this.#amount(-given_away[player])),
      ),
    );
    put(find("#accounts tbody"), ...rows);
    const edge = luck[0] - luck[1];
    const favoured = { name: players[edge < 0 ? 1 : 0], amount: this.#amount(Math.abs(edge)) };
    write(find("#balance"), edge ? _("On balance the dice favour {name}: {amount}", favoured) : "");
    write(
      find("#unit"),
      unit === "match"
        ? _(
            "In percentage points of each player’s own chance of the match. Luck is what their own rolls brought, so both can be unlucky. Mistakes give chances away.",
          )
        : _("In rounds. Luck is what each player’s own rolls brought."),
    );
  }

  #showMoments() {
    const { players, shots, mistakes, turning_points, luckiest } = this.#review;
    const turns = [...new Set([...turning_points, luckiest ?? []].flat())].sort((a, b) => a - b);
    const swings = turns.map((shot) => {
      const swing =
        (this.#value(shot) - this.#value(shot - 1)) * (shots[shot - 1].shooter ? -1 : 1);
      return this.#link(
        shot,
        this.#headline(shot),
        swing,
        shot === luckiest ? _("luckiest shot") : "",
      );
    });
    put(find("#turning-points"), ...swings);
    const slips = mistakes.map(({ shot, player, placed, best, cost }) => {
      const values = { name: players[player], placed, best: best.join(", ") };
      return this.#link(shot, _("{name} places {placed}; the best face is {best}.", values), -cost);
    });
    put(find("#mistakes"), ...slips);
    find("#no-mistakes").hidden = slips.length > 0;
  }

  /** A round's shots are listed only when it is opened, as a match may have thousands. */
  #showRounds() {
    const { shots } = this.#review;
    const rounds = [...new Set(shots.map(({ round }) => round))].map((round) => {
      const own = shots.filter((shot) => shot.round === round);
      const score = this.#frames[own[own.length - 1].number].score.join("–");
      const list = html("ol", { class: "shots" });
      const title = html(
        "summary",
        {},
        _("Round {n}", { n: round }),
        html("span", { class: "muted" }, score),
      );
      const fold = html("details", { class: "fold" }, title, list);
      const fill = () =>
        put(
          list,
          ...own.map(({ number, luck }) => this.#link(number, this.#headline(number), luck)),
        );
      fold.addEventListener("toggle", fill, { once: true });
      return fold;
    });
    put(find("#rounds"), ...rounds);
  }

  /** @param {number} shot */
  #headline(shot) {
    return String(this.#frames[shot].words.headline);
  }

  /** A line that plays its shot on the board.
   * @param {number} shot
   * @param {string} sentence
   * @param {number} change
   */
  #link(shot, sentence, change, remark = "") {
    const { dice, placed, bonus, shooter } = this.#review.shots[shot - 1];
    const faces = dice
      .map((face, n) => (n === 0 && placed !== null ? `[${face}]` : face))
      .join(" ");
    const notes = [
      _("Shot {n}", { n: shot }),
      bonus === null ? faces : `${faces} +${bonus}`,
      remark,
    ];
    const link = html(
      "button",
      { type: "button", class: "shot", "data-player": shooter },
      html("span", {}, sentence, html("small", {}, notes.filter(Boolean).join(" · "))),
      html("b", { class: change < 0 ? "bad" : "good" }, this.#amount(change)),
    );
    link.addEventListener("click", () => {
      find(".replay").scrollIntoView({ block: "nearest" });
      this.#player.goTo(shot, true);
    });
    return html("li", {}, link);
  }
}
