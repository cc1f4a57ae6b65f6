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

/** The tallest `pocket` board, in cells. Up to this height the face stays put from game to game. */
const SMALL_BOARD = 10;
/** The space between a small board and what stands above and below it. */
const GAP = 10;

/** A figure longer than this goes last, so that it hides no other. */
const LONG_FIGURE = 16;

const game = byId("game");

/** @param {View.Frame} frame */
export function drawSurround(frame) {
  const { board, controls } = frame;
  setText(byId("title"), frame.title);
  gauge(byId("counter"), frame.counter);
  gauge(byId("clock"), String(frame.seconds));
  setAttributes(byId("mood"), { href: `#art-${frame.face}` });
  setAttributes(byId("face"), { "aria-description": frame.face });
  setAttributes(byId("veil"), { hidden: flag(!frame.paused || frame.page !== null) });
  setAttributes(game, { "data-status": frame.status });

  const { rows, cols, turned } = board.shape;
  const [across, down] = turned ? [rows, cols] : [cols, rows];
  game.classList.toggle("small", down <= SMALL_BOARD);
  game.classList.toggle("tall", down > 2 * SMALL_BOARD);
  game.classList.toggle("narrow", across <= SMALL_BOARD);
  const spare = Math.max(0, SMALL_BOARD - down) * board.cellSize;
  setSlack(Math.max(0, Math.round(board.origin[1] - spare / 2 - GAP)));

  drawControls(controls);
  drawOffers({ offers: frame.offers, lead: !controls.flagMode });
  drawNotes(frame.notes);
  drawScrolling(board.scrolls);
  announce(frame.announcement);
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function gauge(element, text) {
  setText(element, text);
  element.classList.toggle("long", text.length > 4);
}

const setSlack = onChange((/** @type {number} */ pixels) => {
  for (const id of ["head", "notes"]) byId(id).style.setProperty("--slack", `${pixels}px`);
});

const drawControls = onChange((/** @type {View.Controls} */ controls) => {
  const { menu, pause, face, back, open, flag: plant, flagMode } = controls;
  for (const [id, button] of Object.entries({ menu, pause, face, back })) {
    setAttributes(byId(id), {
      ...pressing(button),
      "aria-label": button.label,
      title: button.label,
    });
  }
  setAttributes(byId("pause-sign"), { href: `#${pause.icon}-icon` });
  for (const [id, button] of Object.entries({ "open-cell": open, "flag-cell": plant })) {
    setAttributes(byId(id), pressing(button));
    setText(byId(id), button.label);
  }

  byId("mode").hidden = !flagMode;
  if (!flagMode) return;
  for (const [id, flags] of Object.entries({ "open-mode": false, "flag-mode": true })) {
    const chosen = flagMode.selected === flags;
    // Flag also switches back, so that a thumb can rest on one spot.
    const command = chosen && !flags ? null : flagMode.command;
    setAttributes(byId(id), { "aria-pressed": chosen, "data-command": command });
  }
});

const drawOffers = onChange((/** @type {{ offers: View.Button[], lead: boolean }} */ row) => {
  const buttons = row.offers.map((offer, index) =>
    make(
      "button",
      { ...pressing(offer), class: row.lead && index === 0 ? "main" : null },
      offer.icon && icon(offer.icon),
      offer.label,
    ),
  );
  update(byId("offers"), buttons);
});

const drawNotes = onChange((/** @type {View.Notes} */ notes) => {
  const { warning, message, progress, figures, timeline } = notes;
  update(byId("notes"), [
    warning && make("p", { id: "warning", role: "alert" }, warning),
    message && make("p", { id: "message", class: message.tone }, message.text),
    progress !== null &&
      make("progress", { id: "progress", value: progress, "aria-label": "Dealing" }),
    figures.length > 0 && figureRow(figures),
    timeline && scrubber(timeline),
  ]);
});

/** @param {View.Notes["figures"]} figures */
const figureRow = (figures) =>
  make(
    "div",
    { id: "figures", role: "group", "aria-label": "Figures", tabindex: 0 },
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
function scrubber({ step, steps, guesses }) {
  /** @type {(name: string, label: string, to: number) => Element} */
  const stepper = (name, label, to) =>
    make(
      "button",
      {
        class: "round",
        "aria-label": label,
        "data-seek": to,
        disabled: flag(to < 0 || to > steps),
      },
      icon(name),
    );
  const diamonds = guesses.map((at) =>
    make("svg", { x: `${(100 * at) / steps}%` }, make("path", { d: "M0 0l4 5-4 5-4-5z" })),
  );
  const slider = make("input", {
    type: "range",
    max: steps,
    value: step,
    "aria-label": "Replay",
    "aria-valuetext": `Step ${step} of ${steps}`,
  });
  return make(
    "div",
    { id: "timeline" },
    stepper("previous", "Previous step", step - 1),
    make("div", { id: "track" }, slider, make("svg", { "aria-hidden": true }, ...diamonds)),
    stepper("next", "Next step", step + 1),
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
