/** @file Carries out the engine's requests, and brings back the answers. */

import {
  copyText,
  onDrop,
  onPaste,
  pickFiles,
  readClipboard,
  readFile,
  saveFile,
  sizeOf,
} from "./files.js";
import { Import, Task } from "./page.js";
import { play } from "./sound.js";
import { asError } from "./store.js";
import { Thread } from "./thread.js";
import { whole } from "./whole.js";

/** @typedef {import("./page.js").Engine} Engine */
/** @typedef {import("./page.js").StoredGame} StoredGame */

const HAPTIC_MS = 12;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export class Host {
  #game;
  #store;
  #solver = new Thread();
  #reader = new Thread("picture");

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./store.js").Store} store
   */
  constructor(game, store) {
    this.#game = game;
    this.#store = store;
    store.onWarning((warning) => game.reply(warning));
    onDrop((file) => this.open(file));
    onPaste((it) =>
      it instanceof File ? this.open(it) : game.reply((engine) => engine.paste(it)),
    );
    // Neither is needed before the first move, but both should be ready soon after it.
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => setTimeout(() => game.load()));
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
      .run({ job }, (done) => game.reply((engine) => engine.progress(ticket, done)))
      .then((answer) => game.reply((engine) => engine.answer(ticket, answer)))
      .catch((error) => {
        // A module that has trapped, as when memory runs out, is of no further use.
        this.#solver.end();
        game.reply((engine) => engine.work_failed(asError(error)));
      });
  }

  cancelWork() {
    if (this.#solver.isBusy()) this.#solver.end();
  }

  /** @param {import("./page.js").GameUpdate} update */
  save(update) {
    this.#store.save(update);
  }

  /** @param {string} changes */
  saveSettings(changes) {
    this.#store.saveSettings(changes);
  }

  /** @param {StoredGame} arrived */
  merge(arrived) {
    // If this fails the game plays on as it came, and its next save meets the fault again.
    this.#store.merge(arrived).then(
      (game) => game && this.#game.reply((engine) => engine.loaded(game)),
      () => {},
    );
  }

  /** @param {string} id */
  load(id) {
    this.#answer(Task.Load, this.#store.load(id), (engine, game) => engine.loaded(game));
  }

  overview() {
    // A win asks for it, which may come before the whole module.
    this.#game.load();
    const overview = whole.then(() => this.#store.overview());
    this.#answer(Task.List, overview, (engine, it) => engine.overview(it));
  }

  /**
   * @param {number} offset
   * @param {number} limit
   */
  history(offset, limit) {
    this.#answer(Task.List, this.#store.history(offset, limit), (engine, page) =>
      engine.history(page.stored, page.unsaved, page.from, offset, limit),
    );
  }

  /** @param {import("./page.js").Search} search */
  search(search) {
    this.#answer(Task.List, this.#store.search(search), (engine, settings) =>
      engine.searched(search, settings),
    );
  }

  phoneAddress() {
    // A link to localhost would lead another device nowhere.
    if (LOOPBACK.test(location.hostname)) return;
    const address = new URL(".", location.href).href;
    this.#game.reply((engine) => engine.served_at(address));
  }

  openFile() {
    pickFiles(false, ([file]) => this.open(file));
  }

  importFiles() {
    pickFiles(true, (files) =>
      this.#answer(Task.Import, this.#import(files), (engine, report) => engine.imported(report)),
    );
  }

  /** @param {string} name */
  exportGames(name) {
    const saved = this.#store.export().then(async (it) => (await saveFile(name, it.lines)) && it);
    this.#answer(Task.Export, saved, (engine, it) => it && engine.exported(it.done, name));
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   * @param {boolean} isCode
   */
  writeFile(name, bytes, isCode) {
    const saved = saveFile(name, [bytes.slice()]);
    this.#answer(Task.Export, saved, (engine, done) => done && engine.written(name, isCode));
  }

  /** @param {string} text */
  copy(text) {
    this.#answer(Task.Copy, copyText(text), () => {});
  }

  paste() {
    const opened = readClipboard().then((file) => this.open(file));
    this.#answer(Task.Paste, opened, () => {});
  }

  haptic() {
    // A browser refuses, loudly, until the page has had a whole tap.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(HAPTIC_MS);
  }

  /** @param {Uint16Array} pitches */
  sound(pitches) {
    play(pitches);
  }

  /** @param {File} file */
  open(file) {
    if (file.type.startsWith("image/")) {
      this.#answer(Task.Picture, this.#read(file), (engine, it) => it && engine.picture_read(it));
    } else {
      this.#answer(Task.Load, readFile(file), (engine, bytes) => engine.opened(bytes));
    }
  }

  /**
   * What the reader makes of a picture, unless it is refused by its size. A later one cancels it.
   * @param {File} picture
   */
  async #read(picture) {
    const size = await sizeOf(picture);
    this.#reader.end();
    if (!(await this.#game.reply((engine) => engine.picture_opened(...size)))) return undefined;
    // Its memory is as large as the picture.
    return this.#reader.run({ picture }).finally(() => this.#reader.end());
  }

  /**
   * Imports the files that can be read, and reports what became of them.
   * @param {File[]} files
   */
  async #import(files) {
    /** @type {StoredGame[][]} */
    const read = [];
    const [reader, report] = [new Thread(), new Import()];
    for (const file of files) {
      try {
        const task = { file: await readFile(file), unixMs: file.lastModified };
        read.push(report.games(file.name, await reader.run(task)));
      } catch (error) {
        report.skip(file.name, asError(error));
      }
    }
    reader.end();
    return this.#store.import(read.flat(), report);
  }

  /**
   * Gives the engine a result when it comes, or else says what failed and why.
   * @template T
   * @param {Task} task
   * @param {Promise<T>} result
   * @param {(engine: Engine, value: T) => void} give
   */
  #answer(task, result, give) {
    result
      .then((value) => this.#game.reply((engine) => give(engine, value)))
      .catch((error) => this.#game.reply((engine) => engine.failed(task, asError(error))));
  }
}
