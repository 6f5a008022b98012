// Written by `python -m tools.script_types` from the Python declarations. Do not edit.

/**
 * `by_line` is null unless the list can be read in two ways.
 * @typedef {object} GuestList
 * @property {string[]} names
 * @property {Record<string, string[]>} duplicates
 * @property {RefusedName[]} refused
 * @property {string[]} skipped
 * @property {boolean | null} by_line
 */

/**
 * An entry that cannot be a name.
 * @typedef {object} RefusedName
 * @property {number} line
 * @property {string} text
 * @property {string} detail
 */

export {};
