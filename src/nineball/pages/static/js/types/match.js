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
 * A roll kept (`chosen` is null) or a die re-rolled, with each choice's chance of the round.
 * @typedef {object} Choice
 * @property {number[]} dice
 * @property {number[]} chalk
 * @property {number} keep
 * @property {(number | null)[]} rerolls
 * @property {number | null} chosen
 * @property {(number | null)[]} best
 * @property {number} cost
 */

/**
 * How often each face was rolled, and what that says of the dice.
 * @typedef {object} Fairness
 * @property {number[]} counts
 * @property {number} rolled
 * @property {number | null} p_value
 * @property {"too-few" | "fair" | "suspect"} verdict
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
 * A choice that was not the best. `chosen` and `best` are as in a `Question`.
 * @typedef {object} Mistake
 * @property {number} shot
 * @property {number} round
 * @property {number} player
 * @property {"place" | "keep" | "reroll"} kind
 * @property {number | null} placed
 * @property {number | null} chosen
 * @property {(number | null)[]} best
 * @property {number} cost
 * @property {string} text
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
 * A date's puzzle. `obvious` holds the tempting choices, as `best` holds the right ones.
 * @typedef {object} Puzzle
 * @property {("same-number" | "zero-no-hit" | "scratch" | "two-nines" | "three-fouls" | "chalk")[]} rules
 * @property {number[]} table
 * @property {number[]} hits
 * @property {number[] | null} chalk
 * @property {number[]} fouls
 * @property {number[] | null} dice
 * @property {number | null} placed
 * @property {number[]} rerollable
 * @property {Kept | null} kept
 * @property {number | null} keep
 * @property {(number | null)[] | null} rerolls
 * @property {number[] | null} faces
 * @property {(number | null)[]} best
 * @property {string[]} reason
 * @property {string} date
 * @property {(number | null)[]} obvious
 */

/**
 * What to do with `dice`; or, if they are null, which face to place.  Pairs have the shooter
 * first, and chances are the shooter's, of the round. `best` holds faces, or places in `dice` with
 * null for keeping.
 * @typedef {object} Question
 * @property {("same-number" | "zero-no-hit" | "scratch" | "two-nines" | "three-fouls" | "chalk")[]} rules
 * @property {number[]} table
 * @property {number[]} hits
 * @property {number[] | null} chalk
 * @property {number[]} fouls
 * @property {number[] | null} dice
 * @property {number | null} placed
 * @property {number[]} rerollable
 * @property {Kept | null} kept
 * @property {number | null} keep
 * @property {(number | null)[] | null} rerolls
 * @property {number[] | null} faces
 * @property {(number | null)[]} best
 * @property {string[]} reason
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
 * Luck and mistakes. `start` and `now` are player 0's, and shots are numbered from 1.
 * @typedef {object} Review
 * @property {(string | null)[]} players
 * @property {"match" | "rounds"} unit
 * @property {number} start
 * @property {number} now
 * @property {number[]} luck
 * @property {number[]} given_away
 * @property {ReviewedShot[]} shots
 * @property {Mistake[]} mistakes
 * @property {(WorstMistake | null)[]} worst
 * @property {number[]} turning_points
 * @property {number | null} luckiest
 * @property {Fairness} dice
 */

/**
 * A shot. `score` and player 0's `chance` follow it; `luck` and `cost` are the shooter's.
 * @typedef {object} ReviewedShot
 * @property {number} shooter
 * @property {number[]} dice
 * @property {number | null} placed
 * @property {number | null} bonus
 * @property {number[][]} rerolls
 * @property {"foul" | "miss" | "pocket"} outcome
 * @property {number[]} pocketed
 * @property {"break-scratch" | "break-miss" | "break-pair" | "break-triple" | "break-bonus" | "golden-break" | "golden-bonus" | "no-hit" | "scratch" | "one-hit" | "different-hits" | "two-hits" | "hit-and-zero" | "hit-and-pair" | "last-scratch" | "no-nine" | "nine-and-pair" | "one-nine" | "clean-nine" | "two-nines"} reason
 * @property {number} number
 * @property {number} round
 * @property {number[]} score
 * @property {number} chance
 * @property {number} luck
 * @property {number} cost
 * @property {Choice[]} choices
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
 * @property {boolean[]} claim_barred
 * @property {number | null} computer_places
 * @property {number | null} computer_rerolls
 * @property {number | null} stop_offer
 * @property {Undone | null} undone
 * @property {boolean} coach
 * @property {Chances | null} chances
 * @property {string | null} rematch
 * @property {number | null} rematch_by
 * @property {boolean} rematch_accepted
 * @property {boolean} rematch_carries
 * @property {string | null} rematch_of
 * @property {boolean} carried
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
 * @property {boolean[]} claim_barred
 * @property {number | null} computer_places
 * @property {number | null} computer_rerolls
 * @property {number | null} stop_offer
 * @property {Undone | null} undone
 * @property {boolean} coach
 * @property {Chances | null} chances
 * @property {string | null} rematch
 * @property {number | null} rematch_by
 * @property {boolean} rematch_accepted
 * @property {boolean} rematch_carries
 * @property {string | null} rematch_of
 * @property {boolean} carried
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

/**
 * A player's costliest mistake, with the position in which to try again.
 * @typedef {object} WorstMistake
 * @property {number} shot
 * @property {number} round
 * @property {number} player
 * @property {"place" | "keep" | "reroll"} kind
 * @property {number | null} placed
 * @property {number | null} chosen
 * @property {(number | null)[]} best
 * @property {number} cost
 * @property {string} text
 * @property {Question} position
 * @property {string} made
 */

export {};
