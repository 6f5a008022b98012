// Written by `python -m tools.script_types` from the Python declarations. Do not edit.

/**
 * The matches that a player has won and lost against this opponent.
 * @typedef {object} HeadToHead
 * @property {string} id
 * @property {string} name
 * @property {number} won
 * @property {number} lost
 */

/**
 * The key is shown only this once.
 * @typedef {object} KeyedSeason
 * @property {string} id
 * @property {string} code
 * @property {string} title
 * @property {number} revision
 * @property {SeasonRow[]} table
 * @property {SeasonEvening[]} evenings
 * @property {number} missing
 * @property {SeasonRace[]} race
 * @property {SeasonAgain | null} again
 * @property {string} key
 */

/**
 * What the next evening starts from.
 * @typedef {object} SeasonAgain
 * @property {SeasonSettings} settings
 * @property {SeasonGuest[]} players
 */

/**
 * An evening that a player came to.
 * @typedef {object} SeasonAppearance
 * @property {string} id
 * @property {string | null} title
 * @property {number} at
 * @property {number | null} place
 * @property {number} won
 * @property {number} lost
 * @property {boolean} champion
 */

/**
 * One of the season's tournaments. `at` is when it was opened.
 * @typedef {object} SeasonEvening
 * @property {string} id
 * @property {string | null} title
 * @property {number} at
 * @property {string} format
 * @property {string} format_name
 * @property {"lobby" | "playing" | "over"} status
 * @property {string | null} champion
 * @property {number} players
 */

/**
 * A player, as a new tournament takes one. `last` says whether they came the last time.
 * @typedef {object} SeasonGuest
 * @property {string} name
 * @property {string | null} computer
 * @property {number} handicap
 * @property {boolean} last
 */

/**
 * The season that a player's page belongs to.
 * @typedef {object} SeasonHeading
 * @property {string} id
 * @property {string} title
 */

/**
 * `exact` when the season already counts the typed name as that player's.
 * @typedef {object} SeasonNearMatch
 * @property {string | null} name
 * @property {boolean} exact
 */

/**
 * A player's page.
 * @typedef {object} SeasonPlayer
 * @property {string} id
 * @property {string} name
 * @property {number} place
 * @property {number} titles
 * @property {number} won
 * @property {number} lost
 * @property {number} evenings
 * @property {string[]} names
 * @property {SeasonHeading} season
 * @property {SeasonAppearance[]} history
 * @property {HeadToHead[]} head_to_head
 */

/**
 * A player's running totals, one after each of the season's evenings.
 * @typedef {object} SeasonRace
 * @property {string} id
 * @property {string} name
 * @property {number[]} won
 * @property {number[]} titles
 */

/**
 * A season has only the organiser's key.
 * @typedef {object} SeasonRole
 * @property {boolean} organiser
 */

/**
 * `won` and `lost` count matches, and `names` holds each spelling of the player's name.
 * @typedef {object} SeasonRow
 * @property {string} id
 * @property {string} name
 * @property {number} place
 * @property {number} titles
 * @property {number} won
 * @property {number} lost
 * @property {number} evenings
 * @property {string[]} names
 */

/**
 * The last evening's settings, as a new tournament takes them.
 * @typedef {object} SeasonSettings
 * @property {string} format
 * @property {number} race
 * @property {number | null} final_race
 * @property {number | null} losers_race
 * @property {("same-number" | "zero-no-hit" | "scratch" | "two-nines" | "three-fouls" | "chalk")[]} rules
 * @property {"alternate" | "winner" | "loser"} breaks
 * @property {"virtual" | "real"} dice
 * @property {"list" | "lot"} seeding
 * @property {number | null} tables
 * @property {number | null} matches_each
 * @property {"keep" | "drop"} leavers
 * @property {import("./tournament.js").Forfeits | null} forfeits
 * @property {number | null} time_limit
 */

/**
 * `missing` counts the tournaments that have been deleted, and so are not in the table.
 * @typedef {object} Season
 * @property {string} id
 * @property {string} code
 * @property {string} title
 * @property {number} revision
 * @property {SeasonRow[]} table
 * @property {SeasonEvening[]} evenings
 * @property {number} missing
 * @property {SeasonRace[]} race
 * @property {SeasonAgain | null} again
 */

export {};
