/** @file A first game is played on the first download alone, and the rest takes over from there. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { useApp } from "./support/browser.js";
import { GESTURE_MS } from "./support/player.js";
import { deal } from "./support/program.js";

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);

/** Runs in the page: the whole module is asked for in vain, or is slow, until the network is back. */
function withoutTheRest() {
  const load = fetch;
  const back = new Promise((resolve) => addEventListener("arrive", resolve));
  window.fetch = async (...what) => {
    if (`${what[0]}`.includes("whole")) await (sessionStorage.down ? Promise.reject() : back);
    return load(...what);
  };
}

/** @type {(t: import("node:test").TestContext, path?: string) => ReturnType<typeof visit>} */
const first = (t, path = board.query) =>
  visit(t, { path, cutDown: true, frozen: true, prepare: withoutTheRest });

/** @param {import("./support/player.js").Player} player */
const arrive = (player) =>
  player.page.evaluate(() => (sessionStorage.clear(), dispatchEvent(new Event("arrive"))));

test("a finger wins without the rest, and a waiting Menu opens when it comes", async (t) => {
  const player = await first(t);
  await player.tap(board.first);
  await player.wait();
  await player.tap(board.mines[0], GESTURE_MS);
  await player.doubleTap((await player.box(board.mines[1])).middle);
  await player.wait();
  assert.equal(await player.text("#counter"), "8");
  await player.background();
  await player.tap(board.first);
  await player.wait(1000);
  await player.activate(...board.safe);
  await player.sees("You won");

  await player.page.click("#menu");
  assert(await player.page.isHidden("#sheet"));
  await arrive(player);
  await player.press("History");
  await player.wait();
  await player.sees(/^Won/);
});

test("a mouse loses a large game without the rest, and the verdict follows", async (t) => {
  const expert = deal("expert", 2, [8, 15]);
  const player = await first(t, expert.query);
  await player.cell(expert.first).click();
  await player.cell([7, 17]).click({ button: "right" });
  await player.cell([8, 16]).click({ button: "middle" });
  const { middle } = await player.box("#field");
  const beside = (/** @type {number} */ x) => ({ ...middle, x: middle.x + x });
  await player.drag([beside(-60), beside(60)], [beside(-50), beside(50)]);
  await player.page.mouse.wheel(0, 40);
  await player.wait(1000);
  await player.cell([8, 17]).click();
  await player.sees("You lost");
  await arrive(player);
  await player.sees("provably a mine");
});

test("no tap counts while Flag waits, and a failure is told and tried again", async (t) => {
  const player = await first(t);
  await player.activate(board.first);
  await player.page.evaluate(() => (sessionStorage.down = "yes"));
  await player.press("Flag");
  await player.wait(400);
  await player.sees("could not be loaded");

  await player.page.evaluate(() => sessionStorage.clear());
  await player.page.click("#flag-mode");
  await player.tap(board.mines[0]);
  await player.wait(400);
  assert.equal(await player.label(board.mines[0]), "hidden");
  await arrive(player);
  await player.page.locator("#flag-mode[aria-pressed=true]").waitFor();
  await player.wait(400);
  assert(await player.page.isHidden("#warning"));
  await player.tap(board.mines[0]);
  assert.equal(await player.label(board.mines[0]), "flagged");
});
