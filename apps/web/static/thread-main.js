/** @file Inside the Web Worker. It is sent its compiled module, and then one task after another. */

import { initSync, qr_modules, read_games, run } from "./worker.js";

/** @param {import("./thread.js").News} news */
const send = (news) => postMessage(news);

/** @param {MessageEvent<WebAssembly.Module | Exclude<import("./thread.js").Task, { picture: File }>>} event */
onmessage = ({ data }) => {
  if (!("job" in data || "file" in data || "qr" in data)) {
    initSync({ module: data });
    return;
  }
  try {
    const watcher = { progress: (/** @type {number} */ done) => send({ done }) };
    if ("qr" in data) return send({ result: qr_modules(data.qr) });
    send({ result: "job" in data ? run(data.job, watcher) : read_games(data.file, data.unixMs) });
  } catch (error) {
    send({ fault: error instanceof Error ? error.message : String(error) });
  }
};
