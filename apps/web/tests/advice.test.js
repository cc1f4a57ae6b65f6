/** @file Hints, proofs and verdicts say what the board shows, and the board shows what they say. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { SCREENS, useApp } from "./support/browser.js";
import { deal } from "./support/program.js";

/** @typedef {import("./support/player.js").Player} Player */
/** @typedef {import("./support/program.js").Cell} Cell */

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);

/** The cells that a message names one by one. @param {string} message */
const named = (message) =>
  [...message.matchAll(/row\s(\d+), column\s(\d+)/g)].map(
    ([, row, col]) => /** @type {Cell} */ ([Number(row), Number(col)]),
  );

/** Presses a button, and gives the words that follow. @param {Player} player @param {string} button */
async function ask(player, button) {
  await player.press(button);
  return player.text("#message.hint");
}

/** A wide board whose only proofs compare two 1s of one row. @param {Player} player */
async function openRowOfOnes(player) {
  const layout = ["*..*..*..*..*..*", ".".repeat(16), ".".repeat(16)].join("\n");
  await player.press("Menu", "Open a game");
  await player.pick("Open a file", { layout });
  await player.page.locator("[aria-colcount='16']").waitFor();
  await player.activate([3, 8]);
}

test("on a turned board, corners and sides are named as they are drawn", async (t) => {
  const player = await visit(t, { path: "?level=expert&start=safe&seed=2" });
  for (const key of ["Home", "PageUp", "Space"]) await player.page.keyboard.press(key);
  assert.match(await ask(player, "Hint"), /Look at the bottom left/);
  assert.match(await ask(player, "Why"), /row\s1, column\s30/);
  await player.page.setViewportSize(SCREENS.landscape.viewport);
  await player.press("Close", "Hint");
  await player.sees("Look at the top right");

  await openRowOfOnes(player);
  await player.press("Hint", "Why", "Next");
  await player.sees(/the (left|right)\s1/);
  await player.page.setViewportSize(SCREENS.phone.viewport);
  await player.sees(/the (upper|lower)\s1/);
});

test("a hint begins with flags that break a number, and calls none of them safe", async (t) => {
  const player = await visit(t, { path: board.query });
  await player.activate(board.first);
  const hidden = await player.cellsLabelled(/^hidden/);
  const around = (await player.cellsLabelled(/^1$/))
    .map(([row, col]) => hidden.filter(([r, c]) => Math.hypot(r - row, c - col) < 1.5))
    .find((cells) => cells.length >= 3);
  assert(around);
  await player.press("Flag");
  await player.activate(...around);
  assert.match(await ask(player, "Hint"), /One of your flags is wrong/);
  await player.press("Close", "Odds");
  await player.page.getByRole("gridcell", { name: "flagged, wrongly" }).first().waitFor();
  assert.deepEqual(await player.cellsLabelled(/^flagged, proved safe/), []);
});

test("before the first tap, the odds give no cell a risk", async (t) => {
  const player = await visit(t, { path: board.query });
  await player.press("Odds");
  await player.page.getByRole("gridcell", { name: "proved safe" }).first().waitFor();
  assert.deepEqual(await player.cellsLabelled(/%/), []);
});

test("a proof draws the cells that its numbers share", async (t) => {
  const player = await visit(t, { screen: "desktop" });
  await openRowOfOnes(player);
  await player.press("Hint", "Why");
  const shared = await player.cellsLabelled(/shared by the clues/);
  assert.equal(shared.length, 2);
  const picture = (/** @type {Cell} */ cell) =>
    player.cell(cell).evaluate((it) => getComputedStyle(it).backgroundImage);
  assert.notEqual(await picture(shared[0]), await picture([1, 8]));
});

test("a loss marks the safe cell that it names, and can be undone", async (t) => {
  const player = await visit(t, { path: board.query });
  const guess = board.mines.find(([row, col]) => row > 6 && col < 3);
  assert(guess);
  await player.activate(board.first, guess);
  await player.sees("was provably safe");
  const [safe] = named(await player.text("#message"));
  assert.match(String(await player.label(safe)), /proved safe/);
  await player.press("Undo");
  assert.equal(await player.label(guess), "hidden");
});

test("the proof of a lost 50/50 says why a safe cell did not matter", async (t) => {
  const mini = deal("mini", 5, [3, 4]);
  const player = await visit(t, { path: mini.query });
  const left = ["1,1", "2,1", "2,6", "5,6"];
  await player.activate(mini.first, ...mini.safe.filter((it) => !left.includes(`${it}`)), [1, 6]);
  await player.sees("Just bad luck");
  await player.press("Show why");
  await player.sees("it is a 50/50");
  await player.press(/^Next$/);
  await player.sees("Nothing is lost by taking it first");
});

test("in a replay the bot stays out, and a proof's Close keeps the replay", async (t) => {
  const player = await visit(t, { path: board.query });
  await player.activate(board.first, board.mines[0]);
  await player.press("New game");
  await player.activate([5, 5]);
  await player.press("Menu", "History");
  await player.page.locator("tr[data-command]", { hasText: "Lost" }).click();
  await player.page.getByRole("slider").waitFor();
  await player.page.keyboard.press("b");
  await player.sees("The bot plays games, not replays");
  await player.press("Show why", "Close");
  assert(await player.page.isVisible("#timeline"));
  await player.press("Close");
  await player.sees("Paused");
  assert.equal(await player.text("#title"), "Beginner");
});

test("a verdict whose worker did not load is asked for again", async (t) => {
  const prepare = () => {
    const load = fetch;
    window.fetch = (...what) =>
      `${what[0]}`.includes("worker") && !sessionStorage.online ? Promise.reject() : load(...what);
  };
  const player = await visit(t, { path: board.query, prepare });
  await player.activate(board.first, board.mines[0]);
  await player.sees("could not be loaded");
  await player.page.evaluate(() => (sessionStorage.online = "yes"));
  await player.sees(/provably/);
});

test("a slow deal outlasts a pause", async (t) => {
  const prepare = () => {
    const load = fetch;
    const arrived = new Promise((resolve) => addEventListener("arrive", resolve));
    window.fetch = (...what) =>
      `${what[0]}`.includes("worker") ? arrived.then(() => load(...what)) : load(...what);
  };
  const player = await visit(t, { path: "?level=beginner", prepare });
  await player.press("Menu", /no.guess/i, "Back");
  assert.match(await player.text("#title"), /no-guess/);
  await player.activate(board.first);
  await player.background();
  await player.sees("will wait paused");
  await player.page.evaluate(() => dispatchEvent(new Event("arrive")));
  await player.press("Resume");
  assert.equal(await player.label(board.first), "blank");
});

test("a whole Expert game: a hint, a loss, its proof, a retry, a win and the replay", async (t) => {
  const expert = deal("expert", 2, [8, 15]);
  const player = await visit(t, { screen: "desktop", path: expert.query });
  await player.activate(expert.first);
  await player.press("Hint", "Why", "The move", "Play it");
  await player.activate([5, 17]);
  await player.sees(/You lost. Easy to miss/);
  assert.match(await ask(player, "Show why"), /is a mine/);
  await player.press("Retry");
  await player.sees("from just before the mistake");
  await player.activate(...expert.safe);
  await player.sees("You won");
  await player.press("Replay");
  await player.page.getByRole("slider").fill("1");
  assert((await player.cellsLabelled(/^hidden/)).length > 300);
  await player.page.getByRole("slider").press("End");
  await player.sees("You won");
});
