/** @file Chromium, and the app in it. */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";

import { chromium } from "playwright-core";

import { Player } from "./player.js";
import { serve } from "./program.js";

/** How long anything may take before it counts as a hang, even on a loaded machine. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

export const SCREENS = {
  small: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  landscape: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 }, hasTouch: true },
};

/** How to launch the Chromium that the variable CHROMIUM names, or the first on PATH. */
export function launchOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? found;
  assert(executablePath, "these tests need chromium on PATH, or its path in CHROMIUM");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"], timeout: PATIENCE_MS };
}

/**
 * @typedef {object} Visit
 * @property {keyof typeof SCREENS} [screen]
 * @property {string} [path] A query or a fragment.
 * @property {boolean} [frozen] Time passes only when the test says, so load cannot turn a tap into a hold.
 * @property {boolean} [cutDown] Starts on the cut-down module, as a first visit does. Else no press has to wait.
 * @property {() => void} [prepare] Runs in the page before the app does.
 * @property {import("playwright-core").BrowserContextOptions} [options]
 */

/**
 * Gives a file of tests a server and a browser. What it returns opens the app as a new visitor,
 * and fails the test if the page reports an error or asks another origin for anything.
 */
export function useApp() {
  /** @type {import("playwright-core").Browser} */
  let browser;
  /** @type {Awaited<ReturnType<typeof serve>>} */
  let server;
  before(async () => {
    server = await serve();
    browser = await chromium.launch(launchOptions());
  });
  after(() => Promise.all([browser?.close(), server?.stop()]));

  /** @type {(t: import("node:test").TestContext, visit?: Visit) => Promise<Player>} */
  return async (t, { screen = "phone", path = "", frozen, cutDown, prepare, options } = {}) => {
    const context = await browser.newContext({
      ...SCREENS[screen],
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("console", (line) => {
      // The browser guesses at an icon when a test leaves the app for a bare file.
      const ours = !line.location().url.endsWith("favicon.ico");
      if (ours && line.type() === "error") faults.push(line.text());
    });
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(server.url))
        faults.push(request.url());
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (prepare) await context.addInitScript(prepare);
    if (frozen) {
      await context.clock.install({ time: 0 });
      await context.clock.pauseAt(10 * PATIENCE_MS);
    }
    const url = new URL(server.url + path);
    // A start waits for the whole module if its address has a key that it does not know.
    if (!cutDown) url.search += "&whole";
    return Player.open(context, url.href);
  };
}
