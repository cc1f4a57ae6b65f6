/** @file Fetches the one catalogue that the engine needs, and has it kept for offline play. */

import { filesOf, useCatalogue } from "./fluent.js";
import { applyLabels } from "./labels.js";
import { locally } from "./store.js";
import { isWhole, loadWithWhole } from "./whole.js";

/** The key in localStorage of the last language that loaded. */
const LAST = "surefoot language";

/**
 * Fetches a catalogue, and gives what puts it to use.
 * @param {string} language
 */
async function fetchWords(language, whole = isWhole) {
  const file = filesOf(language)[Number(whole)];
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} is missing`);
  const catalogue = await response.text();
  return (/** @type {import("./page.js").Engine} */ engine) => {
    useCatalogue(language, catalogue);
    document.documentElement.lang = language;
    applyLabels(JSON.parse(engine.labels()));
    locally((storage) => storage.setItem(LAST, language));
    const keep = filesOf(language);
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ keep }));
  };
}

/**
 * Marks the language on screen as used, so that a first install is not complete without its words.
 * The service worker drops this cache with those of older versions.
 */
export async function markLanguage() {
  const marks = await caches.open(`surefoot ${new URL(".", location.href)} used`);
  for (const file of filesOf(document.documentElement.lang)) await marks.put(file, new Response());
}

/** Follows the engine's language. Until a catalogue has loaded, the one before it stays in use. */
export class Language {
  #engine;
  #asked = "";
  /** Whether the engine's language could not be loaded. */
  isMissing = false;

  /** @param {import("./page.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    loadWithWhole(async () => (await fetchWords(document.documentElement.lang, true))(engine));
    addEventListener("online", () => this.isMissing && (this.#asked = ""));
  }

  /** Loads the first catalogue. Offline, that may have to be the last one that was used. */
  async start() {
    await this.follow(() => {});
    if (!this.isMissing) return;
    let last = "en";
    locally((storage) => (last = storage.getItem(LAST) ?? last));
    (await fetchWords(last))(this.#engine);
  }

  /** @param {() => void} redraw Called once a change of language has loaded, or failed to. */
  async follow(redraw) {
    const language = this.#engine.language();
    if (language === this.#asked) return;
    this.#asked = language;
    const use = await fetchWords(language).catch(() => undefined);
    if (language !== this.#asked) return;
    this.isMissing = !use;
    use?.(this.#engine);
    redraw();
  }
}
