/** @file Passes the browser's events to the engine, which decides what they mean. */

import { cellOf } from "./board.js";
import { byId } from "./dom.js";
import { guardPresses, stray, timeOf } from "./presses.js";

/** @typedef {import("./game.js").Game} Game */

/** How many pixels a wheel that counts lines moves for each. */
const WHEEL_LINE = 32;
/** How many pixels of the wheel double the size of the cells. */
const WHEEL_DOUBLING = 200;
/** The keys that a focused slider or scrolling row keeps for itself. */
const SLIDING = /^(Arrow|Page|Home|End)/;

const field = byId("field");
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));

/** @param {Game} game */
export function listen(game) {
  guardPresses(game);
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
 * VoiceOver's pointer has no size to speak of, and TalkBack's is a mouse with no pressure.
 * @param {PointerEvent} event
 */
const isSimulated = ({ width, height, pointerType, pressure, button }) =>
  navigator.userAgent.includes("Android")
    ? pointerType === "mouse" && pressure === 0 && button === 0
    : width < 1 && height < 1;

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
    game.act(
      (engine) => engine.finger_down(event.pointerId, ...pointOf(event), stray),
      timeOf(event),
    );
  });
  field.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    game.act((engine) => engine.finger_move(event.pointerId, ...pointOf(event)), timeOf(event));
  });
  field.addEventListener("pointerup", (event) => {
    if (!fingers.delete(event.pointerId)) return;
    game.act((engine) => engine.finger_up(event.pointerId), timeOf(event));
  });
  const cancel = () => {
    fingers.clear();
    game.act((engine) => engine.cancel_presses());
  };
  field.addEventListener("pointercancel", cancel);
  addEventListener("blur", cancel);

  // These stop the click, the magnifier, the long-press menu and Safari's own pinch. A screen
  // reader's touch is no finger, and needs its click.
  field.addEventListener("touchstart", (event) => fingers.size > 0 && prevent(event), {
    passive: false,
  });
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
    const { button, buttons, shiftKey, ctrlKey } = event;
    // A Mac may never tell of the end of a Ctrl+click.
    if (held && buttons === 1) game.act((engine) => engine.cancel_presses());
    held = pressed = true;
    game.act(
      (engine) => engine.mouse_down(button, shiftKey, ctrlKey, ...pointOf(event)),
      timeOf(event),
    );
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    // A browser sends one move a frame, and the path needs those in between too.
    const moves = event.getCoalescedEvents?.() ?? [];
    const crossed = (moves.length > 0 ? moves : [event]).map((move) =>
      game.ask((engine) => engine.mouse_move(...pointOf(move)), timeOf(move)),
    );
    if (held && crossed.includes(true)) game.act(() => {}, timeOf(event));
  });
  addEventListener("mouseup", (event) => {
    if (!held) return;
    held = event.buttons !== 0;
    game.act((engine) => engine.mouse_up(event.button, ...pointOf(event)), timeOf(event));
  });
  for (const end of ["pointerup", "pointercancel", "mouseup"]) {
    addEventListener(end, () => setTimeout(() => (pressed = false)));
  }

  // A click that no press led up to comes from a screen reader, a switch or a voice.
  field.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (cell && (simulated || (!pressed && event.detail === 0)))
      game.act((engine) => engine.activate(cell.row, cell.col));
  });
  field.addEventListener("auxclick", prevent);
  byId("face").addEventListener("auxclick", ({ button }) => button === 1 && byId("face").click());

  const onWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
    const [x, y] = [-event.deltaX * unit, -event.deltaY * unit];
    game.act((engine) => {
      if (event.ctrlKey || event.metaKey) engine.zoom(2 ** (y / WHEEL_DOUBLING), ...pointOf(event));
      else if (event.shiftKey && x === 0) engine.pan(y, 0);
      else engine.pan(x, y);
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
    const when = timeOf(event);
    game.press(() => {
      const { cursorMoves } = game.board;
      if (!game.act((engine) => engine.key(key, shiftKey, repeat), when)) return;
      event.preventDefault();
      const moved = game.board.cursorMoves !== cursorMoves;
      if (!sheet.open && (moved || document.activeElement === document.body)) game.board.focus();
    });
  });

  field.addEventListener("focusin", (event) => {
    // Drawing moves the focus too, and must end first. By then it may have moved on, and to call
    // it back would set two cells chasing each other.
    queueMicrotask(() => {
      const cell = event.target === document.activeElement && cellOf(event);
      if (cell) game.act((engine) => engine.focus(cell.row, cell.col));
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
  return SLIDING.test(event.key) && (sheet.open || !!closest(event, "input"));
}

/** @param {Game} game */
function listenToButtons(game) {
  addEventListener("click", (event) => {
    const { scroll } = closest(event, "[data-scroll]")?.dataset ?? {};
    if (scroll) {
      const [x, y] = scroll.split(" ").map((way) => Number(way) * 0.75);
      game.act((engine) => engine.pan(x * field.clientWidth, y * field.clientHeight));
    }
    const button = closest(event, "[data-command]");
    if (!button) return;
    const label = button.textContent;
    game.press(() => {
      // While it waited, the game may have ended and put another button there.
      if (!button.isConnected || button.textContent !== label) return;
      const url = game.act((engine) => engine.command(Number(button.dataset.command)));
      // The link has been copied too, so a sheet that is dismissed is no failure.
      if (url) navigator.share({ url }).catch(() => {});
    });
  });

  // A button that the mouse pressed must not take the space bar from the board.
  byId("game").addEventListener("mousedown", (event) => {
    if (closest(event, "button")) event.preventDefault();
  });

  addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const { value, dataset } = target;
    game.act((engine) => {
      if (dataset.field) engine.text(Number(dataset.field), value);
      else engine.seek(Number(value));
    });
  });
}

/** @param {Game} game */
function listenToSheet(game) {
  // The system's back gesture, which the browser may not let us refuse.
  sheet.addEventListener("cancel", (event) => {
    event.preventDefault();
    game.act((engine) => (event.cancelable ? engine.back() : engine.close_pages()));
  });

  // Both the press and the click must be outside, so that a drag out of a line closes nothing.
  let outside = false;
  sheet.addEventListener("pointerdown", (event) => (outside = event.target === sheet));
  sheet.addEventListener("click", (event) => {
    if (outside && event.target === sheet) game.act((engine) => engine.close_pages());
  });

  sheet.addEventListener("keydown", (event) => {
    const line = closest(event, "[data-field]");
    if (line && event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      event.stopPropagation();
      const { submit } = line.dataset;
      if (submit) game.act((engine) => engine.command(Number(submit)));
      else line.blur();
    }
  });
}
