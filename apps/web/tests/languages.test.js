/** @file The app in its players' languages. With SCREENSHOTS set to a folder, each screen is saved there. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { SCREENS, useApp } from "./support/browser.js";
import { TOURED, tour } from "./support/tour.js";

const visit = useApp();
const LANGUAGES = readdirSync(new URL("../../../crates/words/catalogue", import.meta.url));

/** Runs in the page: the words that are clipped, broken in two, or beyond their button or the screen. */
function misfits() {
  const within = document.querySelector("#sheet[open]") ?? document.querySelector("#game");
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const [found, range] = [[], document.createRange()];
  while (texts.nextNode()) {
    const [text, parent] = [texts.currentNode, texts.currentNode.parentElement];
    if (
      !parent.checkVisibility() ||
      parent.closest(".spoken, [data-label=boardActions], #field, .wide thead, .code, code")
    )
      continue;
    const holder = parent.closest("button, #title, #message, #sheet-title, #figures") ?? within;
    const room = holder.getBoundingClientRect();
    const mayScroll = holder === within || holder.id === "message";
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { left, right, bottom } = range.getBoundingClientRect();
      const isBroken = range.getClientRects().length > 1 && !/[\u2e80-\uffff]/.test(word);
      const isOutside = left < room.left - 1 || right > Math.min(room.right, innerWidth) + 1;
      if (isBroken || isOutside || (!mayScroll && bottom > room.bottom + 4)) found.push(word);
    }
  }
  return found;
}

for (const language of LANGUAGES) {
  test(`nothing is cut off on the smallest screen in ${language}`, async (t) => {
    const options = { locale: language };
    const player = await visit(t, { screen: "small", path: TOURED.query, options });
    assert.equal(await player.page.getAttribute("html", "lang"), language);
    const [faults, folder] = [[], process.env.SCREENSHOTS];
    await tour(player, async (name) => {
      faults.push(...(await player.page.evaluate(misfits)).map((word) => `${name}: ${word}`));
      if (folder) await player.page.screenshot({ path: `${folder}/${language}-${name}.png` });
    });
    assert.equal(faults.join(", "), "");
  });
}

test("the menu fits a phone's screen in every language", async (t) => {
  for (const locale of LANGUAGES) {
    const player = await visit(t, { options: { locale } });
    await player.page.click("#menu");
    for (const { viewport } of [SCREENS.phone, SCREENS.small]) {
      await player.page.setViewportSize(viewport);
      assert.deepEqual(await player.cutOff("#items button"), [], locale);
    }
    await player.page.close();
  }
});

test("no word bypasses the catalogue", async (t) => {
  const player = await visit(t, { path: `${TOURED.query}&lang=en-XA` });
  const plain = new Set();
  await tour(player, async () => {
    const words = await player.page.evaluate(() => {
      const all = [...document.querySelectorAll("#game *, #sheet *")];
      const worded = all.filter((it) => !it.closest(".code, kbd"));
      const own = (it) => [...it.childNodes].map((node) => node.nodeValue);
      return worded.flatMap((it) => [it.ariaLabel, it.ariaDescription, ...own(it)]).join(" ");
    });
    words.match(/(?<![\p{L}])[a-z]{3,}(?![\p{L}])/giu)?.forEach((word) => plain.add(word));
  });
  // The names of keys, and of languages in themselves.
  const meant = "Space Enter Esc Shift English Deutsch Brasil Pseudo".split(" ");
  assert.deepEqual(
    [...plain].filter((word) => !meant.includes(word)),
    [],
  );
});

test("a language is fetched when it is chosen, and then kept for offline play", async (t) => {
  const player = await visit(t, { options: { locale: "es-MX" } });
  const kept = async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).flatMap(({ url }) => url.match(/words-(.*)\.ftl/)?.[1] ?? []);
  };
  const expectKept = async (languages) => {
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    while ((await player.page.evaluate(kept)).length < languages.length) await player.settled();
    assert.deepEqual((await player.page.evaluate(kept)).sort(), languages);
  };
  await expectKept(["es"]);
  await player.page.click("#menu");
  await player.press("Ajustes", /Language/, /^Deutsch/);
  await player.page.locator("html[lang=de] #sheet-title", { hasText: "Sprache" }).waitFor();
  await expectKept(["de", "es"]);
  await player.page.context().setOffline(true);
  await player.reload();
  assert.equal(await player.page.getAttribute("html", "lang"), "de");
  assert.equal(await player.page.getAttribute("#menu", "aria-label"), "Menü");
});

/** Runs in the page: it is as if it closed before it could send the service worker anything. */
function sendNothing() {
  if (isSecureContext) ServiceWorker.prototype.postMessage = () => {};
}

/** @param {import("./support/player.js").Player} player */
async function startOffline(player) {
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.page.context().setOffline(true);
  await player.page.evaluate(() => localStorage.clear());
  await player.reload();
  return player.page.getAttribute("html", "lang");
}

test("an install has the words in use from its first moment", async (t) => {
  const player = await visit(t, { options: { locale: "ru" }, prepare: sendNothing });
  assert.equal(await startOffline(player), "ru");
});

test("an install that knows of no language has English", async (t) => {
  const player = await visit(t, { prepare: sendNothing });
  await player.page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).unregister();
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await player.page.goto(new URL("icon.svg", player.page.url()).href);
  await player.page.evaluate(() => navigator.serviceWorker.register("sw.js"));
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.page.context().setOffline(true);
  await player.page.goto(new URL(".", player.page.url()).href);
  await player.sees("Tap to open");
});
