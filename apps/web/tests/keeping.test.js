/** @file Nothing is lost: autosave, two tabs, storage that fails, files, and hand-over. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { useApp } from "./support/browser.js";
import { Player } from "./support/player.js";
import { deal, newFolder, surefoot } from "./support/program.js";

const visit = useApp();
const board = deal("beginner", 3, [5, 5]);

/**
 * Opens the history, and waits until it lists this many games.
 * @param {Player} player
 * @param {number} count
 */
async function expectHistory(player, count) {
  await player.press("Menu", "History");
  const rows = player.page.locator("tr[data-command]");
  await rows.nth(count - 1).waitFor();
  assert.equal(await rows.count(), count);
  return rows;
}

/**
 * Leaves the app for a page of its origin that runs nothing, meddles there, and comes back.
 * @param {Player} player
 * @param {() => Promise<unknown>} meddle
 */
async function whileAway(player, meddle) {
  const url = player.page.url();
  await player.page.goto(new URL("icon.svg", url).href);
  await player.page.evaluate(meddle);
  await player.page.goto(url);
  await player.ready();
}

/**
 * How many games a database of the page holds.
 * @param {Player} player
 * @param {string} name
 */
const storedGames = (player, name) =>
  player.page.evaluate(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((done) => (opening.onsuccess = done));
    const count = opening.result.transaction("games").objectStore("games").count();
    await new Promise((done) => (count.onsuccess = done));
    return count.result;
  }, name);

test("a game resumes paused, with its last move, its time and the settings", async (t) => {
  const player = await visit(t, { path: board.query, frozen: true });
  await player.press("Menu", "Settings", "Dark", "Back", "Back");
  await player.activate(board.first);
  await player.press("Flag");
  await player.wait(42_000);
  await player.activate(board.mines[0]);
  const before = await player.labels();

  await player.reload();
  await player.sees("Paused");
  assert((await player.labels()).flat().every((label) => label === "hidden"));
  await player.press("Resume");
  assert.deepEqual(await player.labels(), before);
  assert.equal(await player.text("#clock"), "42");
  assert.equal(await player.page.getAttribute("html", "data-theme"), "dark");
});

test("the background pauses the clock", async (t) => {
  const player = await visit(t, { path: board.query, frozen: true });
  await player.activate(board.first);
  await player.wait(3000);
  await player.background();
  await player.wait(60_000);
  await player.tap(board.mines[0]);
  await player.wait();
  assert.deepEqual([await player.text("#clock"), await player.face()], ["3", "smile"]);
});

test("two tabs that go on from one game each keep theirs", async (t) => {
  const first = await visit(t, { path: board.query });
  await first.activate(board.first);
  await expectHistory(first, 1);
  await first.press("Back", "Back");
  const second = await Player.open(first.page.context(), first.page.url());
  await second.press("Resume");

  await second.activate(board.mines[1]);
  await expectHistory(second, 1);
  await first.activate(board.mines[0]);
  await expectHistory(first, 2);
  await first.press("Back", "Records");
  assert.equal(readFileSync(await first.download("Export"), "utf8").match(/"lost"/g)?.length, 2);
});

test("with storage denied, play goes on under one warning", async (t) => {
  const prepare = () => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  };
  const player = await visit(t, { path: board.query, prepare });
  await player.activate(...[board.first, ...board.safe]);
  await player.sees(/^You won/);
  assert.deepEqual(await player.page.getByRole("alert").filter({ hasText: /./ }).allInnerTexts(), [
    "Games are not being saved: the browser denies storage.",
  ]);
});

test("a full storage is reported when it fills", async (t) => {
  const prepare = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const player = await visit(t, { path: board.query, prepare });
  await player.activate(board.first);
  await player.sees("the storage is full");
});

test("games that end while the storage is full are listed, exported and saved later", async (t) => {
  const prepare = () => {
    const put = IDBObjectStore.prototype.put;
    /** @param {Parameters<typeof put>} values */
    IDBObjectStore.prototype.put = function (...values) {
      if (sessionStorage.full) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, values);
    };
  };
  const player = await visit(t, { path: board.query, prepare });
  await player.page.evaluate(() => (sessionStorage.full = "yes"));
  await player.activate(board.first, ...board.safe);
  await player.sees("the storage is full");
  await player.press("Records");
  assert.match(readFileSync(await player.download("Export"), "utf8"), /^[^\n]*"won"[^\n]*\n$/);
  await player.press("History");
  await player.sees(/^Won/);

  await player.page.evaluate(() => sessionStorage.clear());
  await player.page.getByText("the storage is full").first().waitFor({ state: "detached" });
  assert.equal(await storedGames(player, "surefoot"), 1);
});

test("a connection that the browser drops is opened again", async (t) => {
  const prepare = () => {
    const transaction = IDBDatabase.prototype.transaction;
    /** @param {Parameters<typeof transaction>} values */
    IDBDatabase.prototype.transaction = function (...values) {
      if (sessionStorage.drop) this.close();
      sessionStorage.clear();
      return transaction.apply(this, values);
    };
  };
  const player = await visit(t, { path: board.query, prepare });
  await player.page.evaluate(() => (sessionStorage.drop = "yes"));
  await player.activate(board.first);
  await expectHistory(player, 1);
  assert.equal(await storedGames(player, "surefoot"), 1);
});

test("a module that traps says so, and a reload goes on", async (t) => {
  const player = await visit(t, { path: board.query });
  await player.activate(board.first);
  await player.page.evaluate(() =>
    dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })),
  );
  assert.match(await player.text("#failure"), /stopped. Reload/);
  await player.reload();
  await player.press("Resume");
  assert.equal(await player.label(board.first), "blank");
});

test("a newer version's database is left as it is", async (t) => {
  const player = await visit(t);
  await whileAway(
    player,
    () => new Promise((done) => (indexedDB.open("surefoot", 9).onsuccess = done)),
  );
  await player.sees("newer version");
  await player.activate([1, 1]);
  assert.deepEqual(await player.page.evaluate(() => indexedDB.databases()), [
    { name: "surefoot", version: 9 },
  ]);
});

test("a damaged database is set aside, and saving goes on in another", async (t) => {
  const player = await visit(t);
  await whileAway(player, () => {
    indexedDB.deleteDatabase("surefoot");
    return new Promise((done) => (indexedDB.open("surefoot", 1).onsuccess = done));
  });
  await player.sees(/set aside.*"surefoot"/);
  await player.activate([1, 1]);
  await expectHistory(player, 1);
});

test("the games of a damaged database are rescued once, and the lost are counted", async (t) => {
  const home = newFolder();
  for (const seed of ["1", "2", "3"])
    surefoot(["--level", "expert", "--seed", seed], { home, input: "5 5\n" });
  const player = await visit(t);
  await player.press("Menu", "Records");
  await player.pick("Import", { "all.jsonl": surefoot(["records", "--export", "-"], { home }) });
  await player.sees("Imported 3 games");
  await whileAway(player, async () => {
    let opening = indexedDB.open("surefoot");
    await new Promise((done) => (opening.onsuccess = done));
    const table = opening.result.transaction("games").objectStore("games");
    const [ids, games] = [table.getAllKeys(), table.getAll()];
    await new Promise((done) => (games.onsuccess = done));
    opening.result.close();
    indexedDB.deleteDatabase("surefoot");
    opening = indexedDB.open("surefoot", 1);
    opening.onupgradeneeded = () => {
      const alone = opening.result.createObjectStore("games");
      ids.result.forEach((id, index) => alone.put(index ? games.result[index] : "rubbish", id));
    };
    await new Promise((done) => (opening.onsuccess = done));
  });
  await player.sees(/2 games were recovered from it. At least 1 game could not be read/);
  await player.reload();
  await expectHistory(player, 2);
  assert.equal(await player.page.getByText("recovered").count(), 0);
});

test("a damaged game is set aside with its bytes", async (t) => {
  const player = await visit(t, { path: board.query, frozen: true });
  await player.activate(board.first);
  await player.background();
  await player.wait();
  await player.press("Menu", "History");
  await player.page.locator("tr[data-command]").waitFor();
  await whileAway(player, async () => {
    const opening = indexedDB.open("surefoot");
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction("games", "readwrite");
    const cursor = transaction.objectStore("games").openCursor();
    cursor.onsuccess = () => cursor.result?.update(cursor.result.value.slice(0, 9));
    await new Promise((done) => (transaction.oncomplete = done));
  });
  await player.sees(/damaged.*set aside/);
  const kept = await player.page.evaluate(async () => {
    const opening = indexedDB.open("surefoot");
    await new Promise((done) => (opening.onsuccess = done));
    const all = opening.result.transaction("damaged").objectStore("damaged").getAll();
    await new Promise((done) => (all.onsuccess = done));
    return all.result.map(({ game }) => game.length);
  });
  assert.deepEqual(kept, [9]);
});

test("records travel to the terminal and back, and a bad import changes nothing", async (t) => {
  const home = newFolder();
  surefoot(["--level", "beginner", "--seed", "3"], {
    home,
    input: `5 5\n${board.mines[0].join(" ")}\n`,
  });
  const player = await visit(t, { path: board.query });
  await player.activate(board.first, ...board.safe);
  await player.press("Records");
  surefoot(["records", "--import", await player.download("Export")], { home });
  const both = join(home, "both.jsonl");
  surefoot(["records", "--export", both], { home });

  await player.pick("Import", { "bad.jsonl": `${readFileSync(both)}{"surefoot":1,\n` });
  await player.sees(/Nothing was imported: bad.jsonl: line 3/);
  await player.pick("Import", { "both.jsonl": readFileSync(both) });
  await player.sees(/Imported 1 game; 1 was already here/);
  await player.pick("Import", { "both.jsonl": readFileSync(both) });
  await player.sees(/Imported 0 games; 2 were already here/);
});

test("a picked replay opens in the viewer, and its player's name stays text", async (t) => {
  const home = newFolder();
  surefoot(["--level", "beginner", "--seed", "3"], {
    home,
    input: `5 5\n${board.mines[0].join(" ")}\n`,
  });
  const file = join(home, "game.rawvf");
  surefoot(["review", "--export", file], { home });
  const replay = readFileSync(file, "utf8")
    .replace(/^(Player|Mode):.*\n/gm, "")
    .replace("Surefoot", "Another")
    .replace("\n", "\nPlayer: <b>Ann</b>\n");

  const player = await visit(t);
  await player.press("Menu", "Open a game");
  await player.pick("Open a file", { "any name": replay });
  await player.page.getByRole("slider").press("End");
  await player.sees("<b>Ann</b> lost");
});

test("a new game is kept with its level and flags, and is in no history", async (t) => {
  const player = await visit(t, { path: "?level=mini" });
  await player.press("Flag");
  await player.activate([1, 1]);
  await player.press("Menu", "History");
  await player.sees("No games yet");
  await player.reload();
  const labels = (await player.labels()).flat();
  assert.deepEqual([labels.length, labels[0]], [35, "flagged"]);
});

test("a game is dated by the time of day after a sleep", async (t) => {
  const player = await visit(t, { path: board.query });
  const woken = Date.now() + 86_400_000;
  await player.page.evaluate((now) => void (Date.now = () => now), woken);
  await player.activate(board.first);
  await player.press("Menu", "Records");
  const line = JSON.parse(readFileSync(await player.download("Export"), "utf8"));
  assert(Math.abs(line.started_unix_ms - woken) < 60_000);
});

test("a code comes after a warning, and its link leads to the same game each time", async (t) => {
  const player = await visit(t, { path: "?level=beginner" });
  await player.press("Flag");
  await player.activate([1, 1]);
  await player.press("Flag");
  await player.activate([3, 3]);
  await player.press("Menu", "Hand over");
  await player.sees(/can no longer set a record/);
  await player.press("Show the code");
  const code = await player.page.locator(".code").last().innerText();

  const other = await visit(t, { path: `#${code}` });
  await other.press("Resume", "Flag");
  await other.activate([1, 1]);
  await other.press("Menu", "Mini");
  await other.page.evaluate((again) => (location.hash = again), code);
  await other.sees("where you left off");
  await other.press("Resume");
  assert.notEqual(await other.label([1, 1]), "flagged");
  await expectHistory(other, 1);
  await other.sees("Paused*");
});

test("a game goes from the terminal to the phone and back", async (t) => {
  const home = newFolder();
  const [flagged, flaggedOnPhone] = board.mines;
  const moves = `5 5\nf ${flagged.join(" ")}\nshare\n`;
  const code = surefoot(["--level", "beginner", "--seed", "3"], { home, input: moves }).match(
    /SF-\S+/,
  )?.[0];
  assert(code);

  const player = await visit(t, { path: `#${code}` });
  await player.page.getByRole("heading", { name: "Beginner, assisted" }).waitFor();
  assert.equal(new URL(player.page.url()).hash, "");
  if (await player.page.isVisible("#veil")) await player.press("Resume");
  assert.deepEqual(
    [await player.label(board.first), await player.label(flagged)],
    ["blank", "flagged"],
  );
  await player.press("Flag");
  await player.activate(flaggedOnPhone);
  const labels = await player.labels();
  await player.press("Menu", "Hand over");
  const file = join(home, "back.txt");
  writeFileSync(file, await player.page.locator(".code").last().innerText());

  const printed = surefoot(["--board", file, "--brief"], { home, input: "codes\n" });
  const expected = board.rows.map((row, r) =>
    row.map(
      (held, c) =>
        (held === "X" ? 9 : Number(held)) +
        ({ hidden: 0, flagged: 20 }[String(labels[r][c])] ?? 10),
    ),
  );
  const table = printed.match(/(\d+ +){8}\d+$/gm)?.map((line) => line.split(/ +/).map(Number));
  assert.deepEqual(table, expected);

  await player.page.evaluate((cut) => (location.hash = cut), code.slice(0, -2));
  await player.sees("mistyped or cut short");
});

test("a link is copied, read among other words, and its replay kept", async (t) => {
  const options = { permissions: ["clipboard-read", "clipboard-write"] };
  const player = await visit(t, { path: board.query, options });
  await player.activate(board.first, board.mines[0]);
  await player.press("Menu", "Hand over");
  await player.page.getByLabel("Phone app address").fill("https://example.org/mines/");
  await player.press("Copy the link");
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /^https:\/\/example.org\/mines\/#SF-/);

  const other = await visit(t);
  for (const pasted of [`Look at ${link}.`, `Try "${link.split("#")[1]}", will you?`]) {
    await other.press("Menu", "Open a game");
    await other.page.getByLabel("Game code or link").fill(pasted);
    await other.press("Open the code");
    await other.page.getByRole("slider").waitFor();
  }
  await other.press("Keep");
  await other.reload();
  await expectHistory(other, 1);
});

test("two tabs keep each other's settings", async (t) => {
  const first = await visit(t);
  const second = await Player.open(first.page.context(), first.page.url());
  await first.press("Menu", "Settings", "Dark", "Back", "History");
  await first.sees("No games yet");
  await second.press("Menu", "Settings", "Question marks", "Back", "History");
  await second.sees("No games yet");
  await first.reload();
  await first.press("Menu", "Settings");
  assert.equal(await first.page.getAttribute("html", "data-theme"), "dark");
  assert(await first.page.getByRole("switch", { name: "Question marks" }).isChecked());
});
