/** @file The installed app: no network, a sub-path, a new version, and its size. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { PATIENCE_MS, SCREENS, launchOptions, useApp } from "./support/browser.js";
import { Player } from "./support/player.js";
import { newFolder, serve, surefoot } from "./support/program.js";

const KB = 1000;

const visit = useApp();

/**
 * A browser that keeps its data in `profile`, as a phone's does.
 * @param {import("node:test").TestContext} t
 * @param {string} profile
 */
async function launch(t, profile) {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions(),
    ...SCREENS.phone,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  t.after(() => context.close());
  return context;
}

/** @param {Player} player */
const installed = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);

/** A new export of the app. */
function exported() {
  const folder = newFolder();
  surefoot(["phone", "--export", folder]);
  return folder;
}

/**
 * Hosts a folder under a sub-path, as a plain static host does, and gives its address.
 * @param {import("node:test").TestContext} t
 * @param {string} folder
 */
async function host(t, folder) {
  /** @type {Record<string, string>} */
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
  const server = createServer((request, response) => {
    const name = request.url?.replace(/^\/games\/mines\/|\?.*/g, "") || "index.html";
    if (!readdirSync(folder).includes(name)) return response.writeHead(404).end();
    const type = types[extname(name)] ?? "application/octet-stream";
    return response.writeHead(200, { "Content-Type": type }).end(readFileSync(join(folder, name)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://127.0.0.1:${port}/games/mines/`;
}

test("after one visit it is installable, and plays and hints with no server", async (t) => {
  const [profile, server] = [newFolder(), await serve()];
  t.after(server.stop);
  const online = await launch(t, profile);
  const visitor = await Player.open(online, server.url);
  await installed(visitor);
  const devtools = await online.newCDPSession(visitor.page);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await online.close();
  await server.stop();

  const player = await Player.open(await launch(t, profile), `${server.url}?level=beginner&seed=3`);
  await player.activate([5, 5]);
  await player.reload();
  await player.press("Resume", "Hint", "Why");
});

test("an export runs under a sub-path, and a new version waits for a reload", async (t) => {
  const folder = exported();
  const url = await host(t, folder);
  const player = await Player.open(await launch(t, newFolder()), `${url}?level=beginner&seed=3`);
  await installed(player);
  await player.activate([5, 5]);
  const before = await player.labels();

  const worker = join(folder, "sw.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/(?<!whole-)[0-9a-f]{24}/, "next"));
  appendFileSync(join(folder, "main.js"), 'document.title = "Next";');
  await player.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const next =
      (await navigator.serviceWorker.ready).installing ??
      Reflect.get(Object(registration), "waiting");
    while (next.state !== "installed")
      await new Promise((changed) => (next.onstatechange = changed));
  });
  await player.press("Hint", "Why");
  assert.equal(await player.page.title(), "Surefoot");

  await player.reload();
  assert.equal(await player.page.title(), "Next");
  await player.press("Resume");
  assert.deepEqual(await player.labels(), before);
  await player.page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === "activated",
  );
  assert.deepEqual(await player.page.evaluate(() => caches.keys()), [`surefoot ${url} next`]);
});

test("what loads before the first move is under 250 kB with gzip", async (t) => {
  // Russian has the longest catalogue.
  const options = { serviceWorkers: "block", locale: "ru" };
  const player = await visit(t, { cutDown: true, options });
  const urls = await player.page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) =>
      performance.getEntriesByType(type).map(({ name }) => name),
    ),
  );
  assert(urls.some((url) => url.endsWith(".wasm")));
  // Browsers take Brotli from localhost, but not from a computer on the network.
  let bytes = 0;
  for (const url of new Set(urls)) {
    const request = get(url, { headers: { "Accept-Encoding": "gzip" } });
    for await (const chunk of (await once(request, "response"))[0]) bytes += chunk.length;
  }
  t.diagnostic(`${bytes} bytes to play`);
  assert(bytes < 250 * KB, `${bytes} bytes`);
});
