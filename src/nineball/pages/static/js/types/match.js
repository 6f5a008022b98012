/** The shapes that the server sends; docs/http-api.md explains each field. */

/**
 * @typedef {object} Shot
 * @property {number} shooter
 * @property {number[]} dice
 * @property {number | null} placed
 * @property {number | null} bonus
 * @property {"pocket" | "miss" | "foul"} outcome
 * @property {number[]} pocketed
 * @property {string} reason
 */

/**
 * @typedef {object} Scene
 * @property {number[]} table
 * @property {number[]} hits
 * @property {number[]} deciding
 * @property {boolean} golden
 * @property {number | null} round_winner
 */

/**
 * @typedef {object} Words
 * @property {string | null} headline
 * @property {string | null} reason
 * @property {string[]} consequences
 * @property {string} turn
 * @property {string | null} aim
 */

/**
 * @typedef {object} Frame
 * @property {(string | null)[]} players
 * @property {number[] | null} race
 * @property {string[]} rules
 * @property {string} breaks
 * @property {number[]} score
 * @property {number | null} winner
 * @property {string | null} ending
 * @property {number[]} table
 * @property {number | null} shooter
 * @property {boolean} placing
 * @property {"break" | "open-play" | "last-ball"} phase
 * @property {number[]} hits
 * @property {number} round
 * @property {number} shot_count
 * @property {number} run
 * @property {number[]} fouls
 * @property {{count: number, items: string[], clothing: boolean, left: number[]} | null} forfeits
 * @property {Shot | null} last
 * @property {Scene | null} scene
 * @property {Words} words
 */

/**
 * @typedef {object} Chances
 * @property {number} round
 * @property {number | null} match
 * @property {number[] | null} [faces]
 * @property {number[] | null} [best]
 */

/** @typedef {{commitment: string | null, seeds: string[] | null, secret: string | null}} Proof */

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {string} code
 * @property {number} version
 * @property {number} revision
 * @property {"virtual" | "real"} dice
 * @property {(string | null)[]} computers
 * @property {boolean} online
 * @property {number | null} computer_places
 * @property {number | null} stop_offer
 * @property {boolean} coach
 * @property {Chances | null} chances
 * @property {string | null} rematch
 * @property {string | null} tournament
 */

/** @typedef {Frame & Room & Proof} View */

/** @typedef {{seats: boolean[], spectators: number, claim_in: number | null}} Presence */

/**
 * @typedef {object} Review
 * @property {string[]} players
 * @property {"match" | "rounds"} unit
 * @property {number} start
 * @property {number[]} luck
 * @property {number[]} given_away
 * @property {(Shot & {number: number, round: number, chance: number, luck: number})[]} shots
 * @property {{shot: number, player: number, placed: number, best: number[], cost: number}[]} mistakes
 * @property {number[]} turning_points
 * @property {number | null} luckiest
 */

export {};
