/** @file Carries out the engine's requests, and brings back the answers. */

import { causeOf } from "./dom.js";
import { copyText, download, onDrop, pickFiles, readFile } from "./files.js";
import { Import } from "./page.js";
import { Thread } from "./thread.js";

/** @typedef {import("./page.js").Session} Session */
/** @typedef {import("./page.js").StoredGame} StoredGame */

const HAPTIC_MS = 12;
/** How many unreadable files an import names. */
const NAMED_FAULTS = 3;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export class Host {
  #game;
  #store;
  #solver = new Thread();

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./store.js").Store} store
   */
  constructor(game, store) {
    this.#game = game;
    this.#store = store;
    store.onWarning((sentence) => game.act((session) => session.warn(sentence)));
    onDrop((file) => this.#open(file));
    // The solver is not needed before the first move, but should be ready soon after it.
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => setTimeout(() => this.#solver.start()), { once: true });
    }
  }

  /**
   * @param {number} ticket
   * @param {Uint8Array} job
   */
  work(ticket, job) {
    const game = this.#game;
    this.#solver
      .run({ job }, (done) => game.act((session) => session.progress(ticket, done)))
      .then((answer) => game.act((session) => session.answer(ticket, answer)))
      .catch((error) => {
        // A module that has trapped, as when memory runs out, is of no further use.
        this.#solver.end();
        game.act((session) => session.work_failed(`The solver stopped: ${causeOf(error)}.`));
      });
  }

  cancelWork() {
    if (this.#solver.isBusy()) this.#solver.end();
  }

  /**
   * @param {string} id
   * @param {import("./page.js").Unsaved} game
   */
  save(id, game) {
    this.#store.save(id, game);
  }

  /** @param {string} settings */
  saveSettings(settings) {
    this.#store.saveSettings(settings);
  }

  /** @param {string} id */
  load(id) {
    this.#answer("That game cannot be opened", this.#store.load(id), (session, game) =>
      session.loaded(game),
    );
  }

  overview() {
    this.#answer("The records cannot be read", this.#store.everyGame(), (session, games) =>
      session.overview(games),
    );
  }

  /**
   * @param {number} offset
   * @param {number} limit
   */
  history(offset, limit) {
    this.#answer(
      "The history cannot be read",
      this.#store.history(offset, limit),
      (session, games) => session.history(games),
    );
  }

  phoneAddress() {
    // A link to localhost would lead another device nowhere.
    if (LOOPBACK.test(location.hostname)) return;
    const address = new URL(".", location.href).href;
    queueMicrotask(() => this.#game.act((session) => session.served_at(address)));
  }

  openFile() {
    pickFiles(false, ([file]) => this.#open(file));
  }

  importFiles() {
    pickFiles(true, (files) => this.#answer("Nothing was imported", this.#import(files), tell));
  }

  /** @param {string} name */
  exportGames(name) {
    const written = this.#store.exportLines().then((lines) => {
      download(name, lines);
      return `Exported ${lines.length} ${lines.length === 1 ? "game" : "games"} to ${name}.`;
    });
    this.#answer("Nothing was exported", written, tell);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  writeFile(name, text) {
    download(name, [text]);
    queueMicrotask(() => this.#game.act((session) => tell(session, `Wrote ${name}.`)));
  }

  /** @param {string} text */
  copy(text) {
    this.#answer("The code was not copied", copyText(text), () => {});
  }

  haptic() {
    // A browser refuses, loudly, until the page has had a whole tap.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(HAPTIC_MS);
  }

  /** @param {File} file */
  #open(file) {
    this.#answer(`${file.name} cannot be opened`, readFile(file), (session, bytes) =>
      session.opened(bytes),
    );
  }

  /**
   * Imports the files that can be read, and says what became of them.
   * @param {File[]} files
   */
  async #import(files) {
    /** @type {StoredGame[][]} */
    const read = [];
    const faults = [];
    const reader = new Thread();
    for (const file of files) {
      try {
        const task = { file: await readFile(file), unixMs: file.lastModified };
        read.push(Import.games(await reader.run(task)));
      } catch (error) {
        faults.push(`${file.name}: ${causeOf(error)}`);
      }
    }
    reader.end();
    const more = faults.length - NAMED_FAULTS;
    const named = faults.slice(0, NAMED_FAULTS).join("; ") + (more > 0 ? `; ${more} more` : "");
    if (read.length === 0) throw new Error(named);
    const report = await this.#store.import(read.flat());
    return named ? `${report} Skipped ${named}.` : report;
  }

  /**
   * Gives the engine a result when it comes, or else says what failed and why.
   * @template T
   * @param {string} failure
   * @param {Promise<T>} result
   * @param {(session: Session, value: T) => void} give
   */
  #answer(failure, result, give) {
    result
      .then((value) => this.#game.act((session) => give(session, value)))
      .catch((error) =>
        this.#game.act((session) => session.failed(`${failure}: ${causeOf(error)}.`)),
      );
  }
}

/**
 * @param {Session} session
 * @param {string} sentence
 */
const tell = (session, sentence) => session.done(sentence);
