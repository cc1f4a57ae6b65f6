/** @file The page's fixed words, which come from the engine like all others. */

/** Empty until the engine has started. */
export const labels = /** @type {View.Labels} */ ({});

/**
 * Words each element of index.html that names a label as its `data-text` or its `data-label`.
 * @param {View.Labels} worded
 */
export function applyLabels(worded) {
  Object.assign(labels, worded);
  for (const [name, words] of Object.entries(worded)) {
    document.querySelector(`[data-text=${name}]`)?.replaceChildren(words);
    document.querySelector(`[data-label=${name}]`)?.setAttribute("aria-label", words);
  }
}
