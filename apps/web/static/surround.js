/** @file Everything around the board: the face and its gauges, the words, and the buttons. */

import {
  byId,
  flag,
  icon,
  make,
  onChange,
  pressing,
  setAttributes,
  setText,
  update,
} from "./dom.js";
import { labels } from "./labels.js";

/** The tallest `pocket` board, in cells. Up to this height the face stays put from game to game. */
const SMALL_BOARD = 10;
/** The space between a small board and what stands above and below it. */
const GAP = 14;

/** A figure longer than this goes last, so that the short ones share a line. */
const LONG_FIGURE = 16;

const game = byId("game");

/** @param {View.Frame} frame */
export function drawSurround(frame) {
  const { board } = frame;
  const { open, flag: plant, ...controls } = frame.controls;
  drawTitle(frame.title);
  drawCounter(frame.counter);
  drawClock(frame.clock);
  drawSegments(frame.segments);
  drawFace(frame.face);
  drawVeil(frame.veiled);
  drawStatus(frame.status);

  const { rows, cols, turned } = board.shape;
  const [across, down] = turned ? [rows, cols] : [cols, rows];
  game.classList.toggle("learning", frame.learning);
  game.classList.toggle("panel", frame.hasPanel);
  game.classList.toggle("small", down <= SMALL_BOARD);
  game.classList.toggle("tall", down > 2 * SMALL_BOARD);
  game.classList.toggle("narrow", across <= SMALL_BOARD);
  const spare = Math.max(0, SMALL_BOARD - down) * board.cellSize;
  setSlack(Math.max(0, Math.round(board.origin[1] - spare / 2 - GAP)));

  drawControls(controls);
  drawOpen(open);
  drawFlag(plant);
  drawDock(frame.dock);
  drawNotes(frame.notes);
  drawScrolling(board.scrolls);
  announce(frame.announcement);
}

const drawTitle = onChange((/** @type {string} */ title) => setText(byId("title"), title));

const drawVeil = onChange((/** @type {boolean} */ shown) => {
  byId("veil").hidden = !shown;
});

const drawStatus = onChange((/** @type {string} */ status) => {
  game.dataset.status = status;
});

const [drawCounter, drawClock] = ["counter", "clock"].map((id) =>
  onChange((/** @type {string} */ text) => {
    setText(byId(id), text);
    byId(id).parentElement?.classList.toggle("long", text.length > 4);
  }),
);

const drawSegments = onChange((/** @type {View.Frame["segments"]} */ gauges) => {
  const digit = (/** @type {number | null} */ it) =>
    make(
      "svg",
      { viewBox: "0 0 21 36" },
      make("use", { href: `#art-${it ?? "minus"}`, width: 36 }),
    );
  game.querySelectorAll(".segments").forEach((gauge, nth) => {
    gauge.replaceChildren(...(gauges?.[nth] ?? []).map(digit));
  });
});

const [drawOpen, drawFlag] = ["open-cell", "flag-cell"].map((id) =>
  onChange((/** @type {View.Button} */ button) => {
    setAttributes(byId(id), pressing(button));
    setText(/** @type {Node} */ (byId(id).firstChild), button.label);
  }),
);

// All four are painted from the start, so that a wink costs no layout and no paint.
const drawFace = onChange((/** @type {View.Frame["face"]} */ [mood, spoken]) => {
  const face = byId("face");
  face.setAttribute("aria-description", spoken);
  for (const art of face.children) art.classList.toggle("shown", art.id === mood);
});

const setSlack = onChange((/** @type {number} */ pixels) => {
  for (const id of ["head", "notes"]) byId(id).style.setProperty("--slack", `${pixels}px`);
});

const drawControls = onChange((/** @type {Omit<View.Controls, "open" | "flag">} */ controls) => {
  for (const [id, button] of Object.entries(controls)) {
    setAttributes(byId(id), {
      ...pressing(button),
      "aria-label": button.label,
      title: button.label,
    });
  }
  setAttributes(byId("pause-sign"), { href: `#${controls.pause.icon}-icon` });
});

const drawDock = onChange((/** @type {View.Dock} */ dock) => {
  const buttons = dock.offers.map((offer, index) =>
    make(
      "button",
      { ...pressing(offer), class: dock.hasMain && index === 0 ? "main" : null },
      offer.icon && icon(offer.icon),
      offer.label,
    ),
  );
  update(byId("offers"), buttons);
  byId("mode").hidden = !dock.switch;
  dock.switch?.forEach((side, index) => {
    const button = byId("mode").children[index];
    setAttributes(button, pressing(side));
    setText(button.children[1], side.label);
  });
  requestAnimationFrame(fitDock);
});

/** Sets the buttons' words smaller where a language's are too long for the screen. */
function fitDock() {
  const dock = byId("dock");
  const padding = parseFloat(getComputedStyle(dock).paddingRight);
  for (let percent = 100; percent >= 70; percent -= 5) {
    dock.style.setProperty("--fit", String(percent / 100));
    const ends = [...dock.children].map((it) => it.getBoundingClientRect().right);
    if (Math.max(...ends) + padding <= dock.getBoundingClientRect().right + 1) return;
  }
}

addEventListener("resize", fitDock);

const drawNotes = onChange((/** @type {View.Notes} */ notes) => {
  const { warning, message, excerpt, otherOdds, reminder, progress, figures, timeline } = notes;
  update(byId("notes"), [
    warning && make("p", { id: "warning", role: "alert" }, warning),
    excerpt &&
      make(
        "div",
        { id: "excerpt", role: "img", "aria-label": labels.excerpt },
        make("canvas", { width: excerpt.side, height: excerpt.side }),
      ),
    message && make("p", { id: "message", class: message.tone }, message.text),
    notes.race && race(notes.race),
    otherOdds && make("p", { id: "other-odds" }, otherOdds),
    reminder && make("button", { id: "reminder", ...pressing(reminder) }, reminder.label),
    progress !== null &&
      make("progress", { id: "progress", value: progress, "aria-label": labels.dealing }),
    figures.length > 0 && figureRow(figures),
    timeline && scrubber(timeline),
  ]);
});

/** @param {View.Race} race */
function race({ names, shares, lead, isBehind, spoken }) {
  const rows = names.flatMap((name, nth) => [
    make("span", {}, name),
    make("svg", {}, make("rect", { width: `${100 * shares[nth]}%`, height: "100%" })),
  ]);
  const standing = make("b", { class: isBehind ? "bad" : null }, lead);
  return make("div", { id: "race", role: "img", "aria-label": spoken }, ...rows, standing);
}

/** @param {View.Notes["figures"]} figures */
const figureRow = (figures) =>
  make(
    "div",
    { id: "figures", role: "group", "aria-label": labels.figures },
    ...figures.map(([name, value]) =>
      make(
        "dl",
        { class: value.length > LONG_FIGURE ? "long" : null },
        make("dt", {}, name),
        make("dd", {}, value),
      ),
    ),
  );

/** @param {View.Timeline} timeline */
function scrubber({ step, steps, spoken, guesses, previous, next }) {
  /** @type {(sign: string, button: View.Button) => Element} */
  const stepper = (sign, button) =>
    make("button", { class: "round", "aria-label": button.label, ...pressing(button) }, icon(sign));
  const diamonds = guesses.map((at) =>
    make("svg", { x: `${(100 * at) / steps}%` }, make("path", { d: "M0 0l4 5-4 5-4-5z" })),
  );
  const slider = make("input", {
    type: "range",
    max: steps,
    value: step,
    "aria-label": labels.timeline,
    "aria-valuetext": spoken,
  });
  return make(
    "div",
    { id: "timeline" },
    stepper("previous", previous),
    make("div", { id: "track" }, slider, make("svg", { "aria-hidden": true }, ...diamonds)),
    stepper("next", next),
  );
}

const drawScrolling = onChange((/** @type {boolean} */ scrolls) => {
  for (const button of game.querySelectorAll("[data-scroll]")) {
    setAttributes(button, { hidden: flag(!scrolls) });
  }
});

// A new node, so that the same words are spoken again when they happen again.
const announce = onChange((/** @type {View.Frame["announcement"]} */ [, text]) => {
  byId("announcer").replaceChildren(make("span", {}, text));
});
