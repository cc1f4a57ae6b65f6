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
const GAP = 14;

/** A figure longer than this goes last, so that it hides no other. */
const LONG_FIGURE = 16;

const game = byId("game");

/** @param {View.Frame} frame */
export function drawSurround(frame) {
  const { board } = frame;
  const { open, flag: plant, ...controls } = frame.controls;
  drawTitle(frame.title);
  drawCounter(frame.counter);
  drawClock(frame.clock);
  drawFace(frame.face);
  drawVeil(frame.paused && frame.page === null);
  drawStatus(frame.status);

  const { rows, cols, turned } = board.shape;
  const [across, down] = turned ? [rows, cols] : [cols, rows];
  game.classList.toggle("small", down <= SMALL_BOARD);
  game.classList.toggle("tall", down > 2 * SMALL_BOARD);
  game.classList.toggle("narrow", across <= SMALL_BOARD);
  const spare = Math.max(0, SMALL_BOARD - down) * board.cellSize;
  setSlack(Math.max(0, Math.round(board.origin[1] - spare / 2 - GAP)));

  drawControls(controls);
  drawOpen(open);
  drawFlag(plant);
  drawOffers({ offers: frame.offers, lead: !controls.flagMode });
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

const [drawOpen, drawFlag] = ["open-cell", "flag-cell"].map((id) =>
  onChange((/** @type {View.Button} */ button) => {
    setAttributes(byId(id), pressing(button));
    setText(/** @type {Node} */ (byId(id).firstChild), button.label);
  }),
);

// All four are painted from the start, so that a wink costs no layout and no paint.
const drawFace = onChange((/** @type {View.Frame["face"]} */ mood) => {
  const face = byId("face");
  face.setAttribute("aria-description", mood);
  for (const art of face.children) art.classList.toggle("shown", art.id === mood);
});

const setSlack = onChange((/** @type {number} */ pixels) => {
  for (const id of ["head", "notes"]) byId(id).style.setProperty("--slack", `${pixels}px`);
});

const drawControls = onChange((/** @type {Omit<View.Controls, "open" | "flag">} */ controls) => {
  const { flagMode, ...fixed } = controls;
  for (const [id, button] of Object.entries(fixed)) {
    setAttributes(byId(id), {
      ...pressing(button),
      "aria-label": button.label,
      title: button.label,
    });
  }
  setAttributes(byId("pause-sign"), { href: `#${fixed.pause.icon}-icon` });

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
