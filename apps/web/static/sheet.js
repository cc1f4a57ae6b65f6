/** @file Menus and pages. It knows how to draw each kind of item, and no page by its content. */

import { byId, icon, make, onChange, pressing, setText, update } from "./dom.js";
import { labels } from "./labels.js";
import { Thread } from "./thread.js";

/** The light margin that a QR code needs, in modules. */
const QUIET_ZONE = 4;

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
const body = byId("sheet-body");
/** @type {{ number?: number, depth: number }} */
let shown = { depth: 0 };
/** For each depth, how far its page was scrolled when another came over it. @type {number[]} */
const scrolled = [];

export const drawSheet = onChange((/** @type {Pick<View.Frame, "page" | "depth">} */ view) => {
  const { page, depth } = view;
  const [turned, uncovered] = [shown.number !== page?.number, depth < shown.depth];
  if (turned) scrolled[shown.depth] = body.scrollTop;
  shown = { number: page?.number, depth };
  if (turned) byId("items").replaceChildren();
  if (!page) {
    sheet.close();
    return;
  }
  setText(byId("sheet-title"), page.title);
  byId("items").classList.toggle("menu", page.isMenu);
  update(byId("items"), page.items.map(item));
  update(byId("news"), [page.notice && make("p", { class: page.notice.tone }, page.notice.text)]);
  if (!sheet.open) sheet.showModal();
  if (turned) body.scrollTop = uncovered ? scrolled[depth] : 0;
  if (turned || !sheet.contains(document.activeElement)) byId("sheet-title").focus();
  // A page of nothing but words must still scroll by keyboard.
  body.tabIndex = body.querySelector("button, input") ? -1 : 0;
  body.querySelector(".error")?.scrollIntoView({ block: "nearest" });
});

/**
 * @param {View.Item} item
 * @returns {Element}
 */
function item(item) {
  switch (item.kind) {
    case "heading":
      return make("h3", {}, item.text);
    case "text":
      return make("p", {}, ...prose(item.text));
    case "error":
      return make("p", { id: "error", class: "error", role: "alert" }, item.text);
    case "code":
      return make("div", { class: "code", tabindex: 0 }, item.text);
    case "button":
      return menuRow(item.button);
    case "toggle":
      return toggle(item.button);
    case "actions":
      return make("div", { class: "actions" }, ...item.buttons.map(plainButton));
    case "choice":
      return choice(item.label, item.buttons);
    case "entry":
      return entry(item);
    case "table":
      return table(item);
    case "chart":
      return chart(item.chart);
    case "calendar":
      return calendar(item);
    case "qr":
      return qr(item.text);
  }
}

/**
 * Text in which commands stand between backticks.
 * @param {string} text
 */
const prose = (text) =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? make("code", {}, part) : part));

/** @param {View.Button} button */
const plainButton = (button) => make("button", pressing(button), button.label);

/** @param {View.Button} button */
const caption = ({ label, detail }) =>
  make("span", { class: "label" }, label, detail && " ", detail && make("small", {}, detail));

/** @param {View.Button} button */
function menuRow(button) {
  const sign = button.selected ? "tick" : button.opensPage && "next";
  return make(
    "button",
    { class: "row", ...pressing(button) },
    caption(button),
    button.key && make("kbd", { "aria-hidden": true }, button.key),
    sign && icon(sign),
  );
}

/** @param {View.Button} button */
function toggle(button) {
  const state = { role: "switch", "aria-checked": button.selected === true, "aria-pressed": null };
  return make(
    "button",
    { class: "row", ...pressing(button), ...state },
    caption(button),
    make("span", { class: "switch" }),
  );
}

/**
 * @param {string} label
 * @param {View.Button[]} options
 */
function choice(label, options) {
  const detail = options.find((option) => option.selected)?.detail;
  return make(
    "div",
    { class: "row choice", role: "group", "aria-label": label },
    make("span", { class: "label" }, label, !!detail && make("small", {}, detail)),
    make("div", { class: "options" }, ...options.map(plainButton)),
  );
}

/** @param {View.Item & { kind: "entry" }} entry */
function entry({ field, label, value, numeric, submit }) {
  const input = make("input", {
    value,
    "data-field": field,
    "data-submit": submit,
    inputmode: numeric ? "decimal" : null,
    enterkeyhint: submit === null ? "done" : "go",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: false,
  });
  const name = make("span", { class: "label" }, label);
  return make("label", { id: `field-${field}`, class: "row entry" }, name, input);
}

/** @param {View.Item & { kind: "table" }} table */
function table({ header, rows }) {
  const names = header.map((name) => (name ? make("th", { scope: "col" }, name) : make("td")));
  const lines = rows.map(({ cells: [first, ...rest], command }) =>
    make(
      "tr",
      { "data-command": command },
      make(
        first ? "th" : "td",
        { scope: first ? "row" : null },
        command === null ? first : make("button", {}, first),
      ),
      ...rest.map((text, nth) => make("td", { "data-column": header[nth + 1] }, text)),
    ),
  );
  const head = names.length > 0 && make("thead", {}, make("tr", {}, ...names));
  const whole = make(
    "table",
    { class: header.length > 4 ? "wide" : null },
    head,
    make("tbody", {}, ...lines),
  );
  return make("div", { class: "table", tabindex: 0 }, whole);
}

/** @param {View.Chart} chart */
function chart({ caption, points, low, high }) {
  const last = points.length - 1;
  const line = `M${points.map((height, x) => `${x} ${1 - height}`).join("L")}`;
  return make(
    "figure",
    { class: "chart" },
    make("span", {}, high),
    make("span", { class: "low" }, low),
    make(
      "svg",
      { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none", "aria-hidden": true },
      make("path", { class: "area", d: `${line}V1H0z` }),
      make("path", { class: "line", d: line }),
    ),
    make("figcaption", {}, caption),
  );
}

/** @param {View.Item & { kind: "calendar" }} month */
function calendar({ weekdays, blanks, days }) {
  const buttons = days.map(({ button, tone, spoken }) => {
    const state = { "aria-pressed": null, "aria-current": button.selected ? "date" : null };
    const attributes = { ...pressing(button), ...state, class: tone, "aria-label": spoken };
    return make("button", attributes, button.label, make("small", {}, button.detail));
  });
  const before = [...weekdays, ...Array.from({ length: blanks }, () => "")];
  const names = before.map((name) => make("span", { "aria-hidden": true }, name));
  return make("div", { class: "calendar" }, ...names, ...buttons);
}

const qrThread = new Thread();
/** The code that was asked for last. @type {{ text: string, modules?: Uint8Array }} */
let lastQr = { text: "" };

/**
 * A QR code, which is blank until the worker has worked it out.
 * @param {string} text
 */
function qr(text) {
  if (text !== lastQr.text) {
    const asked = (lastQr = { text });
    const draw = (/** @type {Uint8Array} */ modules) => {
      if (asked === lastQr)
        body.querySelector(".qr")?.replaceWith(qrPicture((lastQr.modules = modules)));
    };
    // After a failure, the next drawing of the page asks again.
    qrThread.run({ qr: text }).then(draw, () => (lastQr = { text: "" }));
  }
  return qrPicture(lastQr.modules ?? []);
}

/** @param {Uint8Array | number[]} modules */
function qrPicture(modules) {
  const side = Math.sqrt(modules.length);
  const squares = [...modules].map((dark, at) =>
    dark ? `M${at % side} ${Math.floor(at / side)}h1v1h-1z` : "",
  );
  const whole = side + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${whole} ${whole}`;
  return make(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": labels.qrCode },
    make("path", { d: squares.join("") }),
  );
}
