/**
 * @file The board as a grid of elements. Only the cells in view exist, and a frame touches only
 * those that changed. Rows and columns are the game's own, even where the board is drawn turned.
 */

import { byId, make, onChange, setAttributes, setText } from "./dom.js";
import { drawTrail } from "./trail.js";

/** The wave at the end of a game moves only this many cells around the last move. */
const WAVE_REACH = 9;

const plane = byId("plane");
const grid = byId("board");

/** @typedef {{ element: HTMLElement, tile?: View.Tile }} Cell */
/** @typedef {{ element: HTMLElement, cells: Map<number, Cell> }} Row */

/** @param {number} cells */
const offset = (cells) => `calc(var(--cell) * ${cells})`;

/**
 * Makes `children` hold exactly the indexes of `span`, in order inside `parent`, and lists them.
 * @template {{ element: HTMLElement }} T
 * @param {HTMLElement} parent
 * @param {Map<number, T>} children
 * @param {View.Board["rows"]} span
 * @param {(index: number) => T} create
 */
function cover(parent, children, { start, end }, create) {
  for (const [index, child] of children) {
    if (index >= start && index < end) continue;
    child.element.remove();
    children.delete(index);
  }
  /** @type {T[]} */
  const listed = [];
  for (let index = end - 1; index >= start; index--) {
    let child = children.get(index);
    if (!child) {
      children.set(index, (child = create(index)));
      parent.insertBefore(child.element, listed.at(-1)?.element ?? null);
    }
    listed.push(child);
  }
  return listed.reverse();
}

export class Board {
  /** @type {Map<number, Row>} */
  #rows = new Map();
  /** The cells in view, row by row. @type {Cell[]} */
  #cells = [];
  /** The tiles in view, by their content. @type {Map<string, View.Tile>} */
  #tiles = new Map();
  /** @type {HTMLElement | undefined} */
  #tabStop;
  #ended = false;
  cursorMoves = 0;
  #pictures;

  /** @param {import("./pictures.js").Pictures} pictures */
  constructor(pictures) {
    this.#pictures = pictures;
  }

  /**
   * @param {View.Board} board
   * @param {boolean} animate
   */
  draw(board, animate) {
    const hadFocus = grid.contains(document.activeElement);
    this.#reshape(board.shape);
    this.#resize(board.cellSize);
    grid.classList.toggle("fine", board.smallCells);
    this.cursorMoves = board.cursorMoves;
    const [x, y] = board.origin.map((at) => Math.round(at * devicePixelRatio) / devicePixelRatio);
    this.#shift(`translate(${x}px, ${y}px)`);
    this.#show({ shape: board.shape, rows: board.rows, cols: board.cols });

    const tiles = this.#intern(board.tiles);
    this.#cells.forEach((cell, index) => {
      const tile = tiles[board.cells[index]];
      if (tile !== cell.tile) this.#paint(cell, tile, animate);
    });

    const { turned } = board.shape;
    place(byId("cursor"), board.cursorVisible ? board.cursor : null, turned);
    place(byId("pointer"), board.pointer, turned);
    drawTrail({ trail: board.trail, shape: board.shape });
    this.#moveTabStop(board, hadFocus);
    if (board.ending && !this.#ended && animate) this.#wave(board.ending);
    this.#ended = board.ending !== null;
  }

  /** Gives the keyboard's focus to the cursor's cell. */
  focus() {
    this.#tabStop?.focus({ preventScroll: true });
  }

  #reshape = onChange((/** @type {View.Shape} */ { rows, cols, turned }) => {
    this.#rows.clear();
    grid.replaceChildren();
    grid.classList.toggle("turned", turned);
    setAttributes(grid, { "aria-rowcount": rows, "aria-colcount": cols });
    plane.style.setProperty("--across", String(turned ? rows : cols));
    plane.style.setProperty("--down", String(turned ? cols : rows));
  });

  #resize = onChange((/** @type {number} */ size) => {
    plane.style.setProperty("--cell", `${size}px`);
  });

  #shift = onChange((/** @type {string} */ transform) => {
    plane.style.transform = transform;
  });

  #show = onChange((/** @type {Pick<View.Board, "shape" | "rows" | "cols">} */ view) => {
    const { shape, rows, cols } = view;
    grid.style.paddingTop = offset((shape.turned ? cols : rows).start);
    grid.style.paddingLeft = offset((shape.turned ? rows : cols).start);
    const inView = cover(grid, this.#rows, rows, (row) => ({
      element: part({ role: "row", "aria-rowindex": row + 1 }),
      cells: new Map(),
    }));
    this.#cells = inView.flatMap(({ element, cells }) =>
      cover(element, cells, cols, (col) => ({
        element: part({ role: "gridcell", "aria-colindex": col + 1, tabindex: -1 }),
      })),
    );
  });

  /**
   * Swaps each tile for its like of the last frame, so that an unchanged cell costs one comparison.
   * @param {View.Tile[]} tiles
   */
  #intern(tiles) {
    const last = this.#tiles;
    this.#tiles = new Map();
    return tiles.map((tile) => {
      const key = `${tile.picture} ${tile.odds} ${tile.label}`;
      const known = last.get(key) ?? tile;
      this.#tiles.set(key, known);
      return known;
    });
  }

  /**
   * @param {Cell} cell
   * @param {View.Tile} tile
   * @param {boolean} animate
   */
  #paint(cell, tile, animate) {
    const { element, tile: was } = cell;
    cell.tile = tile;
    if (was?.picture !== tile.picture) element.className = this.#pictures.classOf(tile.picture);
    if (was?.label !== tile.label) element.setAttribute("aria-label", tile.label);
    if (tile.odds || was?.odds) setText(element, tile.odds);
    if (animate && tile.flagged && was && !was.flagged) {
      // Large enough to be seen around the finger that planted it.
      swell(element, [1.7, 1], { duration: 170, easing: "ease-out" });
    }
  }

  /**
   * Keeps one cell in the tab order: the cursor's, or any while that one is out of view.
   * @param {View.Board} board
   * @param {boolean} hadFocus
   */
  #moveTabStop({ cursor, rows, cols }, hadFocus) {
    const atCursor = this.#at(cursor.row, cursor.col);
    const stop = atCursor ?? this.#at(rows.start, cols.start);
    if (stop !== this.#tabStop) {
      if (this.#tabStop) this.#tabStop.tabIndex = -1;
      if (stop) stop.tabIndex = 0;
      this.#tabStop = stop;
    }
    if (hadFocus && atCursor && atCursor !== document.activeElement) this.focus();
  }

  /** @param {View.Ending} ending */
  #wave({ at, won, best }) {
    if (best) {
      const glow = ["0 0 0 3px var(--skin)", "0 0 48px 24px var(--skin)", "0 0 0 3px var(--skin)"];
      plane.animate({ boxShadow: glow }, { duration: 700, iterations: 2 });
    }
    if (!won) {
      const shake = ["0", "-5px", "4px", "-3px", "2px", "0"];
      plane.animate({ translate: shake }, { duration: 280 });
    }
    for (const [row, { cells }] of this.#rows) {
      for (const [col, { element, tile }] of cells) {
        const distance = Math.hypot(row - at.row, col - at.col);
        if (distance > WAVE_REACH || !(won || tile?.mine)) continue;
        const scale = won ? [1, 0.72, 1] : [1, 1.3, 1];
        swell(element, scale, { duration: 320, delay: distance * 40, easing: "ease-in-out" });
      }
    }
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  #at(row, col) {
    return this.#rows.get(row)?.cells.get(col)?.element;
  }
}

/**
 * A row or a cell.
 * @param {import("./dom.js").Attributes} attributes
 */
const part = (attributes) => /** @type {HTMLElement} */ (make("div", attributes));

/**
 * Animates a cell's size. Meanwhile its row stands above the others, and does not clip it.
 * @param {HTMLElement} cell
 * @param {number[]} scale
 * @param {KeyframeAnimationOptions} timing
 */
function swell(cell, scale, timing) {
  const row = /** @type {HTMLElement} */ (cell.parentElement);
  row.classList.add("lifted");
  cell.animate({ scale }, timing).onfinish = () => {
    row.classList.toggle("lifted", row.getAnimations({ subtree: true }).length > 0);
  };
}

/**
 * Lays an overlay on a cell, or hides it.
 * @param {HTMLElement} overlay
 * @param {View.Place | null} at
 * @param {boolean} turned
 */
function place(overlay, at, turned) {
  overlay.toggleAttribute("hidden", !at);
  if (!at) return;
  overlay.style.left = offset(turned ? at.row : at.col);
  overlay.style.top = offset(turned ? at.col : at.row);
}

/**
 * The cell that an event happened on, if any.
 * @param {Event} event
 * @returns {View.Place | undefined}
 */
export function cellOf({ target }) {
  const cell = target instanceof Element && target.closest("[role=gridcell]");
  if (!cell) return undefined;
  return {
    row: Number(cell.parentElement?.getAttribute("aria-rowindex")) - 1,
    col: Number(cell.getAttribute("aria-colindex")) - 1,
  };
}
