/** @file The game by mouse, by keyboard and by screen reader. */

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { useApp } from "./support/browser.js";
import { deal } from "./support/program.js";

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);

test("the mouse opens on release, flags on press, and is cancelled by leaving", async (t) => {
  const player = await visit(t, { screen: "desktop", path: board.query });
  const { mouse } = player.page;
  await player.cell([1, 1]).hover();
  await mouse.down();
  await mouse.move(5, 400);
  await mouse.up();
  assert.equal(await player.label([1, 1]), "hidden");

  await player.cell([1, 1]).hover();
  await mouse.down();
  await player.cell(board.first).hover();
  await mouse.up();
  assert.equal(await player.label(board.first), "blank");

  await player.cell(board.mines[0]).hover();
  await mouse.down({ button: "right" });
  assert.equal(await player.label(board.mines[0]), "flagged");
});

test("the keyboard plays, and the focus follows the cursor out of view", async (t) => {
  const player = await visit(t, { screen: "small", path: "?level=intermediate&seed=1" });
  const focused = () =>
    player.page.evaluate(() => {
      const cell = document.activeElement;
      return [cell?.parentElement?.ariaRowIndex, cell?.ariaColIndex, cell?.ariaLabel];
    });
  for (const key of ["Home", "PageUp", "l", "ArrowDown", "f"])
    await player.page.keyboard.press(key);
  assert.deepEqual(await focused(), ["2", "2", "flagged"]);
  for (const key of ["End", "PageDown", "Space"]) await player.page.keyboard.press(key);
  assert.deepEqual(await focused(), ["16", "16", "blank"]);

  await player.page.keyboard.press("?");
  await player.sees("How to play");
  await player.page.keyboard.press("Escape");
  assert.deepEqual(await focused(), ["16", "16", "blank"]);
});

test("a screen reader wins a game, and hears each move", async (t) => {
  const pocket = deal("pocket", 7, [3, 3]);
  const player = await visit(t, { path: pocket.query });
  const heard = () => player.page.locator("#announcer").textContent();
  await player.activate(pocket.first);
  assert.match(String(await heard()), /^Opened 17 cells/);
  await player.activate(...pocket.safe);

  const [[row, col], ...others] = pocket.mines;
  await player.cell([row, col]).focus();
  await player.page
    .getByRole("button", { name: `Flag row ${row}, column ${col}` })
    .dispatchEvent("click");
  assert.match(String(await heard()), /flag/i);
  await player.press("Flag");
  await player.activate(...others);
  assert.match(String(await heard()), /You won/);
});

test("only the x-ray lets the DOM tell what a hidden cell holds", async (t) => {
  const markup = [];
  for (const seed of [1, 2]) {
    // Frozen, so that both pages have preloaded the same pictures.
    const player = await visit(t, { path: `?level=beginner&start=any&seed=${seed}`, frozen: true });
    markup.push(await player.page.content());
    await player.press("Menu", "X-ray");
    assert.equal(
      (await player.labels()).flat().filter((it) => it?.endsWith("x-ray mine")).length,
      10,
    );
  }
  assert.equal(markup[0], markup[1]);
});

for (const [screen, colorScheme] of /** @type {const} */ ([
  ["small", "light"],
  ["phone", "dark"],
  ["desktop", "light"],
])) {
  test(`axe finds no violation on the ${screen} screen, in the ${colorScheme} theme`, async (t) => {
    const player = await visit(t, { screen, path: board.query, options: { colorScheme } });
    await player.page.evaluate(axe.source);
    const check = async (/** @type {string} */ state) => {
      const { violations } = await player.page.evaluate(() => Reflect.get(window, "axe").run());
      const found = /** @type {axe.Result[]} */ (violations).map(
        (it) => `${it.id}: ${it.nodes[0].html}`,
      );
      assert.deepEqual(found, [], state);
    };
    await player.activate(board.first);
    await player.press("Odds", "Hint");
    await player.page.locator("#message.hint").waitFor();
    await check("a hint and the odds");
    await player.activate(board.mines[0]);
    await player.page.locator("#figures").waitFor();
    await check("a loss");
    await player.press("Menu");
    await check("the menu");
    if (screen === "desktop") return;

    const pages = {
      small: ["Custom", "Settings", "How to play"],
      phone: ["Records", "History", "Hand over", "Open a game"],
    };
    for (const page of pages[screen]) {
      await player.press(page);
      await check(page);
      await player.press("Back");
    }
    await player.press("Back", "Replay");
    await check("the viewer");
  });
}
