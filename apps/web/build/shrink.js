/**
 * @file A step of `cargo xtask web`: rewrites the WebAssembly modules of one folder into another,
 * so that they compress better. Binaryen's own `-Oz` makes them shorter, but their download longer.
 */

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import binaryen from "binaryen";

import { functionsOf, nameOf, setBody } from "./functions.js";
import { cutToStart } from "./start.js";

/** The standard library's ways into a panic. Each ends in a trap, and nothing shows its message. */
const PANICS = [
  "panicking::.*",
  "(option|result)::(unwrap|expect)_failed",
  "raw_vec::(handle_error|capacity_overflow)",
  "(slice|str)::.*(index|len_mismatch|slice_error)_fail(_rt)?",
];
const IS_PANIC = new RegExp(`^(core|alloc)(\\[\\w+\\])?::(${PANICS.join("|")})(::h\\w+)?$`);

/** After the usual passes: drop the panics' arguments, and put similar functions side by side. */
const PASSES = [
  "dae",
  "vacuum",
  "remove-unused-module-elements",
  "duplicate-function-elimination",
  "reorder-functions-by-name",
  "strip-target-features",
];

binaryen.setOptimizeLevel(1);
binaryen.setShrinkLevel(0);

const [from, to] = process.argv.slice(2);
for (const file of readdirSync(from).filter((name) => name.endsWith(".wasm"))) {
  const module = binaryen.readBinary(readFileSync(join(from, file)));
  const panics = functionsOf(module).filter((it) => IS_PANIC.test(nameOf(it)));
  assert(panics.length > 0, `${file} does not name its functions as expected`);
  for (const panic of panics) setBody(panic, module.unreachable());
  module.optimize();
  module.runPasses(PASSES);
  const write = (/** @type {string} */ name) => {
    assert(module.validate(), `${name} came out invalid`);
    writeFileSync(join(to, name), module.emitBinary());
  };
  if (file === "page_bg.wasm") {
    write("whole.wasm");
    cutToStart(module);
  }
  write(file);
}
