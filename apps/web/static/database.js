/**
 * @file The tables in IndexedDB.
 *
 * - `summaries`: a {@link Row} for every game. Its two indexes hold only the rows that have their
 *   key, so neither the start nor the history reads more than it shows.
 * - `games`: the bytes of each whole game, under the same id.
 * - `settings`: one string.
 * - `damaged`: whatever could not be read, kept as it was found.
 */

import { Fault, StoredGame } from "./page.js";

const NAME = "surefoot";
const VERSION = 1;
const NEWER = "a saved game comes from a newer version of Surefoot, and is left as it is";
const TABLES = ["summaries", "games", "settings", "damaged"];

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {Uint8Array} summary
 * @property {number} [listed] When it began, if the history lists it.
 * @property {number} [resumable] When it was last played, if the next start may take it up.
 */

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
 * Opens the database. One that lacks a table is left as it is, and the next name is used.
 * @param {(sentence: string) => void} warn
 */
export async function openDatabase(warn) {
  for (let name = NAME, damaged = "", n = 2; ; damaged = name, name = `${NAME}-${n++}`) {
    const request = indexedDB.open(name, VERSION);
    request.onupgradeneeded = () => {
      createTables(request.result);
      if (damaged)
        warn(
          `The saved games were damaged. They are set aside in this browser's IndexedDB, as "${damaged}".`,
        );
    };
    const database = await result(request);
    // A newer version in another tab must be free to upgrade it.
    database.onversionchange = () => database.close();
    if (isWhole(database)) return database;
    database.close();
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

/** One transaction over every table. */
export class Tables {
  #warn;

  /**
   * Runs `work`, whose writes are all kept or all dropped.
   * @template T
   * @param {IDBDatabase} database
   * @param {IDBTransactionMode} mode
   * @param {(sentence: string) => void} warn
   * @param {(tables: Tables) => Promise<T>} work
   */
  static async transact(database, mode, warn, work) {
    const transaction = database.transaction(TABLES, mode);
    /** @type {Promise<DOMException | null>} */
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new DOMException("it was cut off"));
    });
    const value = await work(new Tables(transaction, warn)).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const error = await ended;
    if (error) throw error;
    return value;
  }

  /**
   * @param {IDBTransaction} transaction
   * @param {(sentence: string) => void} warn
   */
  constructor(transaction, warn) {
    this.summaries = transaction.objectStore("summaries");
    this.games = transaction.objectStore("games");
    this.settings = transaction.objectStore("settings");
    this.damaged = transaction.objectStore("damaged");
    this.#warn = warn;
  }

  /**
   * The game with this id, checked in full. A damaged one is set aside.
   * @param {string} id
   */
  async open(id) {
    const [row, game] = await this.#fetch(id);
    if (!row) return undefined;
    const fault = StoredGame.fault(bytes(row.summary), bytes(game));
    if (fault === undefined) return StoredGame.read(row.summary, game);
    if (fault === Fault.Damaged) this.#setAside(row, game);
    else this.#warn(`Nothing was opened: ${NEWER}.`);
    return undefined;
  }

  /**
   * Stores a game, beside any other that has its id but went another way.
   * @param {StoredGame} game
   * @param {number} playedAt
   */
  async put(game, playedAt) {
    for (let settled = false; !settled;) {
      const [row, whole] = await this.#fetch(game.id());
      const stored = row && read(row, whole);
      if (row && !stored) {
        if (StoredGame.fault(bytes(row.summary)) === Fault.Newer) throw new Error(NEWER);
        this.#setAside(row, whole);
      }
      settled = game.place(stored);
    }
    if (!game.is_news()) return;
    const [id, whole] = [game.id(), game.game()];
    const resumable = game.is_resumable() ? playedAt : undefined;
    this.summaries.put({ id, summary: game.summary(), listed: game.listed_at(), resumable });
    if (whole) this.games.put(whole, id);
    else this.games.delete(id);
  }

  /**
   * @param {string} id
   * @returns {Promise<[Row | undefined, Uint8Array | undefined]>}
   */
  #fetch(id) {
    return Promise.all([result(this.summaries.get(id)), result(this.games.get(id))]);
  }

  /**
   * @param {Row} row
   * @param {unknown} game
   */
  #setAside(row, game) {
    this.damaged.add({ row, game });
    this.summaries.delete(row.id);
    this.games.delete(row.id);
    const place = `${this.damaged.transaction.db.name}/damaged`;
    this.#warn(
      `A saved game was damaged. It is set aside in this browser's IndexedDB, in "${place}".`,
    );
  }
}

/**
 * What is stored may be anything at all; what is not bytes reads as none.
 * @param {unknown} value
 */
const bytes = (value) => (value instanceof Uint8Array ? value : new Uint8Array());

/**
 * The game of a row, unless its summary cannot be read.
 * @param {Row} row
 * @param {unknown} [whole]
 */
export const read = (row, whole) =>
  StoredGame.read(bytes(row.summary), whole ? bytes(whole) : undefined);
