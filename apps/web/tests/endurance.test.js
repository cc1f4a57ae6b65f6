/**
 * @file Seeded random events, during which the app must stay whole and keep playing, in one page
 * that is never reloaded and must not grow.
 * `SUREFOOT_EVENTS=100000 SUREFOOT_SEED=2 node --test tests/endurance.test.js` makes a long run.
 */

import assert from "node:assert/strict";
import { test } from "node:test";

import { PATIENCE_MS, SCREENS, useApp } from "./support/browser.js";
import { weigh } from "./support/memory.js";
import { installMonkey } from "./support/monkey.js";

/** @typedef {import("./support/monkey.js").Monkey} Monkey */

const EVENTS = Number(process.env.SUREFOOT_EVENTS ?? 4000);
const SEED = Number(process.env.SUREFOOT_SEED ?? 1);
/** How many events come on one screen before it is resized. */
const BATCH = 250;
/** How many batches come between two returns to the same state. */
const ROUND = 4;

/**
 * How far two equal states may differ, however many events lie between them.
 * WebAssembly's memory is the most that was ever needed at once. A worker that is ended while
 * busy lingers for a moment.
 */
const NOISE = { heapBytes: 20_000, wasmBytes: 2 * 65_536, nodes: 20, listeners: 8, workers: 2 };

const visit = useApp();

test(`${EVENTS} random events from seed ${SEED} break nothing and leak nothing`, async (t) => {
  const player = await visit(t, { prepare: installMonkey });
  // To paint with no GPU would cost more than all the rest.
  await player.page.evaluate(() =>
    document.styleSheets[0].insertRule("html, dialog, ::backdrop { opacity: 0 !important }"),
  );
  /** @type {import("playwright-core").JSHandle<Monkey>} */
  const monkey = await player.page.evaluateHandle("monkey");
  const screens = Object.values(SCREENS);
  const rounds = Math.max(2, Math.ceil(EVENTS / BATCH / ROUND));

  const weights = [];
  for (let batch = 1; batch <= rounds * ROUND; batch++) {
    const after = `after ${batch * BATCH} events`;
    await player.page.setViewportSize(screens[batch % ROUND].viewport);
    await player.page.emulateMedia({ reducedMotion: batch % 3 ? "reduce" : "no-preference" });
    const faults = await monkey.evaluate(
      (monkey, [seed, count]) => monkey.meddle(seed, count),
      [SEED * 1_000_003 + batch, BATCH],
    );
    assert.deepEqual(faults, [], after);
    if (batch % ROUND > 0) continue;
    const stuck = await monkey.evaluate((monkey, ms) => monkey.settle(ms), PATIENCE_MS);
    assert.deepEqual(stuck, [], `${after}, not: ${stuck}. It shows ${await player.text("body")}`);
    const wasmBytes = await monkey.evaluate((monkey) => monkey.wasmBytes());
    weights.push({ ...(await weigh(player)), wasmBytes });
    if (weights.length % Math.ceil(rounds / 10) === 0)
      t.diagnostic(`${after}: ${JSON.stringify(weights.at(-1))}`);
  }

  const seen = await monkey.evaluate((monkey) => monkey.seen());
  t.diagnostic(JSON.stringify(seen));
  for (const state of ["game playing", "game lost", "on a page", "in the viewer", "job answered"])
    assert(seen[state], `the events never came to "${state}"`);

  // The first half warms up. A leak lifts even the lightest of the last quarter above all of it.
  const [warm, late] = [weights.slice(0, rounds >> 1), weights.slice(-Math.ceil(rounds / 4))];
  const grown = /** @type {(keyof typeof NOISE)[]} */ (Object.keys(NOISE)).flatMap((name) => {
    const growth =
      Math.min(...late.map((it) => it[name])) - Math.max(...warm.map((it) => it[name]));
    return growth > NOISE[name] ? `${name} grew by ${growth}` : [];
  });
  assert.deepEqual(grown, []);

  await player.reload();
});
