// Written by `python -m tools.script_types` from the Python declarations. Do not edit.

/**
 * `value` is in balls, breaks or matches.
 * @typedef {object} Award
 * @property {"longest-run" | "golden-breaks" | "luckiest" | "unluckiest"} award
 * @property {string[]} players
 * @property {number} value
 */

/**
 * `voids` holds the begun matches that were voided or, in a preview, would be.  `redraws` holds
 * the same for matches that were called and had not begun, and `put_off` those that only lose
 * their tables. `resumes` holds the ids of those that a withdrawal cut short, and that go on.
 * `champion_after` is the champion once the correction is made.
 * @typedef {object} CorrectedTournament
 * @property {string} id
 * @property {string} code
 * @property {number} revision
 * @property {number} keys_revoked
 * @property {string | null} title
 * @property {"lobby" | "playing" | "over"} status
 * @property {string} format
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
 * @property {("wins" | "balance" | "buchholz" | "streak" | "head-to-head" | "round-difference" | "rounds-won" | "lot")[]} tie_breaks
 * @property {number[] | null} chances
 * @property {number | null} trials
 * @property {Round[]} rounds
 * @property {Match[]} matches
 * @property {VoidedMatch[]} history
 * @property {Award[]} awards
 * @property {string} format_name
 * @property {"tree" | "table" | "queue"} layout
 * @property {string | null} season
 * @property {string | null} next
 * @property {string | null} previous
 * @property {number | null} tables
 * @property {"keep" | "drop"} leavers
 * @property {number | null} matches_each
 * @property {Forfeits | null} forfeits
 * @property {boolean} can_finish
 * @property {boolean} finished
 * @property {number | null} time_limit
 * @property {number | null} deadline
 * @property {boolean} time_up
 * @property {string | null} leader
 * @property {string | null} leader_tie_break
 * @property {number[] | null} queue
 * @property {Streak | null} streak
 * @property {StandingsColumn[]} columns
 * @property {Record<string, string>} tie_break_labels
 * @property {string | null} ranking
 * @property {string | null} chances_note
 * @property {Match[]} voids
 * @property {Match[]} redraws
 * @property {Match[]} put_off
 * @property {string[]} resumes
 * @property {string | null} champion_after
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
 * @property {number} keys_revoked
 * @property {string | null} title
 * @property {"lobby" | "playing" | "over"} status
 * @property {string} format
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
 * @property {("wins" | "balance" | "buchholz" | "streak" | "head-to-head" | "round-difference" | "rounds-won" | "lot")[]} tie_breaks
 * @property {number[] | null} chances
 * @property {number | null} trials
 * @property {Round[]} rounds
 * @property {Match[]} matches
 * @property {VoidedMatch[]} history
 * @property {Award[]} awards
 * @property {string} format_name
 * @property {"tree" | "table" | "queue"} layout
 * @property {string | null} season
 * @property {string | null} next
 * @property {string | null} previous
 * @property {number | null} tables
 * @property {"keep" | "drop"} leavers
 * @property {number | null} matches_each
 * @property {Forfeits | null} forfeits
 * @property {boolean} can_finish
 * @property {boolean} finished
 * @property {number | null} time_limit
 * @property {number | null} deadline
 * @property {boolean} time_up
 * @property {string | null} leader
 * @property {string | null} leader_tie_break
 * @property {number[] | null} queue
 * @property {Streak | null} streak
 * @property {StandingsColumn[]} columns
 * @property {Record<string, string>} tie_break_labels
 * @property {string | null} ranking
 * @property {string | null} chances_note
 * @property {boolean} organiser
 * @property {number | null} player
 * @property {string} key
 */

/**
 * `exact` when only letter case or spacing differs, so that joining takes that place.
 * @typedef {object} NearMatch
 * @property {number | null} player
 * @property {boolean} exact
 */

/**
 * A format and race, with the estimated length.
 * @typedef {object} Plan
 * @property {string} format
 * @property {number} race
 * @property {number} matches
 * @property {number} minutes
 * @property {string} name
 * @property {number | null} matches_each
 * @property {boolean} open_ended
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
 * A figure that the standings show. `field` names it in each player.
 * @typedef {object} StandingsColumn
 * @property {"wins" | "losses" | "unplayed" | "buchholz" | "best_streak" | "difference"} field
 * @property {string} label
 */

/**
 * The player who holds the table, and their wins in a row.
 * @typedef {object} Streak
 * @property {number} player
 * @property {number} wins
 */

/**
 * Null when the host has set no finishing time.
 * @typedef {object} TimeLeft
 * @property {number | null} seconds_left
 */

/**
 * The items that each player starts the evening with.
 * @typedef {object} Forfeits
 * @property {number} count
 * @property {string[]} items
 * @property {boolean} clothing
 * @property {"loser" | "winner"} giver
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
 * @property {"played" | "resigned" | "abandoned" | "stopped" | "entered" | "walkover" | "withdrawal" | null} basis
 * @property {string | null} note
 * @property {boolean} counts
 * @property {number | null} breaker
 * @property {number | null} table
 * @property {boolean} next
 * @property {boolean} no_phone
 */

/**
 * `wins` and `losses` hold walkovers and byes, unlike `won` and `lost`. Pairs are won, lost.
 * @typedef {object} Player
 * @property {number} number
 * @property {string} name
 * @property {string | null} computer
 * @property {number} handicap
 * @property {boolean} claimed
 * @property {number | null} seed
 * @property {boolean} withdrawn
 * @property {number | null} place
 * @property {"wins" | "balance" | "buchholz" | "streak" | "head-to-head" | "round-difference" | "rounds-won" | "lot" | null} decided_by
 * @property {number} points
 * @property {number} won
 * @property {number} lost
 * @property {number[]} walkovers
 * @property {number[]} rounds
 * @property {number} wins
 * @property {number} losses
 * @property {number} byes
 * @property {number} unplayed
 * @property {number} buchholz
 * @property {number} best_streak
 * @property {number} difference
 * @property {number} breaks
 * @property {string | null} decided_by_label
 * @property {boolean} dropped
 * @property {boolean} editable
 * @property {boolean} requested
 * @property {number | null} forfeits_left
 * @property {boolean} out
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
 * @property {number} keys_revoked
 * @property {string | null} title
 * @property {"lobby" | "playing" | "over"} status
 * @property {string} format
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
 * @property {("wins" | "balance" | "buchholz" | "streak" | "head-to-head" | "round-difference" | "rounds-won" | "lot")[]} tie_breaks
 * @property {number[] | null} chances
 * @property {number | null} trials
 * @property {Round[]} rounds
 * @property {Match[]} matches
 * @property {VoidedMatch[]} history
 * @property {Award[]} awards
 * @property {string} format_name
 * @property {"tree" | "table" | "queue"} layout
 * @property {string | null} season
 * @property {string | null} next
 * @property {string | null} previous
 * @property {number | null} tables
 * @property {"keep" | "drop"} leavers
 * @property {number | null} matches_each
 * @property {Forfeits | null} forfeits
 * @property {boolean} can_finish
 * @property {boolean} finished
 * @property {number | null} time_limit
 * @property {number | null} deadline
 * @property {boolean} time_up
 * @property {string | null} leader
 * @property {string | null} leader_tie_break
 * @property {number[] | null} queue
 * @property {Streak | null} streak
 * @property {StandingsColumn[]} columns
 * @property {Record<string, string>} tie_break_labels
 * @property {string | null} ranking
 * @property {string | null} chances_note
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
 * @property {"played" | "resigned" | "abandoned" | "stopped" | "entered" | "walkover" | "withdrawal" | null} basis
 * @property {string | null} note
 * @property {boolean} counts
 * @property {number | null} breaker
 * @property {number | null} table
 * @property {boolean} next
 * @property {boolean} no_phone
 * @property {number} voided_at
 */

export {};
