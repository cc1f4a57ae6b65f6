/**
 * @file A step of `cargo xtask web`: writes `NAME.br` beside each file of a folder that Brotli
 * shrinks. Its best level is far too slow for the server to run.
 */

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

const { BROTLI_PARAM_QUALITY, BROTLI_MAX_QUALITY, BROTLI_PARAM_SIZE_HINT } = constants;

const folder = process.argv[2];
for (const name of readdirSync(folder)) {
  const bytes = readFileSync(join(folder, name));
  const params = {
    [BROTLI_PARAM_QUALITY]: BROTLI_MAX_QUALITY,
    [BROTLI_PARAM_SIZE_HINT]: bytes.length,
  };
  const small = brotliCompressSync(bytes, { params });
  if (small.length < 0.9 * bytes.length) writeFileSync(join(folder, `${name}.br`), small);
}
