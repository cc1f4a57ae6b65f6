/** @file Films the README's animation: a proved hint, a loss and its verdict. It needs ImageMagick. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { launchOptions } from "./support/browser.js";
import { Player } from "./support/player.js";
import { deal, newFolder, serve } from "./support/program.js";

const FILM = fileURLToPath(new URL("../../../docs/images/surefoot.gif", import.meta.url));

const board = deal("beginner", 3, [5, 5]);
const [server, browser, folder] = [
  await serve(),
  await chromium.launch(launchOptions()),
  newFolder(),
];
const viewport = { width: 720, height: 380 };
const context = await browser.newContext({ viewport, reducedMotion: "reduce", locale: "en" });
const player = await Player.open(context, server.url + board.query);

const frames = [];
async function shoot(seconds, awaited = "#board") {
  await player.page.locator(awaited).first().waitFor();
  await player.page.mouse.move(0, 0);
  await player.settled();
  const path = join(folder, `${frames.length}.png`);
  await player.page.screenshot({ path });
  frames.push("-delay", String(100 * seconds), path);
}

await player.activate(board.first);
await shoot(1);
for (const button of ["Hint", "Why", "The move"]) {
  await player.press(button);
  await shoot(button === "Why" ? 4 : 2, "#message.hint");
}
await player.press("Play it");
await shoot(1);
await player.activate(board.mines.at(-1));
await shoot(3.5, "#figures dl");
await player.press("Show why");
await shoot(4, "#message.hint");

await browser.close();
await server.stop();
execFileSync("convert", [...frames, "+dither", "-colors", "128", "-layers", "optimize", FILM]);
