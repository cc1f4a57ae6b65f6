/** @file The game under a finger, on every size of screen. */

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { SCREENS, useApp } from "./support/browser.js";
import { GESTURE_MS } from "./support/player.js";
import { deal } from "./support/program.js";

const visit = useApp();
const pocket = deal("pocket", 7, [3, 3]);

for (const screen of /** @type {const} */ (["small", "phone", "desktop"])) {
  describe(`on the ${screen} screen`, () => {
    const { width, height } = SCREENS[screen].viewport;

    test("it opens on a whole pocket board of 36 px cells, centred under the face", async (t) => {
      const player = await visit(t, { screen });
      assert.match(await player.text("#title"), /^Pocket/);
      const cells = await player.labels();
      assert(
        cells.length >= 7 && cells.length <= 10 && cells[0].length >= 6 && cells[0].length <= 8,
      );
      assert(cells.flat().every((label) => label === "hidden"));
      assert.equal(await player.text("#counter"), "?");

      const [board, face] = [await player.box("#board"), await player.box("#face")];
      assert.deepEqual([board.width, board.height], [36 * cells[0].length, 36 * cells.length]);
      assert(Math.abs(board.middle.x - width / 2) <= 1 && Math.abs(face.middle.x - width / 2) <= 1);
      assert(Math.abs(board.middle.y - height / 2) <= height / 16);
      assert(face.y + face.height <= board.y);

      await player.press("How to play");
      await player.sees("Open every cell");
    });

    test("taps open, double taps and holds flag, and the last flag wins", async (t) => {
      const player = await visit(t, { screen, path: pocket.query, frozen: true });
      await player.tap(pocket.first);
      await player.wait(240);
      assert.equal(await player.label(pocket.first), "hidden", "a tap waits for its double");
      await player.wait(20);
      assert.equal(await player.label(pocket.first), "blank");
      assert.equal(await player.face(), "wink");
      await player.wait();
      assert.equal(await player.face(), "smile");

      const opened = await player.labels();
      for (const [row, col] of pocket.safe) {
        if (opened[row - 1][col - 1] === "hidden") await player.tap([row, col]);
      }
      await player.wait();
      await player.sees(/Flag the last/);

      for (const [index, mine] of pocket.mines.entries()) {
        if (index % 2) await player.tap(mine);
        await player.tap(mine, index % 2 ? 0 : GESTURE_MS);
      }
      assert.equal(await player.face(), "happy");
      const words = pocket.rows.map((row) =>
        row.map((it) => ({ X: "flagged", 0: "blank" })[it] ?? it),
      );
      assert.deepEqual(await player.labels(), words, "the command line deals the same board");
      await player.sees(/^You won/);
    });

    test("a mine loses, and the face starts anew", async (t) => {
      const player = await visit(t, { screen, path: pocket.query, frozen: true });
      for (const cell of [pocket.first, pocket.mines[0]]) {
        await player.tap(cell);
        await player.wait();
      }
      assert.equal(await player.face(), "sad");
      assert.equal(await player.label(pocket.mines[0]), "exploded mine");
      assert.equal(await player.label(pocket.mines[1]), "mine");
      await player.page.tap("#face");
      assert((await player.labels()).flat().every((label) => label === "hidden"));
    });

    test("a touch just outside any edge does nothing", async (t) => {
      const player = await visit(t, { screen, path: pocket.query, frozen: true });
      const { x, y, width, height, middle } = await player.box("#board");
      const outside = [
        { x: x - 1, y: middle.y },
        { x: x + width + 1, y: middle.y },
        { x: middle.x, y: y - 1 },
        { x: middle.x, y: y + height + 1 },
      ];
      const before = await player.labels();
      for (const point of outside) {
        for (const ms of [0, GESTURE_MS]) {
          await player.tap(point, ms);
          await player.wait();
        }
      }
      assert.deepEqual(await player.labels(), before);
      assert.match(await player.text("#title"), /assisted/, "it is still the same game");
      await player.tap({ x: x + 1, y: y + 1 }, GESTURE_MS);
      assert.equal(await player.label([1, 1]), "flagged");
    });

    test("a large board pans and pinches, with only its visible part in the DOM", async (t) => {
      const player = await visit(t, { screen, frozen: true });
      await player.custom({ Rows: "500", Columns: "500" });
      const { middle } = await player.box("#field");
      const beside = (/** @type {number} */ x, y = 0) => ({ x: middle.x + x, y: middle.y + y });

      const before = await player.box("#board");
      await player.drag([middle], [beside(-90, 60)]);
      const panned = await player.box("#board");
      assert.deepEqual([panned.x - before.x, panned.y - before.y], [-90, 60]);

      await player.drag([beside(-30), beside(30)], [beside(-60), beside(60)]);
      assert.equal((await player.box("#board")).width, 2 * before.width);
      assert.equal(await player.page.evaluate(() => visualViewport?.scale), 1);

      await player.wait();
      const cells = (await player.labels()).flat();
      assert(cells.length < (width / 72 + 4) * (height / 72 + 4));
      assert(cells.every((label) => label === "hidden"));
    });
  });
}

test("at pocket an open cell ignores every tap, and elsewhere it chords", async (t) => {
  for (const board of [pocket, deal("beginner", 3, [5, 5])]) {
    const player = await visit(t, { path: board.query, frozen: true });
    await player.activate(board.first);
    await player.press("Flag");
    await player.activate(...board.mines.slice(1));
    await player.press("Open");
    const before = await player.labels();
    const number = board.safe.find(([row, col]) => {
      const near = (/** @type {number[]} */ [r, c]) =>
        Math.abs(r - row) <= 1 && Math.abs(c - col) <= 1;
      const shut = board.safe.some(
        (cell) => near(cell) && before[cell[0] - 1][cell[1] - 1] === "hidden",
      );
      return before[row - 1][col - 1] !== "hidden" && shut && !near(board.mines[0]);
    });
    assert(number);
    for (const ms of [0, 0, GESTURE_MS]) await player.tap(number, ms);
    await player.wait();
    assert.equal(`${await player.labels()}` === `${before}`, board === pocket);
  }
});

test("the switch makes taps flag at once", async (t) => {
  const player = await visit(t, { frozen: true });
  await player.page.tap("#flag-mode");
  await player.tap([2, 2]);
  assert.equal(await player.label([2, 2]), "flagged");
});

test("scroll bars show where a large board is", async (t) => {
  const player = await visit(t, { path: "?level=intermediate", frozen: true });
  const { middle } = await player.box("#field");
  assert(await player.page.isHidden("#bar-down"));
  await player.drag([middle], [{ ...middle, x: middle.x + 150 }]);
  assert.equal((await player.box("#bar-across")).x, 0);
});

test("the menu fits one screen, or keeps its place under another page", async (t) => {
  const player = await visit(t);
  const body = player.page.locator("#sheet-body");
  await player.press("Menu");
  assert.equal(await body.evaluate((it) => it.scrollHeight - it.clientHeight), 0);

  await player.page.setViewportSize(SCREENS.landscape.viewport);
  await player.press("How to play");
  assert.equal(await body.evaluate((it) => it.scrollTop), 0);
  await player.press("Back");
  assert((await body.evaluate((it) => it.scrollTop)) > 0);
});

test("a wide board turns with the screen", async (t) => {
  const player = await visit(t, { path: "?level=expert" });
  assert.equal((await player.box("#board")).height, 30 * 36);
  await player.page.setViewportSize(SCREENS.landscape.viewport);
  await player.page.locator("#board:not(.turned)").waitFor();
  assert.equal((await player.box("#board")).width, 30 * 36);
});
