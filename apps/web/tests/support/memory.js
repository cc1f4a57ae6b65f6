/** @file What a page holds in memory. */

/** @typedef {import("playwright-core").CDPSession} Devtools */

/** The kinds of thing on the heap that are the browser's own, and come and go as it likes. */
const BROWSERS_OWN = ["code", "native", "synthetic"];

/**
 * Collects the page's garbage, and counts what is left.
 * @param {import("./player.js").Player} player
 */
export async function weigh({ page, devtools }) {
  // What one collection finalises, the next frees.
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  // The browser's own count of nodes takes in the cells' pictures, which it caches.
  const { detachedNodes } = await devtools.send("DOM.getDetachedDomNodes");
  const attached = await page.evaluate(() => document.querySelectorAll("*").length);
  return {
    heapBytes: (await objectBytes(devtools)) + backingStorageSize,
    nodes: detachedNodes.reduce((sum, tree) => sum + tree.retainedNodeIds.length, attached),
    listeners: jsEventListeners,
    workers: page.workers().length,
  };
}

/**
 * The size of the script's objects. The heap's own total keeps rising as more code is compiled.
 * @param {Devtools} devtools
 */
async function objectBytes(devtools) {
  let text = "";
  const gather = (/** @type {{ chunk: string }} */ { chunk }) => (text += chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", gather);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", gather);

  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ["type", "self_size"].map((name) => fields.indexOf(name));
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!BROWSERS_OWN.includes(types[type][nodes[at + type]])) bytes += nodes[at + size];
  return bytes;
}
