/** @file Starts the app, and follows the page's life: links, the background, new versions. */

import { listen } from "./controls.js";
import { byId, causeOf } from "./dom.js";
import { Game } from "./game.js";
import { Host } from "./host.js";
import init, { Session } from "./page.js";
import { Store } from "./store.js";

start().catch((error) => fail(`Surefoot could not start: ${causeOf(error)}.`));

// The module traps if memory runs out, and takes no further event.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError)
    fail("Surefoot has stopped. Reload the page to go on from the last save.");
});

/** @param {string} sentence */
function fail(sentence) {
  /** @type {HTMLDialogElement} */ (byId("sheet")).close();
  byId("game").hidden = true;
  byId("failure").textContent = sentence;
}

async function start() {
  const store = new Store();
  await init();
  const { settings, unfinished } = await store.start();

  const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
  const unixMs = Date.now() - performance.now();
  const session = new Session(location.search, settings, unfinished, entropy, unixMs);
  const game = new Game(session);
  game.start(new Host(game, store));
  listen(game);

  followLink(game);
  addEventListener("hashchange", () => followLink(game));

  const leave = () => {
    game.act((session) => session.hide());
    store.flush();
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());

  // Only now, so that the download of the rest never slows the start.
  setTimeout(keepForOffline);
}

/**
 * Opens the game code in the address, and clears the address so that a reload resumes the game
 * rather than starting it over.
 * @param {Game} game
 */
function followLink(game) {
  const { hash, search, pathname } = location;
  if (hash || search) history.replaceState(null, "", pathname);
  if (hash) game.act((session) => session.opened(new TextEncoder().encode(hash.slice(1))));
}

async function keepForOffline() {
  // Plain HTTP has no service workers and a private window may refuse one; both play online.
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  // An installed app is seldom reloaded, so it looks for a new version when it comes back.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => undefined);
  });
}
