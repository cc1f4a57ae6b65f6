/** @file The daily board and challenges, between the app and the command line. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { useApp } from "./support/browser.js";
import { deal, newFolder, surefoot } from "./support/program.js";

/** @typedef {import("./support/player.js").Player} Player */
/** @typedef {import("./support/program.js").Cell} Cell */

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);
const lines = [board.first, ...board.safe].map((cell) => `${cell.join(" ")}\n`).join("");

/** The safe cells of the command line's board for this day. @param {string} day */
const safeOn = (day) =>
  surefoot(["board", "--daily", day])
    .trim()
    .split("\n")
    .flatMap((row, r) => row.split(" ").flatMap((it, c) => (it === "X" ? [] : [[r + 1, c + 1]])));

/** @param {Player} player */
async function assertFits(player) {
  await player.settled();
  assert.deepEqual(await player.cutOff("#dock button:visible, #message, #race, #race b"), []);
  assert.equal(await player.page.locator(".bar:visible").count(), 0, "the board pans");
}

test("the daily is the command line's, fits the smallest phone, and is tried once", async (t) => {
  const player = await visit(t, { screen: "small", path: "?daily=2026-12-05", cutDown: true });
  await player.sees("Tap the marked cell");
  await assertFits(player);
  await player.activate([6, 5]);
  await assertFits(player);
  await player.activate(...safeOn("2026-12-05"));
  await player.sees("You won");
  await player.press("Calendar");
  await player.page.getByRole("button", { name: /2026-12-05: won late/ }).waitFor();
  assert.deepEqual(await player.cutOff(".calendar small"), []);
  await player.page.goto(`${player.page.url()}?daily=2026-12-05`);
  await player.sees("You won");
});

test("the daily refuses a rule that moves mines", async (t) => {
  for (const rule of ["fair", "strict"]) {
    const player = await visit(t, { path: `?daily&${rule}` });
    await player.sees("cannot be played under a rule that moves mines");
    assert.doesNotMatch(await player.text("#title"), /Daily/);
  }
});

test("today is the local day, at midnight and in summer time", async (t) => {
  for (const [timezoneId, time, day] of [
    ["Europe/Berlin", "2027-03-27T22:59:00Z", "2027-03-27"],
    ["Europe/Berlin", "2027-03-28T22:01:00Z", "2027-03-29"],
    ["Pacific/Honolulu", "2027-03-28T09:00:00Z", "2027-03-27"],
  ]) {
    const player = await visit(t, { options: { timezoneId } });
    await player.page.clock.setFixedTime(new Date(time));
    await player.page.goto(`${player.page.url()}?daily`);
    await player.sees("your first try counts");
    assert.match(await player.text("#title"), new RegExp(`^Daily ${day}`));
    await player.activate([6, 5], ...safeOn(day));
    await player.press("Menu");
    await player.sees("won in");
  }
});

test("a challenge from the command line is raced, compared and answered", async (t) => {
  const [home, name] = [newFolder(), "<b>Ann</b>"];
  surefoot(["--seed", "3"], { input: lines, home });
  const code = surefoot(["review", "--challenge", "--name", name], { home }).trim();
  const player = await visit(t, { screen: "small", path: `#${code}`, cutDown: true });
  await player.sees(`A challenge from ${name}`);
  await player.reload();
  await player.sees(`A challenge from ${name}`);
  assert.deepEqual(await player.cellsLabelled(/^(blank|\d)/), []);
  await player.activate(board.first);
  await player.sees(name);
  assert((await player.page.locator("#race rect").first().boundingBox()).width > 0);
  await assertFits(player);
  await player.activate(...board.safe);
  await player.sees(`slower than ${name}`);
  await player.press("Compare");
  await player.sees("Your lead as the board was cleared");
  await player.press("Send the result");
  await player.page.getByLabel("Your name").fill("Bo");
  const { challenge } = JSON.parse(surefoot(["review", await player.text(".code"), "--json"]));
  assert.deepEqual([challenge.you.name, challenge.friend.name], [name, "Bo"]);
});

test("a win in the app goes to the command line, and its result comes back", async (t) => {
  const player = await visit(t, { screen: "small", path: board.query });
  await player.activate(board.first, ...board.safe);
  await player.sees("You won");
  await assertFits(player);
  await player.press("Challenge");
  const said = surefoot(["--board", await player.text(".code"), "--brief"], { input: lines });
  await player.page.evaluate((code) => (location.hash = code), String(said.match(/SF-\w+/)));
  await player.sees("than your friend");
  await player.sees("Efficiency");
  await player.press("Watch your game");
  await player.page.locator("#timeline").waitFor();
});
