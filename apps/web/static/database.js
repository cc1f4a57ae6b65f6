/**
 * @file The tables in IndexedDB.
 *
 * - `summaries`: a {@link Row} for every game. Its two indexes hold only the rows that have their
 *   key, so neither the start nor the history reads more than it shows.
 * - `games`: the bytes of each whole game, under the same id.
 * - `settings`: the settings, the game that has had no opening, and which databases were rescued.
 * - `damaged`: whatever could not be read, kept as it was found.
 */

import { Damage, StoredGame, Summaries } from "./page.js";

const NAME = "surefoot";
const VERSION = 1;
const TABLES = ["summaries", "games", "settings", "damaged"];
const NEW_GAME = "new game";

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {Uint8Array} summary
 * @property {number} [listed] When it began, if the history lists it.
 * @property {number} [resumable] When it was last played, if the next start may take it up.
 */

/** @typedef {(damage: Damage, aside: string, games?: number, lost?: number) => void} Tell */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Opens the database. One that lacks a table is left as it is, and its games go to the next name.
 * @param {Tell} tell
 * @param {Promise<unknown>} engine Resolves once the engine has loaded.
 */
export async function openDatabase(tell, engine) {
  if (!globalThis.indexedDB) throw new DOMException("", "Denied");
  /** @type {IDBDatabase[]} */
  const opened = [];
  try {
    for (let name = NAME; ; name = `${NAME}-${opened.length + 1}`) {
      const request = indexedDB.open(name, VERSION);
      request.onupgradeneeded = (event) => {
        createTables(request.result);
        // Chromium starts afresh where its own files are damaged.
        if (Reflect.get(event, "dataLoss") === "total") tell(Damage.Erased, name);
      };
      const database = await result(request);
      opened.push(database);
      if (!isWhole(database)) continue;
      await engine;
      for (const damaged of opened.slice(0, -1)) await rescue(damaged, database, tell);
      opened.pop();
      // A newer version in another tab must be free to upgrade it.
      database.onversionchange = () => database.close();
      return database;
    }
  } finally {
    for (const database of opened) database.close();
  }
}

/** @param {IDBDatabase} database */
function createTables(database) {
  const summaries = database.createObjectStore("summaries", { keyPath: "id" });
  for (const key of ["listed", "resumable"]) summaries.createIndex(key, key);
  database.createObjectStore("games");
  database.createObjectStore("settings");
  database.createObjectStore("damaged", { autoIncrement: true });
}

/** @param {IDBDatabase} database */
function isWhole(database) {
  if (!TABLES.every((table) => database.objectStoreNames.contains(table))) return false;
  return database.transaction("summaries").objectStore("summaries").indexNames.length === 2;
}

/**
 * Copies every game that can be read, in one transaction. Until that is kept, each start tries.
 * @param {IDBDatabase} damaged
 * @param {IDBDatabase} database
 * @param {Tell} tell
 */
async function rescue(damaged, database, tell) {
  const mark = `rescued ${damaged.name}`;
  if (await result(database.transaction("settings").objectStore("settings").get(mark))) return;
  const found = await everyGame(damaged);
  const settings = (await readTable(damaged, "settings")).get("settings");
  let games = 0;
  await Tables.transact(database, tell, async (tables) => {
    for (const [row, whole] of found) {
      const game = read(row, whole);
      if (!game) continue;
      games++;
      if (await result(tables.summaries.count(game.id()))) await tables.put(game);
      else game.write(tables, row?.resumable, Date.now());
      game.free();
    }
    if (settings && !(await tables.readSettings())) tables.settings.put(settings, "settings");
    tables.settings.put(true, mark);
  });
  tell(Damage.Database, damaged.name, games, found.length - games);
}

/**
 * Whatever is left of each game, oldest first.
 * @param {IDBDatabase} database
 * @returns {Promise<[Row | undefined, unknown][]>}
 */
export async function everyGame(database) {
  const rows = /** @type {Map<IDBValidKey, Row | undefined>} */ (
    await readTable(database, "summaries")
  );
  const games = await readTable(database, "games");
  const listed = (/** @type {IDBValidKey} */ id) => rows.get(id)?.listed ?? 0;
  const ids = [...new Set([...rows.keys(), ...games.keys()])].sort((a, b) => listed(a) - listed(b));
  return ids.map((id) => [rows.get(id), games.get(id)]);
}

/**
 * A table by its keys. A value that the browser cannot read is undefined, and costs no other.
 * @param {IDBDatabase} database
 * @param {string} name
 * @returns {Promise<Map<IDBValidKey, unknown>>}
 */
async function readTable(database, name) {
  if (!database.objectStoreNames.contains(name)) return new Map();
  const table = () => database.transaction(name).objectStore(name);
  const snapshot = table();
  const [keys, all] = await Promise.all([
    result(snapshot.getAllKeys()),
    result(snapshot.getAll()).catch(() => undefined),
  ]);
  const values =
    all ?? (await Promise.all(keys.map((key) => result(table().get(key)).catch(() => {}))));
  return new Map(keys.map((key, index) => [key, values[index]]));
}

/** One transaction over every table. */
export class Tables {
  #tell;
  /** When a game was last played. @type {number | undefined} */
  #latest;

  /**
   * Runs `work`, whose writes are all kept or all dropped.
   * @template T
   * @param {IDBDatabase} database
   * @param {Tell} tell
   * @param {(tables: Tables) => Promise<T>} work
   * @returns {Promise<T>}
   */
  static async transact(database, tell, work) {
    const transaction = database.transaction(TABLES, "readwrite");
    /** @type {Promise<DOMException | null>} */
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new DOMException("", "Silent"));
    });
    // Safari freezes a page that is left, and its transaction would block the next page's.
    let left = false;
    const leave = () => {
      try {
        transaction.abort();
        left = true;
      } catch {
        // It is ending already.
      }
    };
    addEventListener("pagehide", leave);
    ended.then(() => removeEventListener("pagehide", leave));
    const value = await work(new Tables(transaction, tell)).catch((error) => {
      if (left) return undefined;
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    const error = await ended;
    // The page has come back.
    if (left) return Tables.transact(database, tell, work);
    if (error) throw error;
    return /** @type {T} */ (value);
  }

  /**
   * @param {IDBTransaction} transaction
   * @param {Tell} tell
   */
  constructor(transaction, tell) {
    this.summaries = transaction.objectStore("summaries");
    this.games = transaction.objectStore("games");
    this.settings = transaction.objectStore("settings");
    this.damaged = transaction.objectStore("damaged");
    this.#tell = tell;
  }

  async readSettings() {
    const settings = await result(this.settings.get("settings"));
    return typeof settings === "string" ? settings : undefined;
  }

  /** The game that has had no opening, or else the unfinished one that was played last. */
  async resumable() {
    const fresh = read(undefined, await result(this.settings.get(NEW_GAME)));
    if (fresh) return fresh;
    const last = await this.#lastPlayed();
    return last ? (await this.open(String(last.primaryKey))).game : undefined;
  }

  /**
   * The game with this id, and when it was last played. A damaged one is set aside.
   * @param {string} id
   */
  async open(id) {
    /** @type {[Row | undefined, unknown]} */
    const [row, whole] = await Promise.all([
      result(this.summaries.get(id)),
      result(this.games.get(id)),
    ]);
    const game = read(row, whole);
    if (row && !game) {
      if (StoredGame.is_newer(bytes(row.summary), bytes(whole)))
        throw new DOMException("", "VersionError");
      this.damaged.add({ row, game: whole });
      this.summaries.delete(id);
      this.games.delete(id);
      this.#tell(Damage.Game, `${this.damaged.transaction.db.name}/damaged`);
    }
    return { game, played: row?.resumable };
  }

  /**
   * These games in brief. A summary that is damaged is made anew from its game.
   * @param {Row[]} rows
   */
  async inBrief(rows) {
    const summaries = new Summaries();
    for (const { id, summary } of rows) {
      if (summaries.add(bytes(summary))) continue;
      const { game, played } = await this.open(id);
      game?.write(this, played, Date.now());
      if (game) summaries.add_game(game);
    }
    return summaries;
  }

  /**
   * Stores a game, beside any other that has its id but went another way.
   * @param {StoredGame} game
   */
  async put(game) {
    this.#latest ??= Number((await this.#lastPlayed())?.key ?? 0);
    for (let settled = false; !settled;) {
      const { game: stored, played } = await this.open(game.id());
      settled = game.put(this, stored, played, Date.now(), this.#latest);
    }
  }

  /**
   * For the engine.
   * @param {string} id
   * @param {Uint8Array} summary
   * @param {Uint8Array | undefined} game
   * @param {number | undefined} listed
   * @param {number | undefined} resumable
   */
  write(id, summary, game, listed, resumable) {
    this.summaries.put({ id, summary, listed, resumable });
    if (game) this.games.put(game, id);
    else this.games.delete(id);
  }

  /**
   * For the engine.
   * @param {Uint8Array | undefined} game
   */
  keepNewGame(game) {
    if (game) this.settings.put(game, NEW_GAME);
    else this.settings.delete(NEW_GAME);
  }

  #lastPlayed() {
    return result(this.summaries.index("resumable").openKeyCursor(null, "prev"));
  }
}

/**
 * What is stored may be anything at all; what is not bytes reads as none.
 * @param {unknown} value
 */
const bytes = (value) => (value instanceof Uint8Array ? value : new Uint8Array());

/**
 * A game from what is stored of it, unless that is too little.
 * @param {Row | undefined} row
 * @param {unknown} whole
 */
export const read = (row, whole) =>
  StoredGame.read(bytes(row?.summary), whole ? bytes(whole) : undefined);
