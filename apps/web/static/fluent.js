/** @file Words the catalogue's messages for the engine. `crates/words/src/words/native.rs` is its twin. */

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

const PSEUDO = "en-XA";

/** The catalogue of the one language that is loaded. */
let bundle = new FluentBundle("en");

/** Written without separators, as the other front ends write it. */
class PlainNumber extends FluentNumber {
  toString() {
    return String(this.value);
  }
}

/** @type {import("@fluent/bundle").FluentFunction} */
const CAPITAL = ([text]) => String(text).replace(/^./u, (letter) => letter.toUpperCase());

/** @param {string} text */
const accented = (text) =>
  text.replace(/[a-z]/gi, (letter) => "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž"[parseInt(letter, 36) - 10]);

/**
 * The catalogue that goes with the cut-down module, and the whole one.
 * @param {string} language
 */
export const filesOf = (language) =>
  ["start", "words"].map((part) => `${part}-${language === PSEUDO ? "en" : language}.ftl`);

/**
 * Words everything in this language from now on.
 * @param {string} language
 * @param {string} catalogue
 */
export function useCatalogue(language, catalogue) {
  const transform = language === PSEUDO ? accented : undefined;
  bundle = new FluentBundle(language, { useIsolating: false, functions: { CAPITAL }, transform });
  bundle.addResource(new FluentResource(catalogue));
}

/**
 * @param {number} message
 * @param {(string | number)[]} values
 */
export function formatMessage(message, values) {
  const typed = values.map((it) => (typeof it === "number" ? new PlainNumber(it) : it));
  const args = Object.fromEntries(typed.map((value, nth) => [`a${nth}`, value]));
  return bundle.formatPattern(bundle.getMessage(`m${message}`)?.value ?? "", args, []);
}
