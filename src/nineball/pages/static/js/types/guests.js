// Written by `python -m tools.script_types` from the Python declarations. Do not edit.

/**
 * Someone who has not said yes, and what the list says instead.
 * @typedef {object} GuestAnswer
 * @property {number} line
 * @property {string} name
 * @property {string} said
 */

/**
 * `sure` is false after a guess. `by_line` and `heading` are null where they settle nothing.
 * @typedef {object} GuestList
 * @property {string[]} names
 * @property {Record<string, string[]>} duplicates
 * @property {RefusedName[]} refused
 * @property {string[]} skipped
 * @property {GuestAnswer[]} left_out
 * @property {GuestAnswer[]} unconfirmed
 * @property {boolean} sure
 * @property {boolean | null} by_line
 * @property {boolean | null} heading
 * @property {GuestTable | null} table
 */

/**
 * A table's heading and first rows, the columns with the names, and how many rows follow.
 * @typedef {object} GuestTable
 * @property {string[][]} rows
 * @property {number[]} columns
 * @property {number} more
 */

/**
 * An entry that cannot be a name.
 * @typedef {object} RefusedName
 * @property {number} line
 * @property {string} text
 * @property {string} detail
 */

export {};
