/** The tournament view, as docs/http-api.md describes it. */

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {(string | null)[]} players
 * @property {"waiting" | "ready" | "playing" | "done" | "bye"} status
 * @property {string | null} winner
 * @property {string} fixture
 * @property {"winners" | "losers" | "final" | "reset" | "group"} stage
 * @property {number} round
 * @property {({fixture: string, loser: boolean} | null)[]} feeds
 * @property {boolean[]} awaited
 * @property {number[] | null} race
 * @property {number[] | null} score
 * @property {"played" | "entered" | "walkover" | "withdrawal" | null} basis
 */

/**
 * @typedef {object} Player
 * @property {number} number
 * @property {string} name
 * @property {string | null} computer
 * @property {number} handicap
 * @property {boolean} claimed
 * @property {number | null} seed
 * @property {boolean} withdrawn
 * @property {number | null} place
 * @property {string | null} decided_by
 * @property {number} points
 * @property {number} won
 * @property {number} lost
 * @property {number[]} walkovers
 * @property {number[]} rounds
 */

/** @typedef {{stage: string, round: number, title: string}} Round */

/**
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
 * @property {string[]} rules
 * @property {string} breaks
 * @property {"virtual" | "real"} dice
 * @property {"list" | "lot"} seeding
 * @property {boolean} doors_open
 * @property {boolean} has_room
 * @property {string | null} champion
 * @property {Player[]} players
 * @property {number[]} standings
 * @property {string[]} tie_breaks
 * @property {number[] | null} chances
 * @property {number | null} trials
 * @property {Round[]} rounds
 * @property {Match[]} matches
 * @property {Match[]} history
 * @property {{award: string, players: string[], value: number}[]} awards
 */

export {};
