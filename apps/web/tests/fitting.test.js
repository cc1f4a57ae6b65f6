/** @file What the words point at is on screen, and everything fits. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { SCREENS, useApp } from "./support/browser.js";
import { deal } from "./support/program.js";

/** @typedef {import("./support/player.js").Player} Player */
/** @typedef {import("./support/program.js").Cell} Cell */

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);
const TABLET = { viewport: { width: 1024, height: 768 } };

/**
 * Asserts that every cell that the message names shows whole, clear of the rulers.
 * @param {Player} player
 */
async function expectNamedInView(player) {
  await player.settled();
  const message = await player.text("#message");
  assert.doesNotMatch(message, /(row|column) \d/, "a line may break before a number");
  const [field, across, down] = await Promise.all(
    ["#field", "#ruler-across", "#ruler-down"].map((it) => player.box(it)),
  );
  const named = [...message.matchAll(/row\s(\d+), column\s(\d+)/g)];
  for (const [, row, col] of named) {
    const cell = /** @type {Cell} */ ([Number(row), Number(col)]);
    assert.equal(await player.cell(cell).count(), 1, message);
    const { x, y, width } = await player.box(cell);
    const margins = [x - down.x - down.width, y - across.y - across.height];
    margins.push(field.x + field.width - x - width, field.y + field.height - y - width);
    assert(Math.min(...margins) >= -0.5, `${message} ${margins}`);
  }
  return named.length;
}

/** The cell in the middle of the field. @param {Player} player */
async function middleCell(player) {
  await player.settled();
  return player.page.evaluate(
    ({ x, y }) => {
      const cell = document.elementsFromPoint(x, y).find((it) => it.role === "gridcell");
      return [Number(cell?.parentElement?.ariaRowIndex), Number(cell?.ariaColIndex)];
    },
    (await player.box("#field")).middle,
  );
}

test("the cells that hints name are in view, on a turned board", async (t) => {
  const player = await visit(t, { screen: "small", path: "?level=expert&seed=2" });
  await player.activate([8, 15]);
  let named = 0;
  for (let hint = 0; hint < 8; hint++) {
    for (const button of ["Hint", "Why", "The move"]) {
      await player.press(button);
      await player.page.locator("#message.hint").waitFor();
      named += await expectNamedInView(player);
    }
    await player.press("Play it");
  }
  assert(named >= 12);
});

test("Next guess scrolls to the guess", async (t) => {
  const expert = deal("expert", 2, [8, 15]);
  const player = await visit(t, { path: expert.query });
  await player.activate(expert.first);
  await player.page.keyboard.press("End");
  await player.page.keyboard.press("PageDown");
  const [far] = (await player.cellsLabelled(/^hidden/))
    .filter((it) => expert.holds(it) === "X")
    .reverse();
  await player.activate(far);
  await player.sees("3BV");
  await player.press("Replay");
  await player.page.getByRole("slider").fill("0");
  await player.press("Next guess");
  assert((await expectNamedInView(player)) > 0);
});

test("turning the phone and reloading keep the player's place", async (t) => {
  const player = await visit(t);
  await player.custom({ Rows: "60", Columns: "90" });
  await player.activate([30, 45]);
  await player.page.mouse.move(200, 400);
  await player.page.mouse.wheel(500, 700);
  await player.cell([30, 45]).waitFor({ state: "detached" });
  const [row, col] = await middleCell(player);
  const expectSame = async () => {
    const now = await middleCell(player);
    assert(Math.hypot(now[0] - row, now[1] - col) < 2, `${now} is not ${[row, col]}`);
  };
  for (const screen of [SCREENS.landscape, SCREENS.phone]) {
    await player.page.setViewportSize(screen.viewport);
    await player.page
      .locator(screen === SCREENS.phone ? ".turned" : "#board:not(.turned)")
      .waitFor();
    await expectSame();
  }
  await player.reload();
  await player.press("Resume");
  await expectSame();
});

for (const [name, options] of Object.entries({ ...SCREENS, tablet: TABLET })) {
  test(`a loss's figures and offers, and a replay's, fit the ${name} screen`, async (t) => {
    const player = await visit(t, { path: board.query, options });
    await player.activate(board.first, board.mines[0]);
    await player.sees("3BV");
    assert.equal(await player.page.locator("#offers button").count(), 6);
    assert.deepEqual(await player.cutOff("#offers button, #figures dl, #message"), []);

    await player.press("Menu", "Hand over");
    const code = await player.text(".code");
    const other = await visit(t, { path: `#${code}`, options });
    await other.sees("3BV");
    assert(await other.page.isVisible("#offers >> text=Keep"));
    assert.deepEqual(await other.cutOff("#offers button, #figures dl, #timeline button"), []);
  });
}

test("a tablet gets larger cells and words, and its whole menu", async (t) => {
  for (const [width, height] of [
    [1024, 768],
    [768, 1024],
  ]) {
    const player = await visit(t, { path: board.query, options: { viewport: { width, height } } });
    await player.settled();
    assert((await player.box(board.first)).width >= 42);
    assert((await player.box("#message")).height >= 22);
    await player.press("Menu");
    assert.deepEqual(await player.cutOff("#items button"), []);
  }
});

test("the history's columns keep apart, and its next page opens at the top", async (t) => {
  const player = await visit(t, { screen: "small", path: board.query });
  await player.activate(board.first, board.mines[0]);
  for (let game = 0; game < 31; game++) {
    await player.page.keyboard.press("t");
    await player.activate(board.mines[0]);
  }
  await player.press("Menu", "History");
  const row = player.page.locator("tr[data-command]").first();
  await row.waitFor();
  const gaps = await row.evaluate((row) => {
    const boxes = [...row.children].map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      return range.getBoundingClientRect();
    });
    return boxes.slice(1).map((it, nth) => it.left - boxes[nth].right);
  });
  assert(
    gaps.every((gap) => gap >= 8 || gap < -20),
    `${gaps}`,
  );

  const body = player.page.locator("#sheet-body");
  for (const button of ["Older", "Newer"]) {
    const before = await body.innerText();
    await player.press(button);
    while ((await body.innerText()) === before) await player.settled();
    assert.equal(await body.evaluate((it) => it.scrollTop), 0);
  }
});

test("the odds are written on the frontier, and once for all other cells", async (t) => {
  const player = await visit(t, { path: "?level=expert&seed=2" });
  await player.activate([8, 15]);
  await player.press("Hint", "Why", "The move", "Play it", "Odds");
  await player.sees(/other cells \d+%/);
  const shared = String((await player.text("#other-odds")).match(/\d+%/));
  assert((await player.page.getByRole("gridcell").getByText("%").count()) > 0);
  const told = await player.cellsLabelled(new RegExp(shared));
  assert(told.length > 50);
  assert((await player.page.getByRole("gridcell").getByText(shared).count()) < 10);
});

test("an empty field is asked for, and the menu has Open a game and About", async (t) => {
  const player = await visit(t);
  await player.custom({ Rows: "" });
  await player.sees("Type a number of rows");
  await player.press("Back", "Open a game", "Back", "About");
  await player.sees("MIT licence");
});
