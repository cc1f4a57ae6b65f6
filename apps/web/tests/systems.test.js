/** @file What particular systems need, imitated in Chromium: a Mac, an iPhone, Firefox, sharing. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { useApp } from "./support/browser.js";
import { GESTURE_MS } from "./support/player.js";
import { deal } from "./support/program.js";

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);
const [mine] = board.mines;

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Chrome/123.0.0.0 Safari/537.36";
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Mobile/15E148 Safari/604.1";

/** Runs in the page: a share sheet that keeps what it is given. */
function withShareSheet() {
  navigator.canShare = () => true;
  navigator.share = async (data) => {
    Reflect.set(window, "shared", data?.url ?? (await data?.files?.[0].text()));
  };
}

/** @param {import("./support/player.js").Player} player */
const shared = async (player) =>
  String(
    await (await player.page.waitForFunction(() => Reflect.get(window, "shared"))).jsonValue(),
  );

test("on a Mac, Ctrl+click flags and the help says Cmd", async (t) => {
  const options = { userAgent: MAC, hasTouch: false };
  const player = await visit(t, { screen: "desktop", path: board.query, options });
  await player.cell(mine).click({ modifiers: ["Control"] });
  await player.cell(board.first).click();
  assert.deepEqual(
    [await player.label(mine), await player.label(board.first)],
    ["flagged", "blank"],
  );
  await player.press("How to play");
  await player.sees("Cmd+wheel");
});

test("an iPhone warns before the second game, and its games move in two steps", async (t) => {
  const options = { userAgent: IPHONE };
  const safari = await visit(t, { path: board.query, options, prepare: withShareSheet });
  assert(await safari.page.isHidden("#reminder"), "a newcomer is left alone");
  await safari.activate(board.first, mine);
  await safari.reload();
  await safari.press("Safari erases");
  await safari.sees("Links never open in it");
  await safari.press("Back up now");
  const backup = await shared(safari);
  await safari.press("Back");
  await safari.reload();
  assert(await safari.page.isHidden("#reminder"), "once is enough");

  const prepare = () => Reflect.set(navigator, "standalone", true);
  const app = await visit(t, { options, prepare });
  await app.pick("Played in Safari", { backup });
  await app.sees(/Imported\s1 game/);
  await app.press("Menu", "Open a game");
  await app.sees("Links open in Safari");
});

test("other phones hear nothing of Safari", async (t) => {
  const player = await visit(t, { path: board.query });
  await player.activate(board.first, mine);
  await player.press("New game", "Menu", "Records");
  await player.sees("Export");
  assert.doesNotMatch(await player.text("body"), /Safari/);
});

test("a link goes to the share sheet, and has a QR code", async (t) => {
  const options = { permissions: ["clipboard-write"] };
  const player = await visit(t, { path: board.query, options, prepare: withShareSheet });
  await player.activate(board.first, mine);
  await player.press("Menu", "Hand over");
  await player.page.getByLabel("Phone app address").fill("https://example.org/mines/");
  await player.press("Share the link");
  assert.match(await shared(player), /^https:\/\/example.org\/mines\/#SF-/);
  await player.page.locator('.qr path[d^="M0 0h1v1h-1zM1 0"]').waitFor();
});

test("VoiceOver's touch keeps its click, and a finger's does not", async (t) => {
  const player = await visit(t, { path: board.query, frozen: true });
  const touch = (/** @type {number} */ size) =>
    player.cell(board.first).evaluate((cell, size) => {
      const how = {
        bubbles: true,
        cancelable: true,
        pointerType: "touch",
        width: size,
        height: size,
      };
      cell.dispatchEvent(new PointerEvent("pointerdown", how));
      const clicks = cell.dispatchEvent(new TouchEvent("touchstart", how));
      cell.dispatchEvent(new PointerEvent("pointerup", how));
      if (clicks) cell.dispatchEvent(new MouseEvent("click", { ...how, detail: 1 }));
      return clicks;
    }, size);
  assert.deepEqual([await touch(30), await touch(1 / 3)], [false, true]);
  assert.equal(await player.label(board.first), "blank");
});

test("taps open and holds flag, whatever clock stamps them", async (t) => {
  const player = await visit(t, { path: board.query, frozen: true });
  const safe = board.safe.filter((cell) => board.holds(cell) !== "0");
  await player.activate(board.first);
  await player.wait(9000);
  for (const [nth, skew] of [-5000, 5000, -400].entries()) {
    await player.page.evaluate((skew) => {
      const get = () => performance.now() + skew;
      Object.defineProperty(Event.prototype, "timeStamp", { get, configurable: true });
    }, skew);
    const hidden = `${await player.cellsLabelled(/^hidden/).then((all) => all.join(" "))}`.split(
      " ",
    );
    const cell = safe.find((it) => hidden.includes(`${it}`));
    assert(cell);
    await player.tap(cell, 100);
    await player.wait();
    await player.tap(board.mines[nth], GESTURE_MS);
    const labels = [await player.label(cell), await player.label(board.mines[nth])];
    assert.deepEqual(labels, [board.holds(cell), "flagged"], `${skew} ms off`);
  }
});

test("lasting storage is asked for only once the clock has stopped", async (t) => {
  const prepare = () => {
    // A blank tab has no storage.
    Object(navigator.storage).persist = async () =>
      Reflect.set(window, "asked", document.getElementById("game")?.dataset.status);
  };
  const player = await visit(t, { path: board.query, prepare });
  await player.activate(board.first);
  await player.press("Menu", "History");
  await player.page.locator("tr[data-command]").waitFor();
  await player.press("Back", "Back");
  assert.equal(await player.page.evaluate(() => Reflect.get(window, "asked")), undefined);
  await player.activate(mine);
  await player.page.waitForFunction(() => Reflect.get(window, "asked") === "lost");
});

test("a shared text or file, and a launched file, open with no network", async (t) => {
  const loser = await visit(t, { path: board.query });
  await loser.activate(board.first, mine);
  await loser.press("Menu", "Hand over");
  const code = await loser.text(".code");

  const prepare = () => {
    const setConsumer = (/** @type {unknown} */ take) => Reflect.set(window, "launch", take);
    Object.defineProperty(window, "launchQueue", { value: { setConsumer } });
  };
  const player = await visit(t, { prepare });
  const { page } = player;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  const manifest = new URL("../static/surefoot.webmanifest", import.meta.url);
  const { action, method, params } = JSON.parse(readFileSync(manifest, "utf8")).share_target;
  for (const [name, isFile] of [
    [params.text, false],
    [params.files[0].name, true],
  ]) {
    const form = { action, method, name, isFile, code };
    const landing = await page.evaluate(async ({ action, method, name, isFile, code }) => {
      const body = new FormData();
      body.set(name, isFile ? new File([code], "game") : `Look at this: ${code}.`);
      return (await fetch(action, { method, body, redirect: "manual" })).type;
    }, form);
    assert.equal(landing, "opaqueredirect");
    await page.goto(new URL("?shared", page.url()).href);
    await player.sees("You lost");
    await player.press("Close");
  }
  await page.evaluate((code) => {
    Reflect.get(window, "launch")({ files: [{ getFile: async () => new File([code], "game") }] });
  }, code);
  await player.sees("You lost");
});
