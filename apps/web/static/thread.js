/** @file A Web Worker for long tasks, which are done in order. Ending it cancels them. */

/** @typedef {{ job: Uint8Array } | { file: Uint8Array, unixMs: number } | { qr: string } | { picture: File }} Task */
/** @typedef {{ done: number } | { result: Uint8Array } | { fault: string }} News */

/**
 * @typedef {object} Waiter
 * @property {(result: Uint8Array) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {(done: number) => void} progress
 */

/** The script of each kind of worker, by the name of its module. */
const SCRIPTS = { worker: "thread-main.js", picture: "picture-main.js" };

/** Compiled once, so that the next worker starts at once. @type {Record<string, Promise<WebAssembly.Module>>} */
const compiled = {};

/** Not streamed, which would need the host of an export to know the media type. @param {string} name */
async function compile(name) {
  const response = await fetch(`${name}_bg.wasm`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export class Thread {
  /** @type {{ worker: Worker, ready: Promise<void> } | undefined} */
  #running;
  /** @type {Waiter[]} */
  #waiters = [];
  #name;

  /** @param {keyof typeof SCRIPTS} name */
  constructor(name = "worker") {
    this.#name = name;
  }

  /** Starts the worker, unless it is running. */
  start() {
    if (this.#running) return this.#running;
    const worker = new Worker(SCRIPTS[this.#name], { type: "module" });
    const fail = () => {
      if (this.#running?.worker !== worker) return;
      delete compiled[this.#name];
      for (const { reject } of this.#waiters) reject(new DOMException("", "NotLoaded"));
      this.end();
    };
    worker.onerror = fail;
    worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
      if (this.#running?.worker !== worker) return;
      if ("done" in data) this.#waiters[0].progress(data.done);
      else if ("result" in data) this.#waiters.shift()?.resolve(data.result);
      else this.#waiters.shift()?.reject(new Error(data.fault));
    };
    const compiling = (compiled[this.#name] ??= compile(this.#name));
    const ready = compiling.then((module) => worker.postMessage(module), fail);
    return (this.#running = { worker, ready });
  }

  /**
   * The result of a task. It never comes if the thread is ended first.
   * @param {Task} task
   * @param {Waiter["progress"]} progress
   * @returns {Promise<Uint8Array>}
   */
  run(task, progress = () => {}) {
    const { worker, ready } = this.start();
    ready.then(() => worker.postMessage(task));
    return new Promise((resolve, reject) => this.#waiters.push({ resolve, reject, progress }));
  }

  isBusy() {
    return this.#waiters.length > 0;
  }

  end() {
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.#waiters = [];
  }
}
