/**
 * @file Keeps games and settings. Requests are carried out in order; when storage fails, play goes
 * on with one warning.
 */

import { Tables, openDatabase, read, result } from "./database.js";
import { causeOf } from "./dom.js";
import { Import, StoredGame, export_line } from "./page.js";

/** @typedef {import("./page.js").Unsaved} Unsaved */
/** @typedef {import("./database.js").Row} Row */

/** How the keys in localStorage begin that hold saves which a closing page could not finish. */
const NOTE = "surefoot unsaved 1 ";
/** A database that has not opened by now is held by another tab, or stuck. Play does not wait. */
const PATIENCE_MS = 8000;

export class Store {
  #warning = "";
  /** @type {((sentence: string) => void) | undefined} */
  #listener;
  #warn = (/** @type {string} */ sentence) => {
    if (sentence !== this.#warning) this.#listener?.(sentence);
    this.#warning = sentence;
  };

  #database = this.#open();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The latest version of each game that is not safely stored yet. @type {Map<string, Unsaved>} */
  #unsaved = new Map();
  #askedToPersist = false;

  /**
   * Tells `listener` what the player must know, now and whenever that changes.
   * @param {(sentence: string) => void} listener
   */
  onWarning(listener) {
    this.#listener = listener;
    if (this.#warning) queueMicrotask(() => listener(this.#warning));
  }

  /** The settings, and the unfinished game that was played last. */
  async start() {
    for (const [key, game] of readNotes()) {
      this.#change((tables) => tables.put(game, Date.now()).then(() => true)).then((kept) => {
        if (kept) locally((storage) => storage.removeItem(key));
      });
    }
    const stored = await this.#change(async (tables) => {
      const settings = await result(tables.settings.get("settings"));
      const last = await result(tables.summaries.index("resumable").openKeyCursor(null, "prev"));
      const unfinished = last ? await tables.open(String(last.primaryKey)) : undefined;
      return { settings: typeof settings === "string" ? settings : undefined, unfinished };
    });
    return stored ?? { settings: undefined, unfinished: undefined };
  }

  /**
   * Saves a game once the frame that shows its move is drawn.
   * @param {string} id
   * @param {Unsaved} game
   */
  save(id, game) {
    this.#unsaved.get(id)?.free();
    this.#unsaved.set(id, game);
    const isLatest = () => this.#unsaved.get(id) === game;
    // The wait starts now, or a burst of moves would hold up the queue for a frame each.
    const drawn = afterFrame();
    this.#queue = this.#queue.then(() => drawn);
    this.#change(async (tables) => {
      if (!isLatest()) return false;
      const encoded = game.encode();
      await tables.put(encoded, Date.now());
      encoded.free();
      return true;
    }).then((kept) => {
      // One that could not be stored stays, for a closing page to note.
      if (!kept || !isLatest()) return;
      this.#unsaved.delete(id);
      game.free();
      locally((storage) => storage.removeItem(NOTE + id));
    });
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }

  /** A closing page may get no further turn, so it notes what is unsaved where that takes none. */
  flush() {
    for (const [id, game] of this.#unsaved) {
      const encoded = game.encode();
      const note = [encoded.summary(), encoded.game() ?? []].map((bytes) => bytes.join());
      encoded.free();
      locally((storage) => storage.setItem(NOTE + id, note.join(" ")));
    }
  }

  /** @param {string} settings */
  saveSettings(settings) {
    this.#change(async (tables) => tables.settings.put(settings, "settings"));
  }

  /** @param {string} id */
  async load(id) {
    const game = await this.#transact("readwrite", (tables) => tables.open(id));
    if (!game) throw new Error("it is damaged, or comes from a newer version");
    return game;
  }

  /** Every game, in brief. */
  everyGame() {
    return this.#list(async (tables) => briefs(await result(tables.summaries.getAll())));
  }

  /**
   * Some of the games that the history lists, newest first, in brief.
   * @param {number} offset
   * @param {number} limit
   */
  history(offset, limit) {
    return this.#list(async (tables) => {
      const request = tables.summaries.index("listed").openCursor(null, "prev");
      const rows = [];
      let cursor = await result(request);
      for (let skip = offset; cursor && rows.length < limit; skip = 0) {
        if (skip === 0) rows.push(cursor.value);
        cursor.advance(skip || 1);
        cursor = await result(request);
      }
      return briefs(rows);
    });
  }

  /** Every game, as the lines of an export, oldest first. */
  exportLines() {
    return this.#transact("readonly", async ({ summaries, games }) => {
      const [rows, ids, wholes] = await Promise.all([
        result(summaries.getAll()),
        result(games.getAllKeys()),
        result(games.getAll()),
      ]);
      rows.sort((a, b) => (a.listed ?? 0) - (b.listed ?? 0));
      const byId = new Map(ids.map((id, index) => [id, wholes[index]]));
      return rows.flatMap((row) => read(row, byId.get(row.id)) ?? []).map(export_line);
    });
  }

  /**
   * Adds all of `games` or none, and says what that did.
   * @param {StoredGame[]} games
   */
  import(games) {
    return this.#transact("readwrite", async (tables) => {
      const report = new Import();
      for (const game of games) {
        await tables.put(game, game.listed_at() ?? 0);
        report.count(game);
        game.free();
      }
      const sentence = report.report();
      report.free();
      return sentence;
    });
  }

  #open() {
    /** @type {Promise<IDBDatabase>} */
    const database = new Promise((resolve, reject) => {
      openDatabase(this.#warn).then(resolve, reject);
      setTimeout(() => reject(new Error("the browser's storage does not answer")), PATIENCE_MS);
    });
    // Whoever uses it hears of a failure.
    database.catch(() => {});
    return database;
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(tables: Tables) => Promise<T>} work
   */
  #transact(mode, work) {
    const done = this.#queue
      .then(async () => Tables.transact(await this.#database, mode, this.#warn, work))
      .catch((error) => Promise.reject(new Error(explain(error), { cause: error })));
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * A write that nobody waits for: its failure becomes the warning.
   * @template T
   * @param {(tables: Tables) => Promise<T>} work
   */
  #change(work) {
    return this.#transact("readwrite", work).catch((error) => {
      this.#warn(`Games are not being saved: ${error.message}.`);
      return undefined;
    });
  }

  /**
   * A read of games. With no database there are none, and the warning has said why.
   * @param {(tables: Tables) => Promise<StoredGame[]>} work
   */
  #list(work) {
    return this.#database.then(
      () => this.#transact("readonly", work),
      () => [],
    );
  }
}

/** @param {Row[]} rows */
const briefs = (rows) => rows.flatMap((row) => read(row) ?? []);

/** @param {unknown} error */
function explain(error) {
  switch (error instanceof Error && error.name) {
    case "VersionError":
      return "the saved games are a newer version's, and are left as they are";
    case "QuotaExceededError":
      return "the storage is full";
    case "SecurityError":
    case "TypeError":
    case "ReferenceError":
      return "the browser denies storage";
    default:
      return causeOf(error);
  }
}

/** Resolves when the next frame has been drawn, or soon where none is. */
const afterFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 50);
  });

/**
 * Uses localStorage if the browser allows it. It only ever holds spare copies.
 * @param {(storage: Storage) => void} use
 */
function locally(use) {
  try {
    use(localStorage);
  } catch {
    // The database says for itself when it is denied or full.
  }
}

/** The games that {@link Store.flush} noted, by their keys. */
function readNotes() {
  /** @type {Map<string, StoredGame>} */
  const games = new Map();
  locally((storage) => {
    for (const key of Object.keys(storage).filter((key) => key.startsWith(NOTE))) {
      const parts = (storage.getItem(key) ?? "").split(" ");
      const [summary, whole] = parts.map((part) => Uint8Array.from(part.split(","), Number));
      const game = StoredGame.read(summary, whole);
      if (game) games.set(key, game);
    }
  });
  return games;
}
