/** The catalogue that the terminal and the templates use, for scripts. English is the key. */

export const language = document.documentElement.lang;

/** @type {Record<string, string[]>} */
const messages = Reflect.get(globalThis, "MESSAGES") || {};
/** Which of a message's forms suits a number. @type {(n: number) => number} */
const formOf = Reflect.get(globalThis, "PLURAL_FORM") || ((n) => Number(n !== 1));

/** @typedef {Record<string, string | number | null>} Values */

/** @param {string} text @param {Values} values */
function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (_field, name) => String(values[name]));
}

/**
 * A message in the page's language, with its `{fields}` filled in.
 * @param {string} message
 * @param {Values} [values]
 */
export function _(message, values = {}) {
  return fill((messages[message] || [message])[0], values);
}

/**
 * The form of a message that suits the whole number `n`, which also fills `{n}`.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Values} [values]
 */
export function plural(one, many, n, values = {}) {
  const text = messages[one] ? messages[one][formOf(n)] : n === 1 ? one : many;
  return fill(text, { n, ...values });
}

/** @param {number} number @param {number} [places] */
export function decimal(number, places = 1) {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return number.toLocaleString(language, digits);
}

/** @param {number} chance @param {number} [places] */
export function percent(chance, places = 0) {
  return `${decimal(100 * chance, places)}%`;
}

/** A score, or a sentence with one, which no line break may split. @param {string} text */
export function unbroken(text) {
  return text.replace(/(\d–)(\d)/, "$1\u2060$2");
}
