/**
 * @file The page starts on a cut-down module, which `build/start.js` makes. This puts the whole
 * one in its place. Between two calls, a module's state is its memory and its table of objects.
 */

import init, { imports, swap } from "./page.js";

const PAGE_BYTES = 65_536;

export let isWhole = false;

/** @type {() => void} */
let arrive;
/** Resolves once any {@link loadWhole} has succeeded. @type {Promise<void>} */
export const whole = new Promise((resolve) => (arrive = resolve));

/** @type {Promise<void> | undefined} */
let loading;

let loadMore = async () => {};

/**
 * Names something else that must have loaded before the whole module takes over.
 * @param {() => Promise<void>} load
 */
export function loadWithWhole(load) {
  loadMore = load;
}

/** Loads the whole module, unless that is under way. It may be asked again after a failure. */
export const loadWhole = () =>
  (loading ??= takeOver().catch((error) => {
    loading = undefined;
    throw error;
  }));

async function takeOver() {
  // Not streamed, which would need the host of an export to know the media type.
  const [response] = await Promise.all([fetch("whole-{{version}}.wasm"), loadMore()]);
  const bytes = await response.arrayBuffer();
  const { exports } = (await WebAssembly.instantiate(bytes, imports())).instance;
  const from = await init();
  const to = /** @type {typeof from} */ (/** @type {unknown} */ (exports));

  to.memory.grow((from.memory.buffer.byteLength - to.memory.buffer.byteLength) / PAGE_BYTES);
  new Uint8Array(to.memory.buffer).set(new Uint8Array(from.memory.buffer));
  const [objects, copies] = [from.__wbindgen_externrefs, to.__wbindgen_externrefs];
  copies.grow(objects.length - copies.length);
  for (let index = 0; index < objects.length; index++) copies.set(index, objects.get(index));
  // The bindings let go of their views of a memory that has grown.
  from.memory.grow(1);
  swap(to);
  isWhole = true;
  arrive();
}
