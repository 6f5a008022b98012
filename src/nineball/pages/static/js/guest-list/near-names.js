/** Asking the host whether a new name is a known player's, spelt another way. */

import { ask } from "../lib/notices.js";
import { _ } from "../lib/words.js";

/** As many requests as a browser makes to one server at a time. */
const AT_ONCE = 6;

/**
 * @param {string[]} names
 * @param {(name: string) => Promise<string | null | undefined>} nearTo the known player whom a name may mean
 * @param {(known: string, name: string) => string} question
 * @returns {Promise<{strangers: string[], known: string[]} | null>} null if the host cancels
 */
export async function sortOut(names, nearTo, question) {
  /** @type {{strangers: string[], known: string[]}} */
  const sorted = { strangers: [], known: [] };
  /** @type {(string | null | undefined)[]} */
  const found = [];
  for (const [n, name] of names.entries()) {
    if (n === found.length)
      found.push(...(await Promise.all(names.slice(n, n + AT_ONCE).map(nearTo))));
    const near = found[n];
    const answers = [_("Yes, add {name}", { name }), _("No, the same person")];
    const answer = near ? await ask(question(near, name), ...answers) : 0;
    if (answer === null) return null;
    if (near && answer === 1) sorted.known.push(near);
    else sorted.strangers.push(name);
  }
  return sorted;
}
