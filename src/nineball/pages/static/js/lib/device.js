/**
 * What this device remembers: its keys, and its owner's preferences.
 *
 * Each record is an item of its own, so two tabs do not overwrite each other. Where storage is
 * blocked or full, the tab's name holds the records: it outlasts a reload, though not the tab.
 */

const PREFIX = "nineball:";

/** @typedef {"match" | "tournament" | "preference"} Kind */
/** @typedef {{id: string, seen: number, key?: string} & Record<string, any>} Kept */

/** @returns {Record<string, string>} */
function inTab() {
  return window.name.startsWith(PREFIX) ? (parse(window.name.slice(PREFIX.length)) ?? {}) : {};
}

/** @returns {Record<string, string>} */
function items() {
  try {
    return { ...localStorage, ...inTab() };
  } catch {
    return inTab();
  }
}

/** @param {string | undefined} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {string | undefined} text */
function store(name, text) {
  const spare = inTab();
  delete spare[name];
  try {
    if (text) localStorage.setItem(name, text);
    else localStorage.removeItem(name);
  } catch {
    if (text) spare[name] = text;
  }
  window.name = Object.keys(spare).length ? PREFIX + JSON.stringify(spare) : "";
}

/** @param {Kind} kind @param {string} id @returns {Kept | null} */
export function recall(kind, id) {
  return parse(items()[`${PREFIX}${kind}:${id}`]);
}

/** Add fields to a record. @param {Kind} kind @param {string} id @param {object} fields */
export function remember(kind, id, fields) {
  const record = { ...recall(kind, id), ...fields, id, seen: Date.now() };
  store(`${PREFIX}${kind}:${id}`, JSON.stringify(record));
}

/** @param {Kind} kind @param {string} id */
export function forget(kind, id) {
  store(`${PREFIX}${kind}:${id}`, undefined);
}

/** Every record of a kind, the latest first. @param {Kind} kind @returns {Kept[]} */
export function recent(kind) {
  return Object.entries(items())
    .filter(([name]) => name.startsWith(`${PREFIX}${kind}:`))
    .flatMap(([, text]) => parse(text) ?? [])
    .sort((a, b) => b.seen - a.seen);
}

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function preference(name, otherwise) {
  return recall("preference", name)?.value ?? otherwise;
}

/** @param {string} name @param {unknown} value */
export function prefer(name, value) {
  remember("preference", name, { value });
}
