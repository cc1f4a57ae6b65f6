/** @file No touch or click does what the player did not mean. */

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { SCREENS, useApp } from "./support/browser.js";
import { deal } from "./support/program.js";

/** @typedef {import("./support/player.js").Player} Player */

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);
const [mine] = board.mines;

/**
 * A game under way, on a frozen clock.
 * @param {import("node:test").TestContext} t
 * @param {import("./support/browser.js").Visit} [how]
 */
async function begun(t, how) {
  const player = await visit(t, { path: board.query, frozen: true, ...how });
  await player.activate(board.first);
  const hidden = await player.cellsLabelled(/^hidden/);
  const safe = hidden.filter((cell) => board.holds(cell) !== "X");
  return { player, safe };
}

test("a tap, and then a pan from the same cell, opens it", async (t) => {
  const { player, safe } = await begun(t);
  const { middle } = await player.box(safe[0]);
  await player.tap(middle);
  await player.wait(200);
  await player.drag([middle], [{ ...middle, y: middle.y + 60 }]);
  await player.wait();
  assert.match(String(await player.label(safe[0])), /^\d|blank/);
});

test("a hold that becomes a drag takes its flag back", async (t) => {
  const { player } = await begun(t);
  const { middle } = await player.box(mine);
  await player.touch("touchStart", middle);
  await player.wait(300);
  assert.equal(await player.label(mine), "flagged");
  await player.touch("touchMove", { ...middle, y: middle.y + 60 });
  await player.touch("touchEnd");
  await player.wait();
  assert.deepEqual([await player.label(mine), await player.text("#counter")], ["hidden", "10"]);
});

test("quick taps on two small neighbours open both", async (t) => {
  const expert = deal("expert", 2, [8, 15]);
  const player = await visit(t, { path: expert.query, frozen: true });
  await player.activate(expert.first);
  await player.page.keyboard.type("-----");
  assert((await player.box(expert.first)).width <= 18);
  const hidden = await player.cellsLabelled(/^hidden/);
  const plain = hidden.filter((cell) => /[1-8]/.test(expert.holds(cell)));
  const first = plain.find(([row, col]) => plain.some((it) => `${it}` === `${[row, col + 1]}`));
  assert(first);
  const pair = /** @type {(typeof first)[]} */ ([first, [first[0], first[1] + 1]]);
  for (const cell of pair) {
    await player.tap(cell);
    await player.wait(150);
  }
  await player.wait();
  for (const cell of pair) assert.equal(await player.label(cell), expert.holds(cell));
});

test("a slow double tap flags, once its time is set", async (t) => {
  const { player } = await begun(t);
  await player.press("Menu", "Settings");
  await player.page.getByRole("group", { name: "Double tap within" }).getByText("350").click();
  await player.press("Back", "Back");
  await player.doubleTap((await player.box(mine)).middle, 280);
  assert.deepEqual([await player.label(mine), await player.face()], ["flagged", "smile"]);
});

test("a tap that is followed at once by Menu is played", async (t) => {
  const { player, safe } = await begun(t);
  await player.tap(safe[0]);
  await player.press("Menu", "Back");
  assert.match(String(await player.label(safe[0])), /^\d|blank/);
});

test("the Flag switch outlasts a reload", async (t) => {
  const { player } = await begun(t);
  await player.press("Flag", "Menu", "History");
  await player.wait();
  await player.page.locator("tr[data-command]").waitFor();
  await player.reload();
  await player.press("Resume");
  await player.wait(400);
  await player.tap(mine);
  assert.equal(await player.label(mine), "flagged");
});

test("X asks before it shows the mines", async (t) => {
  const { player } = await begun(t);
  await player.page.keyboard.press("x");
  assert.equal(await player.label(mine), "hidden");
  await player.press("Show the mines");
  assert.match(String(await player.label(mine)), /x-ray mine/);
});

describe("the second tap of a double tap presses nothing that has just appeared", () => {
  /** @type {(player: Player) => Promise<unknown>} */
  const state = async (player) => [
    await player.text("#title"),
    await player.page.locator("#offers button, #sheet[open] h2").allInnerTexts(),
    await player.page.locator("#game [aria-pressed=true]").allInnerTexts(),
    await player.labels(),
  ];
  /** The buttons that lead there, and the one that is tapped. */
  const cases = {
    "Resume, over Odds": [["Pause"], "#offers >> text=Resume"],
    "New game, over Hint": [["Pause"], "#offers >> text=New game"],
    "the play sign, over a cell": [["Pause"], "#veil svg"],
    "a hint's Close, over Undo": [["Hint", "Why"], "#offers >> text=Close"],
    "The move, over Play it": [["Hint", "Why"], "#offers >> text=The move"],
    "Menu, over the sheet's edge": [[], "#menu"],
    "a menu entry, over a cell": [["Menu"], "#sheet >> text=Intermediate"],
    "a menu entry, over another page": [["Menu"], "#sheet >> text=Settings"],
    "Back, over another Back": [["Menu", "Settings"], "#back"],
  };
  for (const [name, [path, target]] of Object.entries(cases)) {
    test(name, async (t) => {
      const { player } = await begun(t);
      await player.press(...path);
      await player.wait(400);
      const [{ middle }, before] = [await player.box(String(target)), await state(player)];
      await player.tap(middle);
      await player.wait(120);
      const once = await state(player);
      assert.notDeepEqual(once, before);
      await player.tap(middle);
      await player.wait(600);
      assert.deepEqual(await state(player), once);
    });
  }

  test("a losing Play it, over New game", async (t) => {
    const player = await visit(t, { path: "?level=mini&seed=5&start=any", frozen: true });
    while (!/sad|happy/.test(String(await player.face()))) {
      await player.press("Hint", "Why", "The move");
      await player.wait(400);
      const { x, middle } = await player.box("#offers >> text=Play it");
      await player.doubleTap({ ...middle, x: x + 10 });
      assert.notDeepEqual(await player.cellsLabelled(/^(?!hidden)/), []);
    }
    assert.equal(await player.face(), "sad");
  });

  test("nor does a double click, but an unchanged button takes both", async (t) => {
    const { player, safe } = await begun(t, { screen: "desktop" });
    const before = await player.labels();
    await player.activate(...safe.filter((cell) => board.holds(cell) !== "0").slice(0, 2));
    await player.press("Pause");
    await player.page.locator("#offers >> text=Resume").dblclick();
    assert.equal(await player.page.locator("#offers [aria-pressed=true], .hint").count(), 0);
    await player.wait(400);
    await player.doubleTap((await player.box("#offers >> text=Undo")).middle);
    assert.deepEqual(await player.labels(), before);
  });
});

test("the face keeps clear of the board, and takes no near miss", async (t) => {
  for (const screen of /** @type {(keyof typeof SCREENS)[]} */ (Object.keys(SCREENS))) {
    const player = await visit(t, { screen, path: "?level=expert&seed=2", frozen: true });
    await player.activate([8, 15]);
    const [face, field] = [await player.box("#face"), await player.box("#field")];
    const gap = Math.max(field.y - face.y - face.height, field.x - face.x - face.width);
    assert(gap >= 14, `${gap} px on the ${screen} screen`);
    const thumb = { x: face.middle.x, y: face.y + face.height + 4, radiusX: 20, radiusY: 20 };
    await player.tap(thumb);
    await player.wait();
    assert.equal(await player.label([8, 15]), "blank");
  }
});

test("Back closes a page, then a replay, and only then leaves", async (t) => {
  const { player } = await begun(t, { frozen: false });
  const { page } = player;
  await player.activate(mine);
  await player.press("Replay", "Menu", "Settings");
  await page.goBack();
  await page.getByRole("heading", { name: "Menu" }).waitFor();
  await page.goBack();
  await page.locator("#sheet").waitFor({ state: "hidden" });
  assert(await page.isVisible("#timeline"));
  await page.goBack();
  await page.locator("#timeline").waitFor({ state: "detached" });
  assert.equal(await player.face(), "sad");

  await player.press("Menu", "Settings", "Back", "Back");
  await page.waitForFunction(() => !history.state);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});
