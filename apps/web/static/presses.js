/** @file When a press happened, and whether it was meant for what it landed on. */

import { byId } from "./dom.js";

/** After so long without an event, the two clocks are compared afresh. */
const IDLE_MS = 1000;

let lastHeard = -Infinity;
let offset = 0;

/**
 * An event's time on the page's clock. Stamps keep the true gaps between events that a busy page
 * hears late, but may come from another clock, as in Safari after a sleep.
 * @param {Event} event
 */
export function timeOf({ timeStamp, type }) {
  const now = performance.now();
  const lag = now - timeStamp;
  const lost = now - lastHeard > IDLE_MS || Math.abs(lag - offset) > IDLE_MS;
  if (lost || (type.endsWith("down") && lag < offset)) offset = lag;
  lastHeard = now;
  return timeStamp + offset;
}

/** Whether the press that began last is to do nothing. */
export let stray = false;

/**
 * Stops the second half of a double tap or click on whatever the first has put under it.
 * @param {import("./game.js").Game} game
 */
export function guardPresses(game) {
  const [field, face] = [byId("field"), byId("face")];
  /** @param {MouseEvent} event */
  const isStray = (event) => {
    const { target, clientX, clientY } = event;
    const onBoard = target instanceof Node && field.contains(target);
    return game.ask((engine) => engine.is_stray(onBoard, clientX, clientY), timeOf(event));
  };
  /** A browser gives a near miss to the nearest button, which must not cost a game. @param {MouseEvent} event */
  const missesFace = ({ target, clientX: x, clientY: y }) => {
    if (!(target instanceof Node && face.contains(target))) return false;
    const { left, top, right, bottom } = face.getBoundingClientRect();
    return x < left || x > right || y < top || y > bottom;
  };
  /** @param {Event} event */
  const stop = (event) => {
    if (!stray) return;
    if (event.cancelable) event.preventDefault();
    event.stopPropagation();
  };
  /** @type {<K extends keyof WindowEventMap>(type: K, hear: (event: WindowEventMap[K]) => void) => void} */
  const first = (type, hear) => addEventListener(type, hear, { capture: true, passive: false });

  first("pointerdown", (event) => {
    stray = event.pointerType !== "mouse" && (isStray(event) || missesFace(event));
    stray ||= game.isWaiting;
  });
  // The system knows best what a double click is.
  first("mousedown", (event) => {
    stray ||= event.detail > 1 && isStray(event);
    stop(event);
  });
  first("touchstart", stop);
  // A key or a screen reader clicks with no press.
  first("click", (event) =>
    game.isWaiting ? event.stopPropagation() : event.detail > 0 && stop(event),
  );
  first("pointerup", (event) => {
    if (!stray) game.ask((engine) => engine.released(event.clientX, event.clientY), timeOf(event));
  });
}
