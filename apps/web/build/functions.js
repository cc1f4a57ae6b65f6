/** @file The functions of a module, in Binaryen. */

import binaryen from "binaryen";

// Its declared types leave this out.
export const { setBody } = Reflect.get(binaryen, "Function");

/** @param {binaryen.Module} module */
export const functionsOf = (module) =>
  Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));

/** Its name in Rust. @param {binaryen.FunctionRef} it */
export const nameOf = (it) =>
  binaryen
    .getFunctionInfo(it)
    .name.replace(/\\([0-9a-f]{2})/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
