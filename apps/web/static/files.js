/** @file Files and the clipboard. */

import { byId, make } from "./dom.js";
import { is_too_large } from "./page.js";

/** How long a download has to begin before its bytes are let go. */
const DOWNLOAD_MS = 60_000;

// Kept, since Safari drops the choice of a picker that nothing refers to. It accepts every type,
// because files are recognised by their content, and so a phone offers its photos too.
const picker = /** @type {HTMLInputElement} */ (make("input", { type: "file" }));

/**
 * Lets the player pick a file or several. Nothing follows if they pick none.
 * @param {boolean} multiple
 * @param {(files: File[]) => void} use
 */
export function pickFiles(multiple, use) {
  Object.assign(picker, { multiple, value: "" });
  picker.onchange = () => picker.files?.length && use([...picker.files]);
  picker.click();
}

/** @param {(file: File) => void} use */
export function onDrop(use) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    use(file);
  });
}

/** Hears what is pasted, other than into a line. @param {(pasted: File | string) => void} use */
export function onPaste(use) {
  addEventListener("paste", (event) => {
    const { clipboardData: data, target } = event;
    const text = target instanceof HTMLInputElement ? "" : data?.getData("text/plain");
    const pasted = data?.files[0] ?? text;
    if (!pasted) return;
    event.preventDefault();
    use(pasted);
  });
}

/** The picture on the clipboard, or else its text. */
export async function readClipboard() {
  const [item] = await navigator.clipboard.read();
  const type = item.types.find((it) => it.startsWith("image/")) ?? "text/plain";
  return new File([await item.getType(type)], "", { type });
}

/**
 * A picture's width and height, from its header; zeros if the browser cannot read that.
 * @param {File} picture
 * @returns {Promise<[number, number]>}
 */
export async function sizeOf(picture) {
  const image = new Image();
  await new Promise((resolve) => {
    image.onload = image.onerror = resolve;
    image.src = URL.createObjectURL(picture);
  });
  URL.revokeObjectURL(image.src);
  return [image.naturalWidth, image.naturalHeight];
}

/** @param {File} file */
export async function readFile(file) {
  if (is_too_large(file.size)) throw new DOMException("", "TooLarge");
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * Offers a file in a phone's share sheet, or else downloads it. False if the player declines.
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export async function saveFile(name, parts) {
  const files = [new File(parts, name, { type: "application/octet-stream" })];
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files })) {
    const error = await navigator.share({ files }).catch((error) => error);
    // Some browsers refuse this type of file only now.
    if (!error || error.name === "AbortError") return !error;
  }
  const href = URL.createObjectURL(files[0]);
  /** @type {HTMLElement} */ (make("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return true;
}

/** @param {string} text */
export async function copyText(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Plain HTTP has only the older way, which needs something to be selected.
  const shown = [...document.querySelectorAll(".code")].find((code) => code.textContent === text);
  getSelection()?.selectAllChildren(shown ?? byId("sheet-title"));
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const copied = document.execCommand("copy");
  document.oncopy = null;
  if (!shown) getSelection()?.removeAllRanges();
  if (!copied) throw new Error("not copied");
}
