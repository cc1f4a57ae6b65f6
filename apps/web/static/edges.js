/**
 * @file What tells the player where they are, along the board's edges: the numbers of the rows and
 * the columns while a message names a cell, and scroll bars where the board is larger than the field.
 */

import { byId, make, onChange, update } from "./dom.js";

/** How far a ruler begins from the board, where there is room. */
const RULER = 15;

/** @param {View.Board} board */
export function drawEdges({ edges, origin, cellSize: cell }) {
  edges.forEach(({ bar, ruler }, way) => {
    drawBar[way](bar);
    const start = origin[way] + (ruler?.skipped ?? 0) * cell;
    const inset = Math.max(0, origin[1 - way] - RULER);
    drawRuler[way](ruler && { labels: ruler.labels, place: { start, inset, cell } });
  });
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
function setLengths(element, lengths) {
  for (const [name, pixels] of Object.entries(lengths))
    element.style.setProperty(`--${name}`, `${pixels}px`);
}

const drawBar = ["bar-across", "bar-down"].map(byId).map((element) =>
  onChange((/** @type {View.Edge["bar"]} */ lengths) => {
    element.hidden = !lengths;
    if (lengths) setLengths(element, lengths);
  }),
);

const drawRuler = ["ruler-across", "ruler-down"].map(byId).map((element) =>
  onChange((/** @type {{ labels: string[], place: Record<string, number> } | null} */ shown) => {
    const labels = shown?.labels ?? [];
    element.hidden = !shown;
    element.classList.toggle(
      "short",
      labels.every((label) => label.length <= 2),
    );
    if (shown) setLengths(element, shown.place);
    update(
      element,
      labels.map((label) => make("div", {}, make("span", {}, label))),
    );
  }),
);
