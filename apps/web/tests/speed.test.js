/** @file Playing for time in a desktop browser. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { useApp } from "./support/browser.js";
import { deal, surefoot } from "./support/program.js";

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);

async function click(player, cell, button = "left") {
  const { middle } = await player.box(cell);
  await player.page.mouse.move(middle.x, middle.y, { steps: 4 });
  await player.page.mouse.down({ button });
  await player.page.mouse.up({ button });
}

async function winByMouse(player) {
  for (const cell of [board.first, ...board.safe])
    if ((await player.label(cell)) === "hidden") await click(player, cell);
  await player.sees("You won");
}

test("a game by mouse has a path, a trail in its replay, and an EVF file", async (t) => {
  const player = await visit(t, { screen: "desktop", path: board.query });
  await winByMouse(player);
  await player.press("Replay");
  await player.page.locator("#trail .left").first().waitFor();
  await player.page.keyboard.press("End");
  await player.press("Save");
  const file = await player.download("As EVF");
  const game = JSON.parse(surefoot(["review", file, "--json"]));
  assert.deepEqual([game.won, game.flagless, game.source.format], [true, true, "EVF"]);
  assert(game.path > 16 * game.left, `${game.path} px`);
});

test("the panel and the classic skin leave the board where it is", async (t) => {
  const player = await visit(t, { screen: "desktop", path: board.query });
  await player.press("Menu", "Settings", "Classic", "Speed play");
  await player.page.getByRole("switch", { name: "Show a panel" }).click();
  await player.page.getByRole("switch", { name: "Sounds" }).click();
  for (let page = 0; page < 3; page++) await player.page.keyboard.press("Escape");
  await player.settled();
  assert.equal(await player.page.locator(".segments svg:visible").count(), 6);
  assert.doesNotMatch(await player.text("#figures"), /3BV/);
  const before = await player.box([9, 9]);
  await winByMouse(player);
  await player.sees("Throughput");
  await player.settled();
  assert.deepEqual(await player.box([9, 9]), before);
  assert.deepEqual(await player.cutOff("#figures dd"), []);
});

test("keys act under the mouse, and the middle button restarts after a loss", async (t) => {
  const player = await visit(t, { screen: "desktop", path: board.query });
  await click(player, board.first);
  const { middle } = await player.box(board.mines[0]);
  await player.page.mouse.move(middle.x, middle.y);
  await player.page.keyboard.press("Space");
  await player.sees("You lost");
  await click(player, board.mines[0], "middle");
  await player.page.locator("[data-status=ready]").waitFor();
  await player.page.keyboard.press("4");
  await player.page.locator("[aria-colcount='8']").waitFor();
});
