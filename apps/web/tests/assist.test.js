/** @file What the worker does: hints, odds, no-guess boards, verdicts and the bot. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { useApp } from "./support/browser.js";
import { deal, surefoot } from "./support/program.js";

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);

test("a hint says where, why and what, and its move is sound", async (t) => {
  const player = await visit(t, { path: board.query });
  await player.activate(board.first);
  const before = await player.labels();
  await player.press("Hint");
  await player.page.getByRole("gridcell", { name: "clue" }).first().waitFor();
  await player.press("Why", "The move", "Play it");
  assert.notDeepEqual(await player.labels(), before);
  assert.notEqual(await player.face(), "sad");
});

test("the odds agree with the mines", async (t) => {
  const player = await visit(t, { path: board.query });
  await player.activate(board.first);
  await player.press("Odds");
  await player.sees("other cells 17%");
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

for (const grade of ["", "Hard"]) {
  const flags = grade ? ["--no-guess", "--grade", "hard"] : [];
  test(`the command line deals the same ${grade && "no-guess "}board, and its bot plays alike`, async (t) => {
    const args = ["12", "12", "32", "--seed", "4", ...flags];
    const player = await visit(t, { screen: "desktop", frozen: true });
    if (grade) await player.press("Menu", "Settings", grade, "Back", "Back");
    await player.custom({ Rows: "12", Columns: "12", Mines: "32", Seed: "4" });
    const said = await player.page.evaluateHandle(() => {
      /** @type {Set<string>} */
      const reasons = new Set();
      new MutationObserver(() => {
        const reason = document.querySelector("#message.hint")?.textContent?.replace(/\s/g, " ");
        if (reason && /row \d|mines/.test(reason)) reasons.add(reason);
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
      return reasons;
    });
    await player.page.keyboard.press("b");
    while (!/happy|sad/.test(String(await player.face()))) await player.wait(3000);

    const reasons = await said.evaluate((reasons) => [...reasons]);
    const printed = surefoot([...args, "--brief"], { input: "bot\n".repeat(144) });
    const places = reasons.map((reason) => printed.indexOf(reason));
    assert(reasons.length > 20 && !places.includes(-1), reasons[places.indexOf(-1)]);
    assert.deepEqual(
      places,
      [...places].sort((a, b) => a - b),
    );
    assert.equal(
      reasons.slice(1).some((reason) => /%/.test(reason)),
      !grade,
      "it guesses",
    );
    assert.match(printed, (await player.face()) === "happy" ? /^You won/m : /^You lost/m);
  });
}

test("a hint numbers the rows and the columns, as the board lies", async (t) => {
  const player = await visit(t, { path: "?level=expert&seed=1" });
  await player.activate([9, 16]);
  assert(await player.page.isHidden("#ruler-across"));
  await player.press("Hint");
  await player.page.locator("#message.hint").waitFor();
  const { middle } = await player.box([10, 17]);
  const row = await player.box("#ruler-across >> text=row 10");
  const col = await player.box("#ruler-down >> text=col 17");
  assert(Math.hypot(row.middle.x - middle.x, col.middle.y - middle.y) <= 1.5);
});

test("a slow deal shows progress, and cancelling ends its worker", async (t) => {
  const player = await visit(t, { frozen: true });
  await player.press("Menu", /no.guess/i, "Back");
  await player.custom({ Rows: "2000", Columns: "2000", Mines: "20%" });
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
