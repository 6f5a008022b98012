/**
 * The journals, in IndexedDB. Every tab of the app shares them.
 *
 * The layout is a stored format: a change needs a new `VERSION`, an upgrade and a new fixture.
 */

const NAME = "nineball";
const VERSION = 1;
const PROBE_BYTES = 64 * 1024;

/** @typedef {{journal: string, position: number, at: number, data: string}} Entry `data` is JSON */
/** @typedef {{id: string, kind: string, code: string, parent: string | null, at: number}} Listing */
/** @typedef {Record<"entries" | "listings" | "probes", IDBObjectStore>} Stores */

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: ["journal", "position"] });
    request.result.createObjectStore("probes");
    const listings = request.result.createObjectStore("listings", { keyPath: "id" });
    listings.createIndex("code", "code", { unique: true });
    listings.createIndex("parent", "parent");
  };
  const database = await result(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = null;
  };
  return database;
}

/** @param {IDBTransactionMode} mode @returns {Promise<IDBTransaction>} */
async function begin(mode, mayRetry = true) {
  try {
    connection ??= open();
    const names = ["entries", "listings", "probes"];
    return (await connection).transaction(names, mode, { durability: "strict" });
  } catch (error) {
    // Safari drops the connection while an app is in the background, and does not say so.
    connection = null;
    if (mayRetry) return begin(mode, false);
    throw error;
  }
}

/**
 * Do all of some work or none of it. The result comes only once it is on the disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 */
async function transact(mode, work) {
  const transaction = await begin(mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });
  const [entries, listings, probes] = ["entries", "listings", "probes"].map((name) =>
    transaction.objectStore(name),
  );
  const working = work({ entries, listings, probes }).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (
    await Promise.all([working, mode === "readwrite" ? committed : committed.catch(String)])
  )[0];
}

/** @param {string} journal */
function entriesOf(journal, since = 0) {
  return IDBKeyRange.bound([journal, since], [journal, Infinity]);
}

/**
 * Store all of these; or none, and false, if a position or a code is taken or a journal is gone.
 * @param {Entry[]} added in order
 * @param {Listing[]} opened
 */
export async function append(added, opened) {
  try {
    return await transact("readwrite", async ({ entries, listings }) => {
      const continued = added.filter(
        ({ journal, position }, place) => position && added[place - 1]?.journal !== journal,
      );
      for (const { journal, position } of continued) {
        if (!(await result(entries.count([journal, position - 1])))) return false;
      }
      for (const listing of opened) listings.add(listing);
      for (const entry of added) entries.add(entry);
      return true;
    });
  } catch (error) {
    if (error instanceof DOMException && error.name === "ConstraintError") return false;
    throw error;
  }
}

/** @param {string} journal @param {number} since @param {number} most @returns {Promise<Entry[]>} */
export function read(journal, since, most) {
  return transact("readonly", ({ entries }) =>
    result(entries.getAll(entriesOf(journal, since), most)),
  );
}

/** @param {string} id @returns {Promise<Listing | undefined>} */
export function listing(id) {
  return transact("readonly", ({ listings }) => result(listings.get(id)));
}

/** @param {string} code @returns {Promise<Listing | undefined>} */
export function find(code) {
  return transact("readonly", ({ listings }) => result(listings.index("code").get(code)));
}

/** @returns {Promise<Listing[]>} */
export function listings() {
  return transact("readonly", ({ listings }) => result(listings.getAll()));
}

/** The last position of each journal that has this parent. @param {string} parent */
export function heads(parent) {
  return transact("readonly", async ({ entries, listings }) => {
    const ids = (await result(listings.index("parent").getAllKeys(parent))).map(String);
    const counts = await Promise.all(ids.map((id) => result(entries.count(entriesOf(id)))));
    return Object.fromEntries(ids.map((id, place) => [id, counts[place] - 1]));
  });
}

/** All that is stored, as of one moment. @returns {Promise<[Entry[], Listing[]]>} */
export function everything() {
  return transact("readonly", ({ entries, listings }) =>
    Promise.all([result(entries.getAll()), result(listings.getAll())]),
  );
}

/**
 * Erase every journal, or one. A tournament's matches go with it, and never alone.
 * @param {string} [id]
 */
export function erase(id) {
  return transact("readwrite", async ({ entries, listings }) => {
    if (id === undefined) return void [entries.clear(), listings.clear()];
    /** @type {Listing | undefined} */
    const found = await result(listings.get(id));
    if (!found || (found.kind === "match" && found.parent)) return;
    /** @type {Listing[]} */
    const children = await result(listings.index("parent").getAll(id));
    for (const gone of [found, ...children.filter(({ kind }) => kind === "match")]) {
      entries.delete(entriesOf(gone.id));
      listings.delete(gone.id);
    }
  });
}

/** Throw unless there is room for a match, and leave to use it. */
export async function check() {
  // Random, because a browser may compress what it stores.
  const probe = crypto.getRandomValues(new Uint8Array(PROBE_BYTES));
  await transact("readwrite", async ({ probes }) => void probes.put(probe, 0));
  await transact("readwrite", async ({ probes }) => void probes.clear());
}

/** Why storage failed. @param {any} error */
export function trouble(error) {
  if (error?.name === "QuotaExceededError") return "full";
  return error?.name === "VersionError" ? "newer" : "blocked";
}
