/** @file What only the analysis board has: its brushes, and the excerpt of a picture. */

import { byId, make, onChange, pressing, update } from "./dom.js";

/** @type {import("./pictures.js").Pictures} */
let pictures;
/** @type {() => Uint8Array} */
let pixels;

/**
 * @param {View.Frame} frame
 * @param {typeof pictures} tiles
 * @param {typeof pixels} excerpt Gives the pixels of the frame's excerpt.
 */
export function drawAnalysis(frame, tiles, excerpt) {
  [pictures, pixels] = [tiles, excerpt];
  drawBrushes(frame.brushes);
  drawExcerpt(frame.notes.excerpt);
}

const drawBrushes = onChange((/** @type {View.Brush[]} */ brushes) => {
  byId("game").classList.toggle("editing", brushes.length > 0);
  const buttons = brushes.map(({ button, picture }) =>
    make(
      "button",
      { ...pressing(button), "aria-label": button.label, title: button.label },
      picture === null ? button.label : make("span", { class: pictures.classOf(picture) }),
    ),
  );
  update(byId("brushes"), buttons);
});

const drawExcerpt = onChange((/** @type {View.Excerpt | null} */ excerpt) => {
  if (!excerpt) return;
  const image = new ImageData(new Uint8ClampedArray(pixels()), excerpt.side);
  byId("excerpt").querySelector("canvas")?.getContext("2d")?.putImageData(image, 0, 0);
});
