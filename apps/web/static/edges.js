/**
 * @file What tells the player where they are, along the board's edges: the numbers of the rows and
 * the columns while a message names a cell, and scroll bars where the board is larger than the field.
 */

import { byId, make, onChange, update } from "./dom.js";

/** How far a ruler begins from the board, where there is room. */
const RULER = 15;
/** The most that a letter or a digit of a ruler takes. */
const LETTER = 6;
const SHORTEST_BAR = 24;

/**
 * One direction of the screen.
 * @typedef {object} Axis
 * @property {string} name What the game calls the lines that follow each other this way.
 * @property {number} lines How many there are.
 * @property {View.Span} span Those in view.
 * @property {number} origin Where the first begins.
 * @property {number} room The length of the field.
 */

/** @param {View.Board} board */
export function drawEdges({ shape, rows, cols, origin, room, cellSize, rulers }) {
  const lines = [
    { name: "col", lines: shape.cols, span: cols },
    { name: "row", lines: shape.rows, span: rows },
  ];
  if (shape.turned) lines.reverse();
  const axes = lines.map((it, way) => ({ ...it, origin: origin[way], room: room[way] }));
  axes.forEach((axis, way) => {
    drawBar[way](bar(axis, cellSize));
    const inset = Math.max(0, origin[1 - way] - RULER);
    drawRuler[way](rulers ? ruler(axis, cellSize, inset, shape.turned) : null);
  });
}

/**
 * @param {Axis} axis
 * @param {number} cell
 */
function bar({ lines, origin, room }, cell) {
  const beyond = lines * cell - room;
  if (beyond <= 0) return null;
  const length = Math.round(Math.max(SHORTEST_BAR, (room * room) / (lines * cell)));
  const scrolled = Math.min(1, Math.max(0, -origin / beyond));
  return { length, start: Math.round(scrolled * (room - length)) };
}

/**
 * Rows across the top would be taken for columns, so a turned board says which they are.
 * @param {Axis} axis
 * @param {number} cell
 * @param {number} inset
 * @param {boolean} turned
 */
function ruler({ name, span, origin }, cell, inset, turned) {
  const fits = (/** @type {string} */ prefix) => `${prefix}${span.end}`.length * LETTER <= cell;
  const prefix = turned ? ([`${name} `].find(fits) ?? name[0]) : "";
  const every = Math.ceil((`${prefix}${span.end}`.length * LETTER) / cell);
  const labels = Array.from({ length: span.end - span.start }, (_, nth) => span.start + nth + 1);
  return {
    labels: labels.map((line) => (line % every ? "" : prefix + line)),
    place: { start: origin + span.start * cell, inset, cell },
  };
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
  onChange((/** @type {ReturnType<typeof bar>} */ lengths) => {
    element.hidden = !lengths;
    if (lengths) setLengths(element, lengths);
  }),
);

const drawRuler = ["ruler-across", "ruler-down"].map(byId).map((element) =>
  onChange((/** @type {ReturnType<typeof ruler> | null} */ shown) => {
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
