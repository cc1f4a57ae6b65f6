/** @file What the app of release 0.1.0 left in a browser still opens whole. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { useApp } from "./support/browser.js";
import { newFolder, surefoot } from "./support/program.js";

const visit = useApp();

/** @param {string} name */
const fixture = (name) =>
  fileURLToPath(new URL(`../../cli/tests/released/0.1.0/${name}`, import.meta.url));
const shown = JSON.parse(readFileSync(fixture("phone-shown.json"), "utf8"));

/**
 * Runs in the page, and puts the database and localStorage back as they were copied. The last move
 * is only in localStorage, as when a page closes before its save ends.
 * @param {string} copy
 */
async function restore(copy) {
  const { name, version, tables, local } = JSON.parse(copy, (_, value) =>
    value?.bytes ? Uint8Array.from(atob(value.bytes), (byte) => byte.charCodeAt(0)) : value,
  );
  indexedDB.deleteDatabase(name);
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, rows } of tables) {
      const table = opening.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const [index, path] of indexes) table.createIndex(index, path);
      for (const [key, value] of rows) table.put(value, keyPath ? undefined : key);
    }
  };
  await new Promise((done) => (opening.onsuccess = done));
  opening.result.close();
  localStorage.clear();
  Object.assign(localStorage, local);
}

/** @param {import("node:test").TestContext} t */
async function upgraded(t) {
  const player = await visit(t, { screen: "desktop" });
  const url = player.page.url();
  await player.page.goto(new URL("icon.svg", url).href);
  await player.page.evaluate(restore, readFileSync(fixture("phone-storage.json"), "utf8"));
  await player.page.goto(url);
  await player.sees("Paused");
  return player;
}

/** The games of an export with their moves, as the terminal reads them. @param {string} file */
function games(file) {
  const home = newFolder();
  surefoot(["records", "--import", file], { home });
  /** @type {{ id: string }[]} */
  const history = JSON.parse(surefoot(["records", "--history", "99", "--json"], { home })).history;
  const moves = history.map(({ id }) => surefoot(["review", id, "--export", "-"], { home }));
  return { count: JSON.parse(surefoot(["records", "--json"], { home })).games, history, moves };
}

test("the last game resumes with its last move, and the settings are as they were", async (t) => {
  const player = await upgraded(t);
  await player.press("Resume");
  assert.deepEqual((await player.labels()).map(String), shown.board);
  await player.press("Menu", "Settings");
  for (const [name, value] of Object.entries(shown.settings)) {
    const found = /^(true|false)$/.test(value)
      ? player.page.getByRole("switch", { name, exact: true }).getAttribute("aria-checked")
      : player.page.getByRole("group", { name }).getByRole("button", { pressed: true }).innerText();
    assert.equal(await found, value, name);
  }
});

test("every game is there, with every move", async (t) => {
  const player = await upgraded(t);
  const released = games(fixture("phone-export.jsonl"));
  await player.press("Menu", "History");
  const rows = player.page.locator("tr[data-command]");
  await rows.first().waitFor();
  assert.equal(await rows.count(), released.history.length);
  await player.press("Back", "Records");
  assert.deepEqual(games(await player.download("Export")), released);
});
