/** @file Where a replay's mouse has just been, and its clicks. Lengths are in cells. */

import { byId, make, onChange, setAttributes } from "./dom.js";

/** The shape of each kind of click, around its place. */
const SHAPES = {
  left: "m-.16 0a.16 .16 0 1 0 0-.01",
  right: "m-.2-.2h.4v.4h-.4z",
  double: "m-.28 0a.28 .28 0 1 0 0-.01",
};

export const drawTrail = onChange((/** @type {Pick<View.Board, "trail" | "shape">} */ view) => {
  const { rows, cols, turned } = view.shape;
  const place = (/** @type {number[]} */ [x, y]) => (turned ? `${y} ${x}` : `${x} ${y}`);
  const { line, clicks } = view.trail;
  const marks = clicks.map(({ at, kind, strength }) =>
    make("path", { class: kind, d: `M${place(at)}${SHAPES[kind]}`, opacity: 0.3 + 0.7 * strength }),
  );
  const trail = byId("trail");
  setAttributes(trail, { viewBox: `0 0 ${place([cols, rows])}`, hidden: line.length ? null : "" });
  trail.replaceChildren(make("path", { d: line.length ? `M${line.map(place)}` : "" }), ...marks);
});
