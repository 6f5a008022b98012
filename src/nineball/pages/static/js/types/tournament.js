// Written by `python -m tools.script_types` from the Python declarations. Do not edit.

/**
 * `value` is in balls, breaks or matches.
 * @typedef {object} Award
 * @property {"longest-run" | "golden-breaks" | "luckiest" | "unluckiest"} award
 * @property {string[]} players
 * @property {number} value
 */

/**
 * `voids` holds the begun matches that were voided or, in a preview, would be.
 * @typedef {object} CorrectedTournament
 * @property {string} id
 * @property {string} code
 * @property {number} revision
 * @property {string | null} title
 * @property {"lobby" | "playing" | "over"} status
 * @property {"knockout" | "double" | "round-robin"} format
 * @property {number} race
 * @property {number | null} final_race
 * @property {number | null} losers_race
 * @property {("same-number" | "zero-no-hit" | "scratch" | "two-nines" | "three-fouls" | "chalk")[]} rules
 * @property {"alternate" | "winner" | "loser"} breaks
 * @property {"virtual" | "real"} dice
 * @property {"list" | "lot"} seeding
 * @property {boolean} doors_open
 * @property {boolean} has_room
 * @property {string | null} champion
 * @property {Player[]} players
 * @property {number[]} standings
 * @property {("wins" | "head-to-head" | "round-difference" | "rounds-won" | "lot")[]} tie_breaks
 * @property {number[] | null} chances
 * @property {number | null} trials
 * @property {Round[]} rounds
 * @property {Match[]} matches
 * @property {VoidedMatch[]} history
 * @property {Award[]} awards
 * @property {Match[]} voids
 */

/**
 * The fixture whose winner, or loser, takes a seat.
 * @typedef {object} Feed
 * @property {string} fixture
 * @property {boolean} loser
 */

/**
 * The key is shown only this once.
 * @typedef {object} KeyedTournament
 * @property {string} id
 * @property {string} code
 * @property {number} revision
 * @property {string | null} title
 * @property {"lobby" | "playing" | "over"} status
 * @property {"knockout" | "double" | "round-robin"} format
 * @property {number} race
 * @property {number | null} final_race
 * @property {number | null} losers_race
 * @property {("same-number" | "zero-no-hit" | "scratch" | "two-nines" | "three-fouls" | "chalk")[]} rules
 * @property {"alternate" | "winner" | "loser"} breaks
 * @property {"virtual" | "real"} dice
 * @property {"list" | "lot"} seeding
 * @property {boolean} doors_open
 * @property {boolean} has_room
 * @property {string | null} champion
 * @property {Player[]} players
 * @property {number[]} standings
 * @property {("wins" | "head-to-head" | "round-difference" | "rounds-won" | "lot")[]} tie_breaks
 * @property {number[] | null} chances
 * @property {number | null} trials
 * @property {Round[]} rounds
 * @property {Match[]} matches
 * @property {VoidedMatch[]} history
 * @property {Award[]} awards
 * @property {boolean} organiser
 * @property {number | null} player
 * @property {string} key
 */

/**
 * A format and race, with the estimated length.
 * @typedef {object} Plan
 * @property {"knockout" | "double" | "round-robin"} format
 * @property {number} race
 * @property {number} matches
 * @property {number} minutes
 */

/**
 * Each format that takes this many players, and the plan that suits the time.
 * @typedef {object} Plans
 * @property {Plan[]} plans
 * @property {Plan} suggested
 */

/**
 * Whose key it is: the organiser's, or a player's.
 * @typedef {object} Role
 * @property {boolean} organiser
 * @property {number | null} player
 */

/**
 * From `ready` on, `id` works under `/api/matches`. A bye has no match.
 * @typedef {object} Match
 * @property {string} id
 * @property {(string | null)[]} players
 * @property {"waiting" | "ready" | "playing" | "done" | "bye" | "empty"} status
 * @property {string | null} winner
 * @property {string} fixture
 * @property {"winners" | "losers" | "final" | "reset" | "group"} stage
 * @property {number} round
 * @property {(Feed | null)[]} feeds
 * @property {boolean[]} awaited
 * @property {number[] | null} race
 * @property {number[] | null} score
 * @property {"played" | "entered" | "walkover" | "withdrawal" | null} basis
 */

/**
 * `walkovers` and `rounds` are won, then lost.
 * @typedef {object} Player
 * @property {number} number
 * @property {string} name
 * @property {string | null} computer
 * @property {number} handicap
 * @property {boolean} claimed
 * @property {number | null} seed
 * @property {boolean} withdrawn
 * @property {number | null} place
 * @property {"wins" | "head-to-head" | "round-difference" | "rounds-won" | "lot" | null} decided_by
 * @property {number} points
 * @property {number} won
 * @property {number} lost
 * @property {number[]} walkovers
 * @property {number[]} rounds
 */

/**
 * A round of the draw, with its name.
 * @typedef {object} Round
 * @property {"winners" | "losers" | "final" | "reset" | "group"} stage
 * @property {number} round
 * @property {string} title
 */

/**
 * `chances` follows the order of `players`, and is exact when `trials` is null.
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} code
 * @property {number} revision
 * @property {string | null} title
 * @property {"lobby" | "playing" | "over"} status
 * @property {"knockout" | "double" | "round-robin"} format
 * @property {number} race
 * @property {number | null} final_race
 * @property {number | null} losers_race
 * @property {("same-number" | "zero-no-hit" | "scratch" | "two-nines" | "three-fouls" | "chalk")[]} rules
 * @property {"alternate" | "winner" | "loser"} breaks
 * @property {"virtual" | "real"} dice
 * @property {"list" | "lot"} seeding
 * @property {boolean} doors_open
 * @property {boolean} has_room
 * @property {string | null} champion
 * @property {Player[]} players
 * @property {number[]} standings
 * @property {("wins" | "head-to-head" | "round-difference" | "rounds-won" | "lot")[]} tie_breaks
 * @property {number[] | null} chances
 * @property {number | null} trials
 * @property {Round[]} rounds
 * @property {Match[]} matches
 * @property {VoidedMatch[]} history
 * @property {Award[]} awards
 */

/**
 * A match as it stood when a correction voided it.
 * @typedef {object} VoidedMatch
 * @property {string} id
 * @property {(string | null)[]} players
 * @property {"waiting" | "ready" | "playing" | "done" | "bye" | "empty"} status
 * @property {string | null} winner
 * @property {string} fixture
 * @property {"winners" | "losers" | "final" | "reset" | "group"} stage
 * @property {number} round
 * @property {(Feed | null)[]} feeds
 * @property {boolean[]} awaited
 * @property {number[] | null} race
 * @property {number[] | null} score
 * @property {"played" | "entered" | "walkover" | "withdrawal" | null} basis
 * @property {number} voided_at
 */

export {};
