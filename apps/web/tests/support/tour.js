/** @file Goes through the app's screens, in whatever language it speaks. */

import { deal } from "./program.js";

export const TOURED = deal("beginner", 3, [5, 5]);

/**
 * Calls `look` on each screen, from the untouched board of {@link TOURED} on.
 * @param {import("./player.js").Player} player
 * @param {(name: string) => Promise<void>} look
 */
export async function tour(player, look) {
  const { page } = player;
  const language = await page.getAttribute("html", "lang");
  const show = async (name, awaited) => {
    if (awaited) await page.locator(awaited).first().waitFor();
    await player.settled();
    await look(name);
  };
  const press = async (key, name, awaited) => {
    await page.keyboard.press(key);
    await show(name, awaited);
  };
  /** Opens each page that the open one leads to, and those that these do. */
  const visitPages = async (name, depth) => {
    const ways = page.locator("#items button.row:enabled:has([href='#next-icon'])");
    for (let nth = 0; nth < (await ways.count()) && depth > 0; nth++) {
      const title = await player.text("#sheet-title");
      await ways.nth(nth).click();
      await page.waitForTimeout(100);
      await show(`${name}-${nth}`);
      await visitPages(`${name}-${nth}`, depth - 1);
      if ((await player.text("#sheet-title")) !== title) await page.keyboard.press("Escape");
    }
  };

  await show("ready");
  await player.activate(TOURED.first);
  await show("playing");
  for (const part of ["look", "why", "move"]) await press("i", `hint-${part}`, "#message.hint");
  await page.keyboard.press("Escape");
  await press("p", "paused");
  await page.keyboard.press("p");
  await player.activate(TOURED.mines[0]);
  await show("lost", "#figures dl");
  await press("y", "proof", "#message.hint");
  await page.keyboard.press("Escape");
  await page.goto(new URL(`${TOURED.query}&whole&lang=${language}`, page.url()).href);
  await player.ready();
  await player.activate(TOURED.first, ...TOURED.safe);
  await show("won", "#figures dl");
  await press("z", "challenge", ".code");
  await page.keyboard.press("Escape");
  await press("v", "replay", "#timeline button");
  await page.keyboard.press("Escape");
  await press("m", "menu");
  await visitPages("menu", 2);
  await page.keyboard.press("Escape");
  await press("e", "analyse");
  await page.locator("#items button:enabled").last().click();
  await show("analysis", "#message");
  for (const [name, nth] of Object.entries({ steps: 0, topic: 6 })) {
    await page.keyboard.press("c");
    await page.locator("#items button").nth(nth).click();
    await page.waitForTimeout(300);
    await show(name, "#offers button");
  }
}
