/**
 * What this device remembers: its keys, and its owner's preferences.
 *
 * Each record is an item of its own, so two tabs do not overwrite each other. Where storage is
 * blocked or full, the tab's name holds the records: it outlasts a reload, though not the tab.
 */

const PREFIX = "nineball:";

/** @typedef {"match" | "tournament" | "season" | "preference" | "request" | "result" | "player"} Kind */
/** @typedef {{id: string, seen: number, key?: string} & Record<string, any>} Kept */

/** @returns {Record<string, string>} */
function inTab() {
  return window.name.startsWith(PREFIX) ? parse(window.name.slice(PREFIX.length)) || {} : {};
}

/** @returns {Record<string, string>} */
function items() {
  try {
    return { ...localStorage, ...inTab() };
  } catch {
    return inTab();
  }
}

/** @param {string | null} text */
function parse(text) {
  try {
    return JSON.parse(text || "null");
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
  const name = `${PREFIX}${kind}:${id}`;
  try {
    return parse(inTab()[name] || localStorage.getItem(name));
  } catch {
    return null;
  }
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

/** Drop every record of every kind. */
export function forgetEverything() {
  for (const name of Object.keys(items())) {
    if (name.startsWith(PREFIX)) store(name, undefined);
  }
  try {
    sessionStorage.clear();
  } catch {
    history.replaceState(null, "");
  }
}

/** Every record of a kind, the latest first. @param {Kind} kind @returns {Kept[]} */
export function recent(kind) {
  return Object.entries(items())
    .filter(([name]) => name.startsWith(`${PREFIX}${kind}:`))
    .flatMap(([, text]) => parse(text) || [])
    .sort((a, b) => b.seen - a.seen);
}

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function preference(name, otherwise) {
  const kept = recall("preference", name);
  return kept && kept.value !== undefined && kept.value !== null ? kept.value : otherwise;
}

/** @param {string} name @param {unknown} value */
export function prefer(name, value) {
  remember("preference", name, { value });
}

/** Unfinished input that this tab kept. @param {string} name @returns {any} */
export function draft(name) {
  const spare = history.state ? history.state[PREFIX + name] : null;
  try {
    return spare || parse(sessionStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

/**
 * Keep unfinished input through a reload or a change of language. Null drops it.
 * Where storage is blocked or full, the page's history entry holds it.
 * @param {string} name
 * @param {unknown} value
 */
export function keepDraft(name, value) {
  let spare = null;
  try {
    sessionStorage.removeItem(PREFIX + name);
    if (value !== null) sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    spare = value;
  }
  const state = history.state || {};
  if (!spare && !state[PREFIX + name]) return;
  try {
    history.replaceState({ ...state, [PREFIX + name]: spare }, "");
  } catch {
    // Safari limits how often the entry may change. The next change is kept.
  }
}
