/** @file Files and the clipboard. */

import { make } from "./dom.js";
import { refusal } from "./page.js";

/** How long a download has to begin before its bytes are let go. */
const DOWNLOAD_MS = 60_000;

// Kept, since Safari drops the choice of a picker that nothing refers to. It accepts every type,
// because files are recognised by their content.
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

/** @param {File} file */
export async function readFile(file) {
  const why = refusal(file.size);
  if (why) throw new Error(why);
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {string} name
 * @param {string[]} parts
 */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  /** @type {HTMLElement} */ (make("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {string} text */
export async function copyText(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Plain HTTP has only the older way, which copies the selection.
  const shown = [...document.querySelectorAll(".code")].find((code) => code.textContent === text);
  if (shown) getSelection()?.selectAllChildren(shown);
  if (!shown || !document.execCommand("copy")) throw new Error("select it and copy it by hand");
}
