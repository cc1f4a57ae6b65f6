/**
 * @file Keeps games and settings. Requests are carried out in order. When storage fails, play goes
 * on under a warning, and what is unsaved is tried again until it is stored.
 */

import { Tables, everyGame, openDatabase, read, result } from "./database.js";
import { Export, Overview, Summaries, Unsaved, merge_settings } from "./page.js";

/** @typedef {import("./page.js").StoredGame} StoredGame */
/** @typedef {(engine: import("./page.js").Engine) => void} Warning */

/** How the keys in localStorage begin that hold saves which a closing page could not finish. */
const NOTE = "surefoot unsaved 1 ";
/** A database that has not answered by now is held by another tab, or stuck. Play does not wait. */
const PATIENCE_MS = 8000;
const RETRY_MS = 2000;
/** For more rows than this, reading them all at once is quicker than a cursor. */
const CURSOR_ROWS = 1000;

export class Store {
  #engine;
  /** @type {Unsaved | undefined} */
  #waiting;
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #retry = 0;
  #askedToPersist = false;

  /** Why games are not being saved, for as long as that is so. @type {Error | undefined} */
  #failure;
  /** What was found damaged. @type {Warning | undefined} */
  #damage;
  /** @type {((warning: Warning) => void) | undefined} */
  #listener;

  /**
   * Opens the database while the engine loads. Nothing else may be asked until it has.
   * @param {Promise<unknown>} engine
   */
  constructor(engine) {
    this.#engine = engine;
    this.#open().catch(() => {});
  }

  get #unsaved() {
    return (this.#waiting ??= new Unsaved());
  }

  /**
   * Tells `listener` what the player must know, now and whenever that changes.
   * @param {(warning: Warning) => void} listener
   */
  onWarning(listener) {
    this.#listener = listener;
    if (this.#failure || this.#damage) this.#warn();
  }

  /** The settings, and the game to go on with. */
  async start() {
    for (const game of readNotes()) this.#unsaved.push_bytes(game);
    const stored = async (/** @type {Tables} */ tables) => ({
      settings: await tables.readSettings(),
      unfinished: await tables.resumable(),
    });
    try {
      return await patiently(this.#inTurn(() => this.#write().then(() => this.#transact(stored))));
    } catch (error) {
      this.#setFailure(asError(error));
      return { settings: undefined, unfinished: undefined };
    }
  }

  /**
   * Saves a game once the frame that shows its move is drawn.
   * @param {import("./page.js").GameUpdate} update
   */
  save(update) {
    this.#unsaved.push(update);
    // The wait starts now, or a burst of moves would hold up the queue for a frame each.
    const drawn = afterFrame();
    this.#inTurn(() => drawn.then(() => this.#write()));
  }

  /** @param {string} changes */
  saveSettings(changes) {
    this.#unsaved.push_settings(changes);
    this.#inTurn(() => this.#write());
  }

  /** A closing page may get no further turn, so it notes what is unsaved where that takes none. */
  flush() {
    for (const game of this.#unsaved.games()) {
      locally((storage) => storage.setItem(NOTE + game.id(), game.bytes().join()));
      game.free();
    }
  }

  /** @param {string} id */
  load(id) {
    return this.#inTurn(async () => {
      const game =
        this.#unsaved.find(id) ?? (await this.#transact((tables) => tables.open(id))).game;
      if (!game) throw new DOMException("", "Missing");
      return game;
    });
  }

  /**
   * If the store knows a game that has come from elsewhere, keeps the further of the two, and
   * gives that unless it is the one that came.
   * @param {StoredGame} game
   */
  merge(game) {
    const arrived = game.bytes().join();
    const merge = async (/** @type {Tables} */ tables) => {
      if (!(await result(tables.summaries.count(game.id())))) return undefined;
      await tables.put(game);
      const kept = (await tables.open(game.id())).game;
      return kept?.bytes().join() === arrived ? undefined : kept;
    };
    return this.#inTurn(() => this.#transact(merge).finally(() => game.free()));
  }

  /** The statistics of every game. */
  overview() {
    const unsaved = this.#unsaved;
    const stored = async (/** @type {Tables} */ tables) => {
      const overview = new Overview(
        await tables.inBrief(await result(tables.summaries.getAll())),
        unsaved,
      );
      for (const id of overview.best_games()) {
        const game = unsaved.find(id) ?? (await tables.open(id)).game;
        if (game) overview.note_pause(game);
      }
      return overview;
    };
    const current = () => this.#read(stored, () => new Overview(new Summaries(), unsaved));
    return this.#inTurn(async () => {
      const overview = await current();
      const ids = overview.incomplete();
      if (ids.length === 0) return overview;
      overview.free();
      // Storage that takes no write still has its records.
      await this.#transact((tables) => amend(tables, ids, (it) => it.complete())).catch(() => {});
      return current();
    });
  }

  /**
   * What makes a page of the history.
   * @param {number} offset
   * @param {number} limit
   */
  history(offset, limit) {
    return this.#inTurn(async () => {
      const [from, most] = this.#unsaved.history_range(offset, limit);
      const stored = async (/** @type {Tables} */ tables) => {
        const listed = tables.summaries.index("listed");
        if (most > CURSOR_ROWS) {
          return tables.inBrief((await result(listed.getAll())).reverse().slice(from, from + most));
        }
        const request = listed.openCursor(null, "prev");
        const rows = [];
        let cursor = await result(request);
        for (let skip = from; cursor && rows.length < most; skip = 0) {
          if (skip === 0) rows.push(cursor.value);
          cursor.advance(skip || 1);
          cursor = await result(request);
        }
        return tables.inBrief(rows);
      };
      return {
        stored: await this.#read(stored, () => new Summaries()),
        unsaved: this.#unsaved,
        from,
      };
    });
  }

  /**
   * Adds its games to `search`, and gives the settings.
   * @param {import("./page.js").Search} search
   */
  async search(search) {
    const [offset, limit] = search.range();
    const { stored, unsaved, from } = await this.history(offset, limit);
    const ids = search.ids(stored, unsaved, from);
    const add = async (/** @type {Tables | undefined} */ tables) => {
      for (const id of ids) {
        const game = unsaved.find(id) ?? (await tables?.open(id))?.game;
        if (game) search.add(game);
      }
      return tables?.readSettings();
    };
    return this.#inTurn(() => this.#read(add, () => add(undefined)));
  }

  /** Every game, saved or not, as the lines of an export. */
  export() {
    return this.#inTurn(async () => {
      // Storage that takes no write must not stop a backup.
      const shown = await this.#transact(showMines).catch(() => 0);
      const database = await this.#open().catch((error) => {
        if (this.#unsaved.is_empty()) throw error;
      });
      const stored = database ? await everyGame(database) : [];
      const settings = await this.#transact((tables) => tables.readSettings()).catch(
        () => undefined,
      );
      const done = new Export(this.#unsaved, shown, settings);
      return { done, lines: [...stored.map((game) => done.line(read(...game))), done.rest()] };
    });
  }

  /**
   * Adds all of `games` or none, and counts them in `report`.
   * @param {StoredGame[]} games
   * @param {import("./page.js").Import} report
   */
  async import(games, report) {
    const putAll = async (/** @type {Tables} */ tables) => {
      for (const game of games) await tables.put(game);
    };
    if (games.length > 0) await this.#inTurn(() => this.#transact(putAll));
    for (const game of games) report.count(game);
    const learning = report.learning();
    if (learning) this.saveSettings(learning);
    return report;
  }

  /** Writes whatever is unsaved, and keeps the warning true. */
  async #write() {
    const unsaved = this.#unsaved;
    if (unsaved.is_empty()) return;
    clearTimeout(this.#retry);
    try {
      for (let game = unsaved.first(); game; game = unsaved.first()) await this.#writeGame(game);
      const changes = unsaved.settings();
      if (changes) {
        await this.#transact(async (tables) =>
          tables.settings.put(merge_settings(await tables.readSettings(), changes), "settings"),
        );
        unsaved.settings_are_stored(changes);
      }
      this.#setFailure(undefined);
    } catch (error) {
      this.#setFailure(asError(error));
      this.#retry = window.setTimeout(() => this.#inTurn(() => this.#write()), RETRY_MS);
    }
  }

  /** @param {StoredGame} game */
  async #writeGame(game) {
    const [id, isOver] = [game.id(), game.is_over()];
    await this.#transact((tables) => tables.put(game)).finally(() => game.free());
    this.#unsaved.first_is_stored();
    const later = this.#unsaved.find(id);
    if (later) later.free();
    else locally((storage) => storage.removeItem(NOTE + id));
    // Firefox asks the player, which must not happen while a clock runs.
    if (isOver && !this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist ||= isOver;
  }

  /**
   * Runs `work` after all that was asked for before.
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** The database, opened afresh if the last try failed. One that is slow is waited for again. */
  #open() {
    const opening = (this.#database ??= openDatabase(this.#tell, this.#engine));
    opening.catch(() => (this.#database = undefined));
    return patiently(opening);
  }

  /**
   * Runs `work`, and once more on a new connection if the browser has dropped this one.
   * @template T
   * @param {(tables: Tables) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #transact(work, mayReopen = true) {
    const database = await this.#open();
    try {
      return await Tables.transact(database, this.#tell, work);
    } catch (error) {
      if (!["InvalidStateError", "UnknownError"].includes(asError(error).name)) throw error;
      database.close();
      this.#database = undefined;
      if (mayReopen) return this.#transact(work, false);
      throw error;
    }
  }

  /**
   * A read of games. With no database there are only the unsaved, and the warning has said why.
   * @template T
   * @param {(tables: Tables) => Promise<T>} work
   * @param {() => T | Promise<T>} without
   */
  #read(work, without) {
    return this.#open().then(() => this.#transact(work), without);
  }

  /** @type {import("./database.js").Tell} */
  #tell = (damage, aside, games = 0, lost = 0) => {
    this.#damage = (engine) => engine.warn_of_damage(damage, aside, games, lost);
    this.#warn();
  };

  /** @param {Error | undefined} failure */
  #setFailure(failure) {
    const changed = failure?.name !== this.#failure?.name;
    this.#failure = failure;
    if (changed) this.#warn();
  }

  #warn() {
    const failure = this.#failure;
    /** @type {Warning} */
    const otherwise = this.#damage ?? ((engine) => engine.clear_warning());
    this.#listener?.(failure ? (engine) => engine.warn_not_saving(failure) : otherwise);
  }
}

/**
 * Marks the games whose mines an export gives away, and counts them.
 * @param {Tables} tables
 */
async function showMines(tables) {
  const all = await tables.inBrief(await result(tables.summaries.getAll()));
  const ids = all.with_secret_mines();
  all.free();
  await amend(tables, ids, (game) => game.show_mines());
  return ids.length;
}

/**
 * Writes back each of these games of which `change` says so.
 * @param {Tables} tables
 * @param {string[]} ids
 * @param {(game: StoredGame) => boolean} change
 */
async function amend(tables, ids, change) {
  for (const id of ids) {
    const { game, played } = await tables.open(id);
    if (game && change(game)) game.write(tables, played, Date.now());
    game?.free();
  }
}

/** Whatever was thrown, with a name and a message. @param {unknown} error */
export const asError = (error) => (error instanceof Error ? error : new Error(String(error)));

/**
 * Gives up on the database after a while.
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T>}
 */
const patiently = (answer) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("", "Silent")), PATIENCE_MS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });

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
export function locally(use) {
  try {
    use(localStorage);
  } catch {
    // The database says for itself when it is denied or full.
  }
}

/** The games that {@link Store.flush} noted. Release 0.1.0 put a summary and a space before each. */
function readNotes() {
  /** @type {Uint8Array[]} */
  const games = [];
  locally((storage) => {
    for (const key of Object.keys(storage).filter((key) => key.startsWith(NOTE))) {
      const game = storage.getItem(key)?.split(" ").at(-1) ?? "";
      games.push(Uint8Array.from(game.split(","), Number));
    }
  });
  return games;
}
