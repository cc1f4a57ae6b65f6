/** @file The app's main jobs in Firefox and WebKit. `.ci/platforms browsers` runs it. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { deal, serve, surefoot } from "./support/program.js";
import { BROWSERS, start, until } from "./support/webdriver.js";

/** @typedef {import("./support/program.js").Cell} Cell */

const board = deal("mini", 7, [3, 4]);

/**
 * @param {Awaited<ReturnType<typeof start>>} send
 * @param {string} url
 */
function visitor(send, url) {
  /** @type {(script: (...args: any[]) => unknown, ...args: unknown[]) => Promise<any>} */
  const run = (script, ...args) =>
    send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  /** @type {(cell: Cell) => Promise<object>} */
  const cell = ([row, col]) =>
    until(`row ${row}, column ${col}`, () =>
      run(
        (it) => document.querySelector(it),
        `[aria-rowindex="${row}"] > [aria-colindex="${col}"]`,
      ),
    );
  /** @type {(at: Cell) => Promise<string>} */
  const label = async (at) => run((it) => it.getAttribute("aria-label"), await cell(at));
  /** @type {(origin: object, how?: { pointerType?: string, duration?: number }) => Promise<void>} */
  const point = (origin, { pointerType = "mouse", duration = 0 } = {}) => {
    const actions = [
      { type: "pointerMove", origin, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pause", duration },
      { type: "pointerUp", button: 0 },
    ];
    const pointer = { type: "pointer", id: pointerType, parameters: { pointerType }, actions };
    return send("/actions", { actions: [pointer] });
  };
  /** The button that begins with `name`, on the open page if there is one. @param {string} name */
  const button = (name) =>
    [...(document.querySelector("#sheet[open]") ?? document).querySelectorAll("button")].find(
      (it) =>
        it.offsetParent &&
        !it.closest("#assist") &&
        (it.getAttribute("aria-label") ?? it.innerText).trim().startsWith(name),
    );
  return {
    run,
    label,
    /** @param {string} path */
    async open(path) {
      await send("/url", { url: `${url}icon.svg` });
      await send("/url", { url: url + path });
      await cell([1, 1]);
    },
    /** @type {(at: Cell, how?: Parameters<typeof point>[1]) => Promise<void>} */
    click: async (at, how) => point(await cell(at), how),
    /** @param {string[]} names */
    async press(...names) {
      for (const name of names) {
        await until(name, async () => {
          const [id] = Object.values(await run(button, name));
          return send(`/element/${id}/click`, {}).then(() => true);
        });
        await until("the whole module", () => run(() => !document.querySelector("[aria-busy]")));
      }
    },
    /** @type {(at: Cell, words: RegExp) => Promise<unknown>} */
    shows: (at, words) => until(`${words} at ${at}`, async () => words.test(await label(at))),
    /** @param {RegExp} words */
    sees: (words) =>
      until(`${words}`, async () => words.test(await run(() => document.body.innerText))),
  };
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const server = await serve();
    t.after(server.stop);
    const send = await start(t, browser);
    const player = visitor(send, server.url);
    const begin = async () => {
      await player.open(board.query);
      await player.click(board.first);
      await player.shows(board.first, /blank/);
    };

    await t.test("the mouse wins the board that the terminal deals", async () => {
      await begin();
      for (const cell of board.safe) await player.click(cell);
      await player.sees(/You won/);
    });

    await t.test("the worker hints, and judges a loss", async () => {
      await begin();
      await player.press("Hint", "Why");
      await player.click(board.mines[0]);
      await player.sees(/You lost\. \w+/);
      await player.press("Replay");
    });

    const skip = name === "WebKit" && "WebKitGTK's driver has no touch";
    await t.test("a tap opens, and a hold flags", { skip }, async () => {
      await player.open(board.query);
      await player.click(board.first, { pointerType: "touch" });
      await player.shows(board.first, /blank/);
      await player.click(board.mines[0], { pointerType: "touch", duration: 900 });
      await player.shows(board.mines[0], /flagged/);
    });

    await t.test("a game resumes with its flag, and the history has the win", async () => {
      await begin();
      await player.press("Flag");
      await player.click(board.mines[1]);
      await player.shows(board.mines[1], /flagged/);
      await player.open("");
      await player.press("Resume");
      await player.shows(board.mines[1], /flagged/);
      await player.press("Open", "Menu", "History");
      await player.sees(/\bwon\b/i);
    });

    await t.test("a link from the terminal opens its game", async () => {
      const input = `${board.first.join(" ")}\n${board.mines[2].join(" ")}\nshare\n`;
      const printed = surefoot(["--level", "mini", "--seed", "7"], { input });
      await player.open(`#${printed.match(/SF-\S+/)?.[0]}`);
      await player.sees(/You lost/);
      assert.match(await player.label(board.mines[2]), /mine/);
    });

    await t.test("it plays and hints with no server", async () => {
      await until("a service worker", () => player.run(() => !!navigator.serviceWorker.controller));
      await server.stop();
      await begin();
      await player.press("Hint", "Why");
    });
  });
}
