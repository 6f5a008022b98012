/** The review in figures: the chart, mistakes, turning points, luck and every shot. */

import { chanceInWords } from "../../board/terms.js";
import { button, find, html, put, write } from "../../lib/dom.js";
import { _, percent } from "../../lib/words.js";
import { chart } from "./chart.js";
import { prospects, signed } from "./figures.js";

/** @import {Frame} from "../../types/match.js" */
/** @import {Review} from "../../types/match.js" */
/** @import {Replay} from "./replay.js" */
/** @import {ShotLines} from "./shot-lines.js" */

const MISTAKES_AT_FIRST = 5;
const MORE_MISTAKES = 20;

export class Report {
  #review;
  #frames;
  #lines;
  #mark;

  /** @param {Review} review @param {Frame[]} frames @param {Replay} replay @param {ShotLines} lines */
  constructor(review, frames, replay, lines) {
    this.#review = review;
    this.#frames = frames;
    this.#lines = lines;
    const { element, mark } = chart(review, (shot) => replay.goTo(shot));
    put(find("#chart"), element);
    write(find("#chart-title"), String(element.getAttribute("aria-label")));
    this.#mark = mark;
    this.#showTotals();
    this.#showTurningPoints();
    this.#showRounds();
  }

  /** Follow the replay. @param {number} shot */
  showShot(shot) {
    this.#mark(shot);
    write(find("#standing"), this.#standing(shot));
  }

  /** One player's mistakes, the costliest first. @param {number} player */
  showMistakes(player, count = MISTAKES_AT_FIRST) {
    const { mistakes, players } = this.#review;
    const own = mistakes.filter((each) => each.player === player).sort((a, b) => b.cost - a.cost);
    const showMore = () => this.showMistakes(player, count + MORE_MISTAKES);
    write(find("#mistakes-title"), _("Mistakes: {name}", { name: players[player] }));
    put(
      find("#mistakes"),
      ...own.slice(0, count).map((mistake) => this.#lines.mistake(mistake)),
      own.length > count && html("li", {}, button(_("Show more"), showMore, "quiet")),
    );
    find("#no-mistakes").hidden = own.length > 0;
  }

  /** Who leads after so many shots. @param {number} shot */
  #standing(shot) {
    const review = this.#review;
    const leader = prospects(review, shot, 0) < prospects(review, shot, 1) ? 1 : 0;
    const [name, value] = [review.players[leader], prospects(review, shot, leader)];
    if (review.unit === "rounds") return `${name} ${signed(review, value)}`;
    const won = this.#frames[shot].ending === "race";
    return `${name} ${won ? percent(value, 1) : chanceInWords(value, 1)}`;
  }

  #showTotals() {
    const review = this.#review;
    const { players, luck, given_away, mistakes, unit } = review;
    const rows = players.map((name, player) =>
      html(
        "tr",
        {},
        html("th", { scope: "row", "data-player": player }, name),
        html("td", {}, signed(review, luck[player])),
        html("td", {}, String(mistakes.filter((mistake) => mistake.player === player).length)),
        html("td", {}, signed(review, -given_away[player])),
      ),
    );
    put(find("#totals tbody"), ...rows);
    const edge = luck[0] - luck[1];
    const favoured = { name: players[edge < 0 ? 1 : 0], amount: signed(review, Math.abs(edge)) };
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

  #showTurningPoints() {
    const review = this.#review;
    const { shots, turning_points, luckiest } = review;
    const turns = [...new Set([...turning_points, luckiest ?? []].flat())].sort((a, b) => a - b);
    const swings = turns.map((shot) => {
      const { shooter } = shots[shot - 1];
      const swing = prospects(review, shot, shooter) - prospects(review, shot - 1, shooter);
      return this.#lines.shot(shot, swing, shot === luckiest ? _("luckiest shot") : "");
    });
    put(find("#turning-points"), ...swings)
      .closest(".card")
      ?.toggleAttribute("hidden", !swings.length);
  }

  /** A round's shots are listed only when it is opened, as a match may have thousands. */
  #showRounds() {
    /** @type {Map<number, Review["shots"]>} */
    const rounds = new Map();
    for (const shot of this.#review.shots) {
      if (!rounds.has(shot.round)) rounds.set(shot.round, []);
      rounds.get(shot.round)?.push(shot);
    }
    const folds = [...rounds].map(([n, shots]) => {
      const score = this.#frames[shots[shots.length - 1].number].score.join("–");
      const list = html("ol", { class: "shots" });
      const title = html(
        "summary",
        {},
        _("Round {n}", { n }),
        html("span", { class: "muted" }, score),
      );
      const fold = html("details", { class: "fold" }, title, list);
      const fill = () =>
        put(list, ...shots.map(({ number, luck }) => this.#lines.shot(number, luck)));
      fold.addEventListener("toggle", fill, { once: true });
      return fold;
    });
    put(find("#rounds"), ...folds);
  }
}
