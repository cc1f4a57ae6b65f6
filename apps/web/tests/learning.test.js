/** @file The coach, on the smallest screen: first steps, puzzles, the player's mistakes, insights. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { useApp } from "./support/browser.js";
import { GESTURE_MS } from "./support/player.js";
import { deal } from "./support/program.js";

/** @typedef {import("./support/player.js").Player} Player */
/** @typedef {import("./support/program.js").Cell} Cell */

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);

/** Runs in the page, so that the puzzles are the same each time. */
function withoutChance() {
  crypto.getRandomValues = (zeros) => zeros;
}

/** @type {(t: import("node:test").TestContext, path?: string) => Promise<Player>} */
const learner = (t, path) => visit(t, { screen: "small", path, prepare: withoutChance });

/** The hidden cells that counting proves safe, and the others. @param {Player} player */
async function count(player) {
  const shut = await player.cellsLabelled(/^(hidden|flagged)/);
  const labels = await player.labels();
  const at = (/** @type {Cell} */ [row, col]) => String(labels[row - 1][col - 1]);
  const mines = new Set(shut.filter((cell) => at(cell).startsWith("flagged")));
  const numbers = (await player.cellsLabelled(/^\d/)).map(([row, col]) => ({
    needs: parseInt(at([row, col])),
    around: shut.filter(([r, c]) => Math.hypot(r - row, c - col) < 1.5),
  }));
  for (const { needs, around } of numbers)
    if (around.length === needs) around.forEach((cell) => mines.add(cell));
  const safe = numbers
    .filter(({ needs, around }) => around.filter((cell) => mines.has(cell)).length === needs)
    .flatMap(({ around }) => around.filter((cell) => !mines.has(cell)));
  return { safe, others: shut.filter((cell) => !safe.includes(cell) && at(cell) === "hidden") };
}

/**
 * Asserts that the whole lesson shows once these words do, and gives where its board is.
 * @param {Player} player
 * @param {string | RegExp} words
 */
async function placeAt(player, words) {
  await player.sees(words);
  await player.settled();
  assert.deepEqual(await player.cutOff("#offers button, #message, #title"), [], `${words}`);
  assert.equal(await player.page.locator(".bar:visible").count(), 0, `${words} pans`);
  return player.box("#board");
}

test("a newcomer takes the first steps by touch", async (t) => {
  const player = await visit(t, { screen: "small", cutDown: true, frozen: true });
  assert.deepEqual(await player.cutOff("#dock button"), []);
  await player.press("New here");
  await player.wait(400);
  const place = await player.box("#board");
  for (const [words, cell, ms] of /** @type {[string, Cell, number][]} */ ([
    ["Tap the marked cell", [5, 6], 0],
    ["Not that yet", [1, 1], 0],
    ["Hold that cell to flag it", [3, 3], GESTURE_MS],
    ["its other hidden cell is safe", [3, 4], 0],
    ["That is a chord", [3, 4], 0],
  ])) {
    await player.sees(words);
    assert.deepEqual(await player.box("#board"), place, words);
    await player.tap(cell, ms);
    await player.wait(600);
  }
  await player.sees("by yourself");
  const mines = ["1,5", "3,3", "5,1", "5,5"];
  const hidden = await player.cellsLabelled(/^hidden/);
  await player.activate(...hidden.filter((cell) => !mines.includes(`${cell}`)));
  await player.sees("You cleared it");
  await player.press("Play");
  assert.match(await player.text("#title"), /^Pocket/);
  assert(await player.page.isHidden("text=New here"));
});

test("a topic refutes and accepts on a still board, and progress is kept and moved", async (t) => {
  const player = await learner(t);
  await player.press("Menu", "Learn");
  await player.press("Counting");
  const places = [await placeAt(player, "both are mines")];
  await player.press("Show me");
  places.push(await placeAt(player, /touches/));
  await player.press("Try one");
  places.push(await placeAt(player, "certainly safe"));
  const { safe, others } = await count(player);
  await player.activate(others[0]);
  places.push(await placeAt(player, /^No: /));
  assert.match(String(await player.label(others[0])), /mine/);
  await player.press("Try again");
  await player.activate(safe[0]);
  places.push(await placeAt(player, "Right."));
  for (const place of places) assert.deepEqual(place, places[0]);
  await player.press("Next");
  await player.sees("certainly safe");
  await player.activate((await count(player)).safe[0]);
  await player.sees(/1 of your last\s2/);

  await player.page.goBack();
  await player.sees(/1 of\s2 right/);
  await player.page.goBack();
  await player.press("Menu", "Records");
  const backup = readFileSync(await player.download("Export"));
  await player.reload();
  await player.press("Menu", "Learn");
  await player.sees(/1 of\s2 right/);

  const other = await learner(t);
  await other.press("Menu", "Records");
  for (let times = 0; times < 2; times++) {
    await other.pick("Import", { backup });
    await other.sees(/Imported/);
    await other.press("Back", "Learn");
    await other.sees(/1 of\s2 right/);
    await other.press("Back", "Records");
  }
});

test("every topic's example fits", async (t) => {
  const player = await learner(t);
  await player.press("Menu", "Learn");
  const topics = player.page.locator("#items h3 ~ button");
  assert.equal(await topics.count(), 11);
  const places = [];
  for (let nth = 0; nth < 11; nth++) {
    await topics.nth(nth).click();
    await player.page.locator("#message.hint").waitFor();
    places.push(await placeAt(player, /./));
    await player.press("Close");
  }
  for (const place of places) assert.deepEqual(place, places[0]);
});

test("a loss is due as a puzzle, is practised, and shows in the insights", async (t) => {
  const player = await learner(t, board.query);
  await player.activate(board.first, board.mines[0]);
  await player.sees("provably a mine");
  await player.press("Menu");
  await player.sees("1 due");
  await player.press("Back", "Practise this");
  await placeAt(player, "you opened a certain mine");
  await player.activate((await count(player)).safe[0]);
  await placeAt(player, "come back tomorrow");
  await player.page.goBack();
  await player.sees("You lost");

  await player.press("Menu", "Records", "Insights");
  await player.sees("Why games are lost");
  await player.sees("A blunder");
});
