/**
 * @file Seeded random events, after which the app must be whole and must still play.
 * `EVENTS=100000 SEED=2 node --test tests/endurance.test.js` makes a long run.
 */

import assert from "node:assert/strict";
import { test } from "node:test";

import { SCREENS, useApp } from "./support/browser.js";

const EVENTS = Number(process.env.EVENTS ?? 1500);
const SEED = Number(process.env.SEED ?? 1);
/** How many events come between two jumps of the clock. */
const BATCH = 25;

const visit = useApp();

/**
 * Sends a batch of events, and says what is wrong with the page afterwards. It runs in the page.
 * @param {{ seed: number, count: number }} batch
 */
async function meddle({ seed, count }) {
  const random = () => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
  /** @type {<T>(list: ArrayLike<T>) => T} */
  const any = (list) => list[Math.floor(random() * list.length)];
  const field = /** @type {Element} */ (document.querySelector("#field"));
  const top = () => document.querySelector("dialog[open]") ?? document.body;
  const at = () => ({
    bubbles: true,
    clientX: random() * innerWidth,
    clientY: random() * innerHeight,
  });
  const finger = (/** @type {string} */ type, place = at(), pointerId = any([1, 1, 2, 3])) =>
    field.dispatchEvent(new PointerEvent(type, { ...place, pointerId, pointerType: "touch" }));
  const keys = [
    ..."hjklfuiopnxbytvrgm?+-0 é",
    "Escape",
    "Enter",
    "Home",
    "PageDown",
    "ArrowLeft",
    "F2",
  ];
  const texts = [
    "",
    "0",
    "1",
    "9",
    "40",
    "-3",
    "2001",
    "10%",
    "0,5",
    "SF-1",
    "<b>",
    "\u001b[2J",
    "９",
  ];

  const tap = () => {
    const place = at();
    for (const type of ["pointerdown", "pointerup"]) finger(type, place, 1);
  };
  const press = () => {
    const buttons = [...top().querySelectorAll("button")];
    any(buttons.filter((button) => !/file|import|export|copy/i.test(button.innerText))).click();
  };
  const events = [
    ...[tap, tap, tap, press, press],
    () => finger(any(["pointerdown", "pointermove", "pointermove", "pointerup", "pointercancel"])),
    () =>
      field.dispatchEvent(
        new MouseEvent(any(["mousedown", "mousemove", "mouseup"]), {
          ...at(),
          button: any([0, 1, 2, 3]),
        }),
      ),
    () =>
      field.dispatchEvent(
        new WheelEvent("wheel", { ...at(), deltaY: random() * 600 - 300, ctrlKey: random() < 0.3 }),
      ),
    () =>
      top().dispatchEvent(
        new KeyboardEvent("keydown", { bubbles: true, key: any(keys), shiftKey: random() < 0.1 }),
      ),
    () =>
      /** @type {HTMLElement} */ (any(field.querySelectorAll("[role=gridcell]")))[
        any(/** @type {const} */ (["click", "focus"]))
      ](),
    () => {
      const line = any(top().querySelectorAll("input"));
      if (!line) return random() < 0.1 && dispatchEvent(new Event(any(["blur", "pagehide"])));
      line.value = any(texts);
      return line.dispatchEvent(new Event("input", { bubbles: true }));
    },
  ];
  for (let sent = 0; sent < count; sent++) await any(events)();

  const rows = [...field.querySelectorAll("[role=row]")];
  const indexes = (/** @type {Element} */ row) =>
    [...row.children].map((cell) => Number(cell.ariaColIndex));
  const inOrder = (/** @type {number[]} */ list) =>
    list.every((index, place) => index === list[0] + place);
  const checks = {
    "rows in order": rows.length > 0 && inOrder(rows.map((row) => Number(row.ariaRowIndex))),
    "cells in order": rows.every(
      (row) => inOrder(indexes(row)) && `${indexes(row)}` === `${indexes(rows[0])}`,
    ),
    "every cell named": !field.querySelector("[role=gridcell]:not([aria-label])"),
    "one tab stop": field.querySelectorAll("[tabindex='0']").length === 1,
    "no warning": !document.querySelector("#warning"),
    "a live solver": !document.body.textContent?.includes("solver stopped"),
  };
  return Object.entries(checks).flatMap(([name, holds]) => (holds ? [] : name));
}

test(`the app survives ${EVENTS} random events from seed ${SEED}`, async (t) => {
  const player = await visit(t, { frozen: true });
  const screens = Object.values(SCREENS);
  for (let batch = 1; batch * BATCH <= EVENTS; batch++) {
    const wrong = await player.page.evaluate(meddle, {
      seed: SEED * 1_000_003 + batch,
      count: BATCH,
    });
    assert.deepEqual(wrong, [], `after ${batch * BATCH} events`);
    await player.wait([20, 300, 1500][batch % 3]);
    if (batch % 16 === 0)
      await player.page.setViewportSize(screens[(batch / 16) % screens.length].viewport);
    if (batch % 50 === 0) await player.reload();
  }

  await player.page.goto(`${player.page.url()}?level=mini&start=safe&seed=1`);
  await player.ready();
  await player.page.keyboard.press("Space");
  assert.match(String(await player.label([3, 4])), /^(blank|\d)$/);
});
