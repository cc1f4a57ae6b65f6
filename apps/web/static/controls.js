/** @file Passes the browser's events to the engine, which decides what they mean. */

import { cellOf } from "./board.js";
import { byId } from "./dom.js";

/** @typedef {import("./game.js").Game} Game */

/** How many pixels a wheel that counts lines moves for each. */
const WHEEL_LINE = 32;
/** How many pixels of the wheel double the size of the cells. */
const WHEEL_DOUBLING = 200;
/** The keys that a focused slider or scrolling row keeps for itself. */
const SLIDING = /^(Arrow|Page|Home|End)/;

/** The letters that move the cursor, and so bring the focus back to the board. */
const STEPPING = /^[hjklwasd]$/i;

const field = byId("field");
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));

/** @param {Game} game */
export function listen(game) {
  listenToFingers(game);
  listenToMouse(game);
  listenToKeys(game);
  listenToButtons(game);
  listenToSheet(game);
}

/**
 * Where an event happened, from the field's top left.
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
function pointOf({ clientX, clientY }) {
  const { left, top } = field.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/**
 * @param {Event} event
 * @param {string} selector
 */
const closest = ({ target }, selector) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(selector)) : null;

/**
 * Whether a phone's screen reader made the event up, in which case only its click can be trusted.
 * VoiceOver's pointer has no size, and TalkBack's is a mouse with no pressure.
 * @param {PointerEvent} event
 */
const isSimulated = ({ width, height, pointerType, pressure, button }) =>
  navigator.userAgent.includes("Android")
    ? pointerType === "mouse" && pressure === 0 && button === 0
    : width === 0 && height === 0;

/** @param {Event} event */
const prevent = (event) => event.preventDefault();

/** @param {Game} game */
function listenToFingers(game) {
  /** @type {Set<number>} */
  const fingers = new Set();
  field.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse" || isSimulated(event)) return;
    // No mouse events follow, and the field keeps the finger when its cell scrolls out of the DOM.
    event.preventDefault();
    if (event.isTrusted) field.setPointerCapture(event.pointerId);
    fingers.add(event.pointerId);
    game.act((session) => session.finger_down(event.pointerId, ...pointOf(event)), event.timeStamp);
  });
  field.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    game.act((session) => session.finger_move(event.pointerId, ...pointOf(event)), event.timeStamp);
  });
  field.addEventListener("pointerup", (event) => {
    if (!fingers.delete(event.pointerId)) return;
    game.act((session) => session.finger_up(event.pointerId), event.timeStamp);
  });
  const cancel = () => {
    fingers.clear();
    game.act((session) => session.cancel_presses());
  };
  field.addEventListener("pointercancel", cancel);
  addEventListener("blur", cancel);

  // These stop the click, the magnifier, the long-press menu and Safari's own pinch.
  field.addEventListener("touchstart", prevent, { passive: false });
  addEventListener("gesturestart", prevent);
  addEventListener("contextmenu", (event) => {
    if (!closest(event, "input, .code")) event.preventDefault();
  });
}

/**
 * Mouse events rather than pointer events, which say nothing of a second button.
 * @param {Game} game
 */
function listenToMouse(game) {
  let held = false;
  let pressed = false;
  let simulated = false;
  field.addEventListener("pointerdown", (event) => {
    simulated = isSimulated(event);
    pressed = !simulated;
    // Or the keyboard's focus would follow each click, and scroll the board to it.
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    if (pressed && field.contains(focused)) focused?.blur();
  });
  field.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (simulated) return;
    held = pressed = true;
    const { button, shiftKey, timeStamp } = event;
    game.act((session) => session.mouse_down(button, shiftKey, ...pointOf(event)), timeStamp);
  });
  addEventListener("mousemove", (event) => {
    if (held) game.act((session) => session.mouse_move(...pointOf(event)), event.timeStamp);
  });
  addEventListener("mouseup", (event) => {
    if (!held) return;
    held = event.buttons !== 0;
    game.act((session) => session.mouse_up(event.button, ...pointOf(event)), event.timeStamp);
  });
  for (const end of ["pointerup", "pointercancel", "mouseup"]) {
    addEventListener(end, () => setTimeout(() => (pressed = false)));
  }

  // A click that no press led up to comes from a screen reader, a switch or a voice.
  field.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (cell && (simulated || (!pressed && event.detail === 0)))
      game.act((session) => session.activate(cell.row, cell.col));
  });
  field.addEventListener("auxclick", prevent);

  const onWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
    const [x, y] = [-event.deltaX * unit, -event.deltaY * unit];
    game.act((session) => {
      if (event.ctrlKey) session.zoom(2 ** (y / WHEEL_DOUBLING), ...pointOf(event));
      else if (event.shiftKey && x === 0) session.pan(y, 0);
      else session.pan(x, y);
    });
  };
  field.addEventListener("wheel", onWheel, { passive: false });
}

/** @param {Game} game */
function listenToKeys(game) {
  addEventListener("keydown", (event) => {
    const { key, shiftKey, repeat } = event;
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    if (key !== "Escape" && belongsToFocus(event)) return;
    if (!game.act((session) => session.key(key, shiftKey, repeat), event.timeStamp)) return;
    event.preventDefault();
    if (
      !sheet.open &&
      (SLIDING.test(key) || STEPPING.test(key) || document.activeElement === document.body)
    ) {
      game.board.focus();
    }
  });

  field.addEventListener("focusin", (event) => {
    // Drawing moves the focus too, and must end first. By then it may have moved on, and to call
    // it back would set two cells chasing each other.
    queueMicrotask(() => {
      const cell = event.target === document.activeElement && cellOf(event);
      if (cell) game.act((session) => session.focus(cell.row, cell.col));
    });
  });
}

/**
 * Whether the focused element has a use of its own for a key.
 * @param {KeyboardEvent} event
 */
function belongsToFocus(event) {
  if (closest(event, "[data-field]")) return true;
  if (event.key === " " || event.key === "Enter") return sheet.open || !!closest(event, "button");
  return SLIDING.test(event.key) && (sheet.open || !!closest(event, "input, #figures"));
}

/** @param {Game} game */
function listenToButtons(game) {
  addEventListener("click", (event) => {
    const { command, seek, scroll } =
      closest(event, "[data-command], [data-seek], [data-scroll]")?.dataset ?? {};
    if (command) game.act((session) => session.command(Number(command)));
    if (seek) game.act((session) => session.seek(Number(seek)));
    if (scroll) {
      const [x, y] = scroll.split(" ").map((way) => Number(way) * 0.75);
      game.act((session) => session.pan(x * field.clientWidth, y * field.clientHeight));
    }
  });

  // A button that the mouse pressed must not take the space bar from the board.
  byId("game").addEventListener("mousedown", (event) => {
    if (closest(event, "button")) event.preventDefault();
  });

  addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const { value, dataset } = target;
    game.act((session) => {
      if (dataset.field) session.text(Number(dataset.field), value);
      else session.seek(Number(value));
    });
  });
}

/** @param {Game} game */
function listenToSheet(game) {
  // The system's back gesture, which the browser may not let us refuse.
  sheet.addEventListener("cancel", (event) => {
    event.preventDefault();
    game.act((session) => (event.cancelable ? session.back() : session.close_pages()));
  });

  // Both the press and the click must be outside, so that a drag out of a line closes nothing.
  let outside = false;
  sheet.addEventListener("pointerdown", (event) => (outside = event.target === sheet));
  sheet.addEventListener("click", (event) => {
    if (outside && event.target === sheet) game.act((session) => session.close_pages());
  });

  sheet.addEventListener("keydown", (event) => {
    const line = closest(event, "[data-field]");
    if (line && event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      event.stopPropagation();
      const { submit } = line.dataset;
      if (submit) game.act((session) => session.command(Number(submit)));
      else line.blur();
    }
  });
}
