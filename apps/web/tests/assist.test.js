/** @file What the worker does: hints, odds, no-guess boards, verdicts and the bot. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { useApp } from "./support/browser.js";
import { deal } from "./support/program.js";

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);

test("a hint says where, why and what, and its move is sound", async (t) => {
  const player = await visit(t, { path: board.query });
  await player.activate(board.first);
  const before = await player.labels();
  await player.press("Hint");
  await player.page.getByRole("gridcell", { name: "clue" }).first().waitFor();
  await player.press("Why", "Show the move", "Play it");
  assert.notDeepEqual(await player.labels(), before);
  assert.notEqual(await player.face(), "sad");
});

test("the odds are written on the cells, and agree with the mines", async (t) => {
  const player = await visit(t, { path: board.query });
  await player.activate(board.first);
  await player.press("Odds");
  await player.page
    .getByRole("gridcell")
    .getByText(/^\d\d?%$/)
    .first()
    .waitFor();
  const labels = await player.labels();
  assert(labels.flat().some((label) => label?.includes("proved")));
  assert(board.mines.every(([row, col]) => !labels[row - 1][col - 1]?.includes("proved safe")));
  assert(board.safe.every(([row, col]) => !labels[row - 1][col - 1]?.includes("proved a mine")));
});

test("the bot clears a no-guess board", async (t) => {
  const player = await visit(t, { path: "?level=mini", frozen: true });
  await player.press("Menu", /no.guess/i, "Watch the bot");
  while ((await player.face()) !== "happy") {
    assert.notEqual(await player.face(), "sad");
    await player.wait(1000);
  }
  assert.match(await player.text("#title"), /no-guess/);
});

test("a slow deal shows progress, and cancelling ends its worker", async (t) => {
  const player = await visit(t, { frozen: true });
  await player.press("Menu", /no.guess/i, "Custom");
  const form = { Rows: "2000", Columns: "2000", Mines: "20%" };
  for (const [name, value] of Object.entries(form)) await player.page.getByLabel(name).fill(value);
  await player.page.keyboard.press("Enter");
  await player.activate([1000, 1000]);
  await player.wait(160);
  await player.page.getByRole("progressbar").waitFor();

  const worker = player.page.workers()[0] ?? (await player.page.waitForEvent("worker"));
  await Promise.all([new Promise((ended) => worker.on("close", ended)), player.press("Cancel")]);
  assert.equal(await player.label([1000, 1000]), "hidden");

  await player.press("Menu", "Beginner");
  await player.activate([5, 5]);
  await player.page.getByRole("gridcell", { name: "blank" }).first().waitFor();
});

test("a loss gets its figures, and the viewer scrubs through it", async (t) => {
  const player = await visit(t, { path: board.query });
  await player.activate(board.first, board.mines[0]);
  await player.sees("3BV");
  await player.press("Replay");
  const slider = player.page.getByRole("slider");
  await slider.fill("1");
  assert.match(String(await player.label(board.mines[0])), /^hidden/);
  assert.match(String(await player.label(board.first)), /^blank/);
  await player.press("Next step");
  assert.match(String(await player.label(board.mines[0])), /^exploded/);
  assert.equal(await slider.inputValue(), "2");
});
