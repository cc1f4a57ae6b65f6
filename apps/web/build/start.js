/**
 * @file Cuts the page's module down to what a first game needs under a finger or a mouse. The
 * functions that go become traps, and no address changes, so `static/whole.js` can swap the two.
 */

import assert from "node:assert/strict";

import binaryen from "binaryen";

import { functionsOf, nameOf, setBody } from "./functions.js";

/** The calls of `Engine` that the scripts make without waiting for the whole module. */
const ENGINE =
  `new advance frame language labels memory picture common_pictures dispatch resize set_date tick
  hide is_stray released finger_down finger_move finger_up cancel_presses mouse_down mouse_move
  mouse_up pan zoom focus activate`.split(/\s+/);

/** @param {string} name */
const isLaterExport = (name) =>
  /^(overview|summaries|search|import|export)_/.test(name) ||
  (name.startsWith("engine_") && !ENGINE.includes(name.slice("engine_".length)));

/** What those calls could reach, but never do in a first game. None may be inlined. */
const LATER = [
  "app::App::command",
  "app::keys::<impl surefoot_play::app::App>::key",
  "app::App::open",
  "app::App::paste",
  "app::App::reply",
  "pages::Pages::panel",
  "pages::Pages::type_in",
  "settings::Settings::from_json",
  "stage::live::intents::<impl surefoot_play::stage::live::state::Live>::look_back",
  "stage::reasoning::Reasoning::phrase",
  "stage::replay::Replay::new",
  "stage::stages::Stages::analyse",
  "stage::stages::Stages::analyse_read",
  "stage::stages::Stages::go_on",
].map((path) => `surefoot_play::${path}`);
LATER.push("surefoot_deal::referee::Referee::prepare", "surefoot_text::advice::hints::wordings");

/** A method of `Stage` for any but the current game, and the current game's for an answer. */
const OTHER_STAGE = /^<?surefoot_play::stage::(?!live)\w+::.*::Stage(>| for )|::Live>::answer::/;

/** A function shorter than this, as text, may have been merged with its like of the current game. */
const SHORT = 600;

/** @param {binaryen.Module} module */
export function cutToStart(module) {
  const all = functionsOf(module);
  const later = LATER.flatMap((path) => {
    const found = all.filter((it) => nameOf(it).replace(/::h\w{16}$/, "") === path);
    assert(found.length > 0, `the page's module has no function ${path}`);
    return found;
  });
  for (let index = 0; index < module.getNumExports(); index++) {
    const { name, value } = binaryen.getExportInfo(module.getExportByIndex(index));
    if (isLaterExport(name)) later.push(module.getFunction(value));
  }
  const isLong = (/** @type {binaryen.FunctionRef} */ it) =>
    binaryen.emitText(binaryen.getFunctionInfo(it).body).length > SHORT;
  later.push(...all.filter((it) => OTHER_STAGE.test(nameOf(it)) && isLong(it)));
  for (const it of later) setBody(it, module.unreachable());
  module.runPasses(["remove-unused-module-elements", "reorder-locals"]);
}
