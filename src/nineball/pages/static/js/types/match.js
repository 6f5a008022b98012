// Written by `python -m tools.script_types` from the Python declarations. Do not edit.

/**
 * Player 0's chances, and the shooter's chance of the round after each choice.
 * @typedef {object} Chances
 * @property {number} round
 * @property {number | null} match
 * @property {number[] | null} faces
 * @property {number[] | null} best
 * @property {number | null} keep
 * @property {(number | null)[] | null} rerolls
 */

/**
 * The forfeit of the round that has just ended.
 * @typedef {object} ForfeitDue
 * @property {number} player
 * @property {string | null} item
 * @property {string} text
 * @property {boolean} passed
 */

/**
 * The forfeits agreed, and what each player has left. `count` and `items` are player 0's.
 * @typedef {object} ForfeitsLeft
 * @property {number} count
 * @property {string[]} items
 * @property {number[]} counts
 * @property {string[][]} lists
 * @property {boolean} clothing
 * @property {"loser" | "winner"} giver
 * @property {boolean} until_out
 * @property {number[]} left
 * @property {ForfeitDue | null} due
 * @property {number[]} passed
 */

/**
 * What a short code names: a `match`, a `tournament` or a `season`.
 * @typedef {object} Found
 * @property {string} kind
 * @property {string} id
 */

/**
 * A match at one moment.
 * @typedef {object} Frame
 * @property {(string | null)[]} players
 * @property {number[] | null} race
 * @property {("same-number" | "zero-no-hit" | "scratch" | "two-nines" | "three-fouls" | "chalk")[]} rules
 * @property {number[]} score
 * @property {number | null} winner
 * @property {"race" | "resigned" | "agreed" | "abandoned" | "walkover" | null} ending
 * @property {number[]} table
 * @property {number | null} shooter
 * @property {boolean} placing
 * @property {number[] | null} chalk
 * @property {Shot | null} last
 * @property {"alternate" | "winner" | "loser"} breaks
 * @property {"break" | "open-play" | "last-ball"} phase
 * @property {number[]} hits
 * @property {number} round
 * @property {number} breaker
 * @property {number} shot_count
 * @property {number} run
 * @property {number[]} fouls
 * @property {Pending | null} pending
 * @property {ForfeitsLeft | null} forfeits
 * @property {Scene | null} scene
 * @property {Words} words
 */

/**
 * Good once, for ten minutes.
 * @typedef {object} HandoverToken
 * @property {string} token
 */

/**
 * The database can be read and written.
 * @typedef {object} Health
 * @property {"ok"} status
 */

/**
 * Whom a key shoots for.
 * @typedef {object} HeldSeats
 * @property {number[]} seats
 */

/**
 * What a pending roll would do if it were kept.
 * @typedef {object} Kept
 * @property {"foul" | "miss" | "pocket"} outcome
 * @property {number[]} pocketed
 * @property {"break-scratch" | "break-miss" | "break-pair" | "break-triple" | "break-bonus" | "golden-break" | "golden-bonus" | "no-hit" | "scratch" | "one-hit" | "different-hits" | "two-hits" | "hit-and-zero" | "hit-and-pair" | "last-scratch" | "no-nine" | "nine-and-pair" | "one-nine" | "clean-nine" | "two-nines"} reason
 * @property {number[]} deciding
 * @property {string} text
 * @property {string} why
 */

/**
 * A roll that waits for the shooter's choice. `rerollable` holds places in `dice`.
 * @typedef {object} Pending
 * @property {number[]} dice
 * @property {number | null} placed
 * @property {number[][]} rerolls
 * @property {number[]} rerolled
 * @property {number[]} rerollable
 * @property {Kept} kept
 */

/**
 * Who is connected, and the seconds until `claimant` may claim the match.
 * @typedef {object} Presence
 * @property {boolean[]} seats
 * @property {number} spectators
 * @property {number | null} claim_in
 * @property {number | null} claimant
 */

/**
 * All null with real dice. `secret` is null until the match ends.
 * @typedef {object} Proof
 * @property {string | null} commitment
 * @property {string[] | null} seeds
 * @property {string | null} secret
 */

/**
 * A scoresheet, refereed and reviewed.
 * @typedef {object} ReadSheet
 * @property {Frame[]} frames
 * @property {string | null} commitment
 * @property {string[] | null} seeds
 * @property {string | null} secret
 * @property {string | null} title
 * @property {string[]} notes
 * @property {Review} review
 */

/**
 * A match, moment by moment.
 * @typedef {object} Replay
 * @property {Frame[]} frames
 */

/**
 * Luck and mistakes; docs/analysis.md has the other fields.
 * @typedef {object} Review
 * @property {"match" | "rounds"} unit
 * @property {number} start
 * @property {number} now
 * @property {number[]} luck
 * @property {number[]} given_away
 * @property {Record<string, any>[]} shots
 */

/**
 * What a picture of the last shot needs. `table` and `hits` are from before it.
 * @typedef {object} Scene
 * @property {number[]} table
 * @property {number[]} hits
 * @property {number[]} deciding
 * @property {boolean} golden
 * @property {number | null} round_winner
 * @property {("golden-break" | "run-of-five" | "combination" | "match-point" | "comeback")[]} moments
 * @property {boolean} suspense
 * @property {number[]} rerolled
 * @property {boolean} earns_chalk
 */

/**
 * The view, with a key that is shown this once.
 * @typedef {object} Seated
 * @property {(string | null)[]} players
 * @property {number[] | null} race
 * @property {("same-number" | "zero-no-hit" | "scratch" | "two-nines" | "three-fouls" | "chalk")[]} rules
 * @property {number[]} score
 * @property {number | null} winner
 * @property {"race" | "resigned" | "agreed" | "abandoned" | "walkover" | null} ending
 * @property {number[]} table
 * @property {number | null} shooter
 * @property {boolean} placing
 * @property {number[] | null} chalk
 * @property {Shot | null} last
 * @property {"alternate" | "winner" | "loser"} breaks
 * @property {"break" | "open-play" | "last-ball"} phase
 * @property {number[]} hits
 * @property {number} round
 * @property {number} breaker
 * @property {number} shot_count
 * @property {number} run
 * @property {number[]} fouls
 * @property {Pending | null} pending
 * @property {ForfeitsLeft | null} forfeits
 * @property {Scene | null} scene
 * @property {Words} words
 * @property {string | null} commitment
 * @property {string[] | null} seeds
 * @property {string | null} secret
 * @property {string} id
 * @property {string} code
 * @property {number} version
 * @property {number} revision
 * @property {"virtual" | "real"} dice
 * @property {(string | null)[]} computers
 * @property {boolean} online
 * @property {boolean[]} may_shoot
 * @property {boolean[]} may_undo
 * @property {number | null} computer_places
 * @property {number | null} computer_rerolls
 * @property {number | null} stop_offer
 * @property {Undone | null} undone
 * @property {boolean} coach
 * @property {Chances | null} chances
 * @property {string | null} rematch
 * @property {number | null} rematch_by
 * @property {string | null} rematch_of
 * @property {number | null} awaiting
 * @property {boolean} cancelled
 * @property {string | null} tournament
 * @property {string} key
 * @property {number[]} seats
 */

/**
 * Both null when no other device can reach the game.
 * @typedef {object} SharedLink
 * @property {string | null} url
 * @property {string | null} qr
 */

/**
 * A judged roll. `dice` are those that stood, the placed one first.
 * @typedef {object} Shot
 * @property {number} shooter
 * @property {number[]} dice
 * @property {number | null} placed
 * @property {number | null} bonus
 * @property {number[][]} rerolls
 * @property {"foul" | "miss" | "pocket"} outcome
 * @property {number[]} pocketed
 * @property {"break-scratch" | "break-miss" | "break-pair" | "break-triple" | "break-bonus" | "golden-break" | "golden-bonus" | "no-hit" | "scratch" | "one-hit" | "different-hits" | "two-hits" | "hit-and-zero" | "hit-and-pair" | "last-scratch" | "no-nine" | "nine-and-pair" | "one-nine" | "clean-nine" | "two-nines"} reason
 */

/**
 * Who took back what. `by` is null on a shared device, and for a tournament's host.
 * @typedef {object} Undone
 * @property {number | null} by
 * @property {string} text
 */

/**
 * A match as it stands.
 * @typedef {object} View
 * @property {(string | null)[]} players
 * @property {number[] | null} race
 * @property {("same-number" | "zero-no-hit" | "scratch" | "two-nines" | "three-fouls" | "chalk")[]} rules
 * @property {number[]} score
 * @property {number | null} winner
 * @property {"race" | "resigned" | "agreed" | "abandoned" | "walkover" | null} ending
 * @property {number[]} table
 * @property {number | null} shooter
 * @property {boolean} placing
 * @property {number[] | null} chalk
 * @property {Shot | null} last
 * @property {"alternate" | "winner" | "loser"} breaks
 * @property {"break" | "open-play" | "last-ball"} phase
 * @property {number[]} hits
 * @property {number} round
 * @property {number} breaker
 * @property {number} shot_count
 * @property {number} run
 * @property {number[]} fouls
 * @property {Pending | null} pending
 * @property {ForfeitsLeft | null} forfeits
 * @property {Scene | null} scene
 * @property {Words} words
 * @property {string | null} commitment
 * @property {string[] | null} seeds
 * @property {string | null} secret
 * @property {string} id
 * @property {string} code
 * @property {number} version
 * @property {number} revision
 * @property {"virtual" | "real"} dice
 * @property {(string | null)[]} computers
 * @property {boolean} online
 * @property {boolean[]} may_shoot
 * @property {boolean[]} may_undo
 * @property {number | null} computer_places
 * @property {number | null} computer_rerolls
 * @property {number | null} stop_offer
 * @property {Undone | null} undone
 * @property {boolean} coach
 * @property {Chances | null} chances
 * @property {string | null} rematch
 * @property {number | null} rematch_by
 * @property {string | null} rematch_of
 * @property {number | null} awaiting
 * @property {boolean} cancelled
 * @property {string | null} tournament
 */

/**
 * The referee's sentences.
 * @typedef {object} Words
 * @property {string | null} headline
 * @property {string | null} reason
 * @property {string[]} consequences
 * @property {string} turn
 * @property {string | null} aim
 * @property {string} race
 * @property {string} rules
 * @property {string | null} forfeits
 * @property {string | null} stop
 * @property {string | null} result
 * @property {string[]} story
 */

export {};
