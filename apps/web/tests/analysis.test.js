/** @file The analysis board: editing, pasting, pictures, and the way back. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";

import { SCREENS, useApp } from "./support/browser.js";
import { deal } from "./support/program.js";

/** @typedef {import("./support/player.js").Player} Player */

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const LINK = "#SP1-2x3-2-HHH121";

/** What each cell shows, without what is said of it. @param {Player} player */
const shown = async (player) =>
  (await player.labels()).map((row) => row.map((label) => label?.split(",")[0]));

/** A picture of the app's own board, and what it shows. @param {import("node:test").TestContext} t */
async function screenshot(t) {
  const player = await visit(t, { path: board.query });
  await player.activate(board.first);
  await player.page.locator("#preloaded div").nth(6).waitFor({ state: "attached" });
  return { picture: await player.page.screenshot(), cells: await shown(player) };
}

test("brushes set cells, Why proves one, and the board outlasts a reload", async (t) => {
  const player = await visit(t, { screen: "small", path: "?level=mini&analyse" });
  assert.equal(await player.page.locator("#face:visible, #mode:visible").count(), 0);
  await player.press(/^0$/);
  await player.tap([1, 1]);
  await player.page.getByRole("gridcell", { name: "proved safe" }).first().waitFor();
  await player.press(/^Flag$/);
  await player.tap([5, 7]);
  await player.press("Why");
  await player.tap([1, 2]);
  await player.sees("touches no mine");
  await player.press("Close", "Menu", "History");
  await player.sees("No games yet");

  await player.reload();
  const cells = await shown(player);
  assert.deepEqual([cells[0][0], cells[4][6]], ["blank", "flagged"]);
  assert.match(await player.text("#title"), /^Analysis/);
});

test("a link opens its position, which is copied, pasted and played", async (t) => {
  const player = await visit(t, { path: LINK, cutDown: true, options: CLIPBOARD });
  await player.page.getByRole("gridcell", { name: "proved safe" }).waitFor();
  const cells = await shown(player);
  await player.press("Board", "Copy the");
  assert.equal(`#${await player.page.evaluate(() => navigator.clipboard.readText())}`, LINK);
  await player.press("Copy as text", "Clear the cells");
  assert.notDeepEqual(await shown(player), cells);
  await player.page.keyboard.press("Control+v");
  await player.page.getByRole("gridcell", { name: "proved safe" }).waitFor();
  assert.deepEqual(await shown(player), cells);

  await player.press("Play");
  await player.sees("drawn at random");
  await player.activate([1, 2]);
  await player.sees("You won");
});

test("Back closes the board with its proof, and then the replay under it", async (t) => {
  const player = await visit(t, { path: "?level=expert&seed=2" });
  const { page } = player;
  await player.activate([8, 15], [7, 17]);
  await player.press("Show why", "Menu", "Analyse", "This position", "Best move");
  await page.locator("#message.hint").waitFor();
  assert(await page.isHidden(".turned"));
  await page.waitForFunction(() => history.state === 2);
  await page.goBack();
  await page.locator("#timeline").waitFor();
  await page.goBack();
  await page.locator("#timeline").waitFor({ state: "detached" });
  assert.equal(await player.face(), "sad");
});

test("a screenshot is picked, pasted, dropped or shared, and read offline", async (t) => {
  const { picture, cells } = await screenshot(t);
  const player = await visit(t, { options: CLIPBOARD });
  const { page } = player;
  const fetched = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  assert(!fetched.some((name) => name.includes("picture")));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  const expectRead = async () => {
    await page.getByRole("heading", { name: "Analysis: 9x9" }).waitFor();
    assert.deepEqual(await shown(player), cells);
    await player.press("Close");
  };
  const file = await page.evaluateHandle(
    (bytes) => new File([Uint8Array.from(bytes)], "shot", { type: "image/png" }),
    [...picture],
  );

  await player.press("Menu", "Analyse");
  await player.pick("Picture or file", { "shot.png": picture });
  await expectRead();

  await file.evaluate((it) => navigator.clipboard.write([new ClipboardItem({ [it.type]: it })]));
  await player.press("Menu", "Analyse", "Paste");
  await expectRead();
  await page.keyboard.press("Control+v");
  await expectRead();

  await file.evaluate((it) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(it);
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expectRead();

  await file.evaluate(async (it) => {
    const body = new FormData();
    body.set("file", it);
    await fetch("share", { method: "POST", body, redirect: "manual" });
  });
  await page.goto(new URL("?shared", page.url()).href);
  await expectRead();
});

test("a picture that is empty, cut, enormous or of no board is refused", async (t) => {
  const { picture } = await screenshot(t);
  const enormous = Buffer.from(picture);
  for (const at of [16, 20]) enormous.writeUInt32BE(9000, at);
  enormous.writeUInt32BE(crc32(enormous.subarray(12, 29)), 29);
  const player = await visit(t);
  const blank = await player.page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } });
  await player.press("Menu", "Analyse");
  for (const [content, words] of /** @type {const} */ ([
    ["", "damaged or cut short"],
    [enormous, "the most is 50 megapixels"],
    [picture.subarray(0, picture.length / 2), "damaged or cut short"],
    [blank, "No Minesweeper board"],
  ])) {
    await player.pick("Picture or file", { "shot.png": content });
    await player.sees(words);
  }
});

test("an unclear cell is shown beside the question, which fits every screen", async (t) => {
  const source = await visit(t, { path: board.query });
  await source.activate(board.first);
  await source.cell([5, 2]).evaluate((cell) => {
    cell.style.background = "conic-gradient(red, white, blue, white, green, black, red)";
  });
  await source.page.locator("#preloaded div").nth(6).waitFor({ state: "attached" });
  const player = await visit(t);
  await player.press("Menu", "Analyse");
  await player.pick("Picture or file", { "shot.png": await source.page.screenshot() });
  await player.sees("The picture is unclear");
  const colours = await player.page.locator("#excerpt canvas").evaluate((it) => {
    const pixels = /** @type {HTMLCanvasElement} */ (it)
      .getContext("2d")
      ?.getImageData(0, 0, 96, 96);
    return new Set(new Uint32Array(pixels?.data.buffer ?? [])).size;
  });
  assert(colours > 100);

  for (const { viewport } of Object.values(SCREENS)) {
    await player.page.setViewportSize(viewport);
    assert.deepEqual(
      await player.cutOff("#brushes button, #offers button, #excerpt, #message"),
      [],
    );
    assert((await player.box("#field")).height >= 240);
  }
  assert.match(String(await player.label([5, 2])), /unclear/);
  await player.press(/^2$/);
  await player.activate([5, 2]);
  assert.equal(await player.label([5, 2]), "2");
});
