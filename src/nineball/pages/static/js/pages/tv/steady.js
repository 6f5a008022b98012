/** Simulated chances that hold still: a figure moves only by more than the simulation's own error. */

/** @import { Player, Tournament } from "../../types/tournament.js" */

const STANDARD_ERRORS = 3;
/** Old and new figures together must still add up to about 100%. */
const MOST_DRIFT = 0.03;

/** The view, with each chance as it was last shown unless it has really changed.
 * @param {Tournament} view @param {Tournament} [shown] @returns {Tournament} */
export function steadied(view, shown) {
  const { chances, trials } = view;
  if (!shown || !shown.chances || !chances || !trials) return view;
  const earlier = shown.chances;
  const before = new Map(shown.players.map((player, place) => [record(player), earlier[place]]));
  const steady = chances.map((chance, place) => {
    const old = before.get(record(view.players[place]));
    // The difference of two runs varies twice as much as one run does.
    const error = Math.sqrt((2 * chance * (1 - chance)) / trials);
    return old && Math.abs(chance - old) < STANDARD_ERRORS * error ? old : chance;
  });
  const drift = steady.reduce((sum, chance, place) => sum + chance - chances[place], 0);
  return Math.abs(drift) > MOST_DRIFT ? view : { ...view, chances: steady };
}

/** A player's own result is real news, however little it moves their figure.
 * @param {Player} player */
function record({ number, wins, losses }) {
  return `${number} ${wins} ${losses}`;
}
