/** @file The `surefoot` binary under test, always with a data folder of its own. */

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const REPOSITORY = fileURLToPath(new URL("../../../..", import.meta.url));
/** A relative path is taken from the repository's root. */
const PROGRAM = resolve(REPOSITORY, process.env.SUREFOOT ?? "target/debug/surefoot");

const scratch = mkdtempSync(join(tmpdir(), "surefoot-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new empty folder, which goes when the tests end. */
export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

/**
 * Runs the program to its end, and gives what it printed.
 * @param {string[]} args
 * @param {{ input?: string, home?: string }} options
 */
export function surefoot(args, { input = "", home = newFolder() } = {}) {
  const env = { ...process.env, SUREFOOT_HOME: home };
  return execFileSync(PROGRAM, args, { input, env, encoding: "utf8", stdio: "pipe" });
}

/** Starts `surefoot phone` on a free port. */
export async function serve() {
  const env = { ...process.env, SUREFOOT_HOME: newFolder() };
  const server = spawn(PROGRAM, ["phone", "--port", "0"], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = new Promise((resolve) => server.on("close", resolve));
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http:\S+/)?.[0];
    if (url) return { url, stop: () => (server.kill(), ended) };
  }
  throw new Error(`${PROGRAM} printed no address`);
}

/** @typedef {[row: number, col: number]} Cell Counted from 1, as people do. */

/**
 * The board that the command line deals, and the query that asks the app for the same.
 * @param {string} level
 * @param {number} seed
 * @param {Cell} first
 */
export function deal(level, seed, first) {
  const args = ["board", "--level", level, "--seed", String(seed), "--first", first.join()];
  const rows = surefoot(args)
    .trim()
    .split("\n")
    .map((row) => row.split(" "));
  const cells = rows.flatMap((row, r) => row.map((_, c) => /** @type {Cell} */ ([r + 1, c + 1])));
  const holds = (/** @type {Cell} */ [row, col]) => rows[row - 1][col - 1];
  return {
    query: `?level=${level}&seed=${seed}`,
    first,
    rows,
    holds,
    mines: cells.filter((cell) => holds(cell) === "X"),
    safe: cells.filter((cell) => holds(cell) !== "X"),
  };
}
