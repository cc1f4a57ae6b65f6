/** @file A Web Worker for long tasks, which are done in order. Ending it cancels them. */

/** @typedef {{ job: Uint8Array } | { file: Uint8Array, unixMs: number }} Task */
/** @typedef {{ done: number } | { result: Uint8Array } | { fault: string }} News */

/**
 * @typedef {object} Waiter
 * @property {(result: Uint8Array) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {(done: number) => void} progress
 */

/** Compiled once, so that the next worker starts at once. @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** Not streamed, which would need the host of an export to know the media type. */
async function compile() {
  const response = await fetch("worker_bg.wasm");
  return WebAssembly.compile(await response.arrayBuffer());
}

export class Thread {
  /** @type {{ worker: Worker, ready: Promise<void> } | undefined} */
  #running;
  /** @type {Waiter[]} */
  #waiters = [];

  /** Starts the worker, unless it is running. */
  start() {
    if (this.#running) return this.#running;
    const worker = new Worker("thread-main.js", { type: "module" });
    const fail = () => {
      if (this.#running?.worker !== worker) return;
      compiled = undefined;
      for (const { reject } of this.#waiters)
        reject(new Error("part of the app could not be loaded"));
      this.end();
    };
    worker.onerror = fail;
    worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
      if (this.#running?.worker !== worker) return;
      if ("done" in data) this.#waiters[0].progress(data.done);
      else if ("result" in data) this.#waiters.shift()?.resolve(data.result);
      else this.#waiters.shift()?.reject(new Error(data.fault));
    };
    const ready = (compiled ??= compile()).then((module) => worker.postMessage(module), fail);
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
