/** @file Starts the app, and follows the page's life: links, the background, new versions. */

import { onArrival } from "./arrivals.js";
import { listen } from "./controls.js";
import { byId, causeOf } from "./dom.js";
import { Game } from "./game.js";
import { Host } from "./host.js";
import { labels } from "./labels.js";
import { Language, markLanguage } from "./language.js";
import init, { Browser, Engine } from "./page.js";
import { Store, locally } from "./store.js";
import { loadWhole } from "./whole.js";

/** The key in localStorage of what the engine asks to remember between starts. */
const MEMORY = "surefoot view 1";

/** What an address may ask of the cut-down module that the page starts on. */
const BOARD_KEYS = ["level", "seed", "start", "win", "lang"];

start().catch((error) => fail(`Surefoot could not start: ${causeOf(error)}.`));

// The module traps if memory runs out, and takes no further event.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) fail(labels.stopped);
});

/** @param {string} sentence */
function fail(sentence) {
  /** @type {HTMLDialogElement} */ (byId("sheet")).close();
  byId("game").hidden = true;
  byId("failure").textContent = sentence;
}

async function start() {
  const loaded = init();
  const store = new Store(loaded);
  await loaded;
  const { settings, unfinished } = await store.start();
  const { search } = location;
  const asksMore = [...new URLSearchParams(search).keys()].some((key) => !BOARD_KEYS.includes(key));
  if (settings || unfinished || asksMore || location.hash) await loadWhole();

  const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
  const unixMs = Date.now() - performance.now();
  let memory = new Float32Array();
  locally((storage) => (memory = Float32Array.from(JSON.parse(storage.getItem(MEMORY) ?? "[]"))));
  const engine = new Engine(search, settings, unfinished, entropy, unixMs, browser(), memory);
  const language = new Language(engine);
  await language.start();
  const game = new Game(engine, language);
  const host = new Host(game, store);
  game.start(host);
  listen(game);
  onArrival(
    (file) => host.open(file),
    (day, query) => game.reply((engine) => engine.daily(day, query)),
  );

  const leave = () => {
    game.act((engine) => engine.hide());
    store.flush();
    locally((storage) => storage.setItem(MEMORY, JSON.stringify([...engine.memory()])));
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());

  // Only now, so that the download of the rest never slows the start.
  setTimeout(keepForOffline);
}

function browser() {
  const { userAgent, maxTouchPoints } = navigator;
  const installed =
    Reflect.get(navigator, "standalone") || matchMedia("(display-mode: standalone)").matches;
  const shares = "share" in navigator;
  const found = new Browser(userAgent, maxTouchPoints > 0, installed, isSecureContext, shares);
  found.prefer(navigator.languages.join());
  return found;
}

async function keepForOffline() {
  // Plain HTTP has no service workers and a private window may refuse one; both play online.
  if (navigator.serviceWorker?.controller === null) await markLanguage().catch(() => undefined);
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  // An installed app is seldom reloaded, so it looks for a new version when it comes back.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => undefined);
  });
}
