/**
 * @file How fast the app starts, answers a finger and reads a picture, with the CPU slowed four times.
 * Run it against a release build: `SUREFOOT=target/release/surefoot npm run bench`.
 */

import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { SCREENS, launchOptions } from "./support/browser.js";
import { Player } from "./support/player.js";
import { deal, serve, surefoot } from "./support/program.js";

const SLOWDOWN = 4;
const LOADS = 5;
const TOUCHES = 20;
const GAMES = 100;

const server = await serve();
const browser = await chromium.launch(launchOptions());

/** A first visit, with nothing cached. @param {string} query */
async function visit(query) {
  const context = await browser.newContext({ ...SCREENS.phone, deviceScaleFactor: 3 });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  // A new profile's own start-up would compete with the page for the processor.
  await sleep(1000);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(() => {
    // Polling by frames would itself keep the slowed page busy.
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[role=gridcell]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(server.url + query);
  await sleep(1500);
  await page.waitForFunction(() => performance.getEntriesByName("playable").length);
  return { context, devtools, player: new Player(page, devtools) };
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], Math.max(...times)].map((ms) => ms.toFixed(1));
  console.log(`${name}: median ${median} ms, worst ${worst} ms, of ${times.length}`);
}

const loads = [];
while (loads.length < LOADS) {
  const { context, player } = await visit("");
  loads.push(
    await player.page.evaluate(() => performance.getEntriesByName("playable")[0].startTime),
  );
  await context.close();
}
report("Cold load until the board is drawn", loads);

const expert = deal("expert", 1, [9, 16]);
for (const rule of ["", "&fair"]) {
  const { context, player } = await visit(expert.query + rule);
  await player.page.keyboard.press("Space");
  await sleep(1500);

  // A frame's cost is the event's handlers, plus the style, layout and paint that follow them.
  const costs = await player.page.evaluateHandle(() => {
    /** @type {number[]} */
    const costs = [];
    let began = 0;
    addEventListener("pointerdown", () => (began = performance.now()), { capture: true });
    addEventListener("pointerdown", () => {
      const handling = performance.now() - began;
      requestAnimationFrame(() => {
        const frame = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => costs.push(handling + performance.now() - frame);
        port2.postMessage(null);
      });
    });
    return costs;
  });

  const inView = expert.safe.filter(
    ([row, col]) => Math.abs(row - 9) < 5 && Math.abs(col - 16) < 8,
  );
  const targets = [];
  for (const cell of inView) if ((await player.label(cell)) === "hidden") targets.push(cell);
  const points = await Promise.all(targets.slice(0, 2 * TOUCHES).map((cell) => player.box(cell)));

  /**
   * @param {string} name
   * @param {typeof points} cells
   * @param {number} pause
   */
  async function tapEach(name, cells, pause) {
    for (const { middle } of cells) {
      await player.touch("touchStart", middle);
      await sleep(40);
      await player.touch("touchEnd");
      await sleep(pause);
    }
    report(name, await costs.evaluate((costs) => costs.splice(0)));
  }

  await tapEach(`A touch at Expert${rule}, handled and painted`, points.slice(0, TOUCHES), 450);
  // These come before the last tap has waited out its double, and so commit it.
  await tapEach("A touch that also opens the cell before it", points.slice(TOUCHES), 120);

  await context.close();
}

// Each of a month's boards, from its press in the calendar until its first cell is marked.
const { player } = await visit("");
const dailies = [];
for (let day = 1; day <= 28; day++) {
  await player.press("Menu", "Daily board", "Earlier");
  await sleep(400);
  const ms = await player.page.evaluate(async (day) => {
    const [began, title] = [performance.now(), document.querySelector("#title")];
    const before = title?.textContent;
    /** @type {HTMLElement} */ (document.querySelectorAll(".calendar button")[day - 1]).click();
    while (title?.textContent === before) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  }, day);
  dailies.push(ms);
  await player.press("Menu", "Mini");
}
report("A daily board, until it is drawn", dailies);

// Chromium slows no worker, so this is timed at full speed and then multiplied.
const desktop = await browser.newContext({ viewport: { width: 1920, height: 1080 } });
const source = await Player.open(desktop, server.url + expert.query);
await source.activate(expert.first);
await sleep(1000);
const screenshot = [...(await source.page.screenshot())];
const readings = [];
while (readings.length < LOADS) {
  const { context, devtools, player } = await visit("?analyse");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const ms = await player.page.evaluate(async (bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], "shot", { type: "image/png" }));
    const began = performance.now();
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    while (!document.querySelector("[aria-colcount='30']"))
      await new Promise(requestAnimationFrame);
    return performance.now() - began;
  }, screenshot);
  readings.push(ms * SLOWDOWN);
  await context.close();
}
report("A first 1080p screenshot, until its position is drawn", readings);

/** The positions in which the bot has to guess, in so many Expert games. */
function forcedGuesses() {
  const found = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const { rows } = deal("expert", seed, [9, 16]);
    const shown = rows.map((row) => row.map(() => "?"));
    /** @type {(row: number, col: number) => void} */
    const open = (row, col) => {
      if (shown[row]?.[col] !== "?") return;
      shown[row][col] = rows[row][col];
      if (rows[row][col] !== "0") return;
      for (const down of [-1, 0, 1]) for (const right of [-1, 0, 1]) open(row + down, col + right);
    };
    open(8, 15);
    while (!shown.flat().includes("X") && shown.flat().filter((it) => it === "?").length > 99) {
      const grid = shown.map((row) => row.join(""));
      const input = JSON.stringify({ grid, mines: 99 });
      const { safe, best } = JSON.parse(surefoot(["solve", "--batch"], { input }));
      if (safe.length === 0) found.push(input);
      for (const [row, col] of safe.length > 0 ? safe : [best]) open(row, col);
    }
  }
  return found;
}

// The worker again, from the paste of a position until its answer.
const positions = forcedGuesses();
const analyst = await visit("?analyse");
await analyst.devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
await analyst.player.page.keyboard.press("Shift");
await sleep(1000);
const guesses = await analyst.player.page.evaluate(async (positions) => {
  let jobs = 0;
  const { postMessage } = Worker.prototype;
  const hear = (/** @type {MessageEvent} */ { data }) => "result" in data && jobs--;
  Worker.prototype.postMessage = function (task) {
    if ("job" in task) jobs++;
    this.addEventListener("message", hear);
    postMessage.call(this, task);
  };
  const times = [];
  for (const position of positions) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", position);
    const began = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    do await new Promise(requestAnimationFrame);
    while (jobs > 0);
    times.push(performance.now() - began);
  }
  return times;
}, positions);
report(
  "A best guess at Expert, until it is drawn",
  guesses.map((ms) => ms * SLOWDOWN),
);

await browser.close();
await server.stop();
