/** @file Building and updating elements. Text only ever enters the page as text. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null} Child */

const SVG_TAGS = new Set(["svg", "use", "path", "rect"]);

/**
 * The element of index.html that has this id.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * A new element. Attributes that are null or undefined, and children that are empty, are left out.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  setAttributes(element, attributes);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * Touches only the attributes that differ, and removes those that are null or undefined.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
}

/**
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent === text) return;
  // To reword a text node is cheaper than to replace it.
  const { firstChild: only, lastChild } = node;
  (text && only instanceof Text && only === lastChild ? only : node).textContent = text;
}

/**
 * The value of an attribute that is either there or not.
 * @param {boolean} on
 */
export const flag = (on) => (on ? "" : null);

/**
 * One of the symbols of index.html.
 * @param {string} name
 */
export const icon = (name) =>
  make("svg", { "aria-hidden": true }, make("use", { href: `#${name}-icon` }));

/**
 * The attributes that make an element stand for a button of the game's.
 * @param {View.Button} button
 * @returns {Attributes}
 */
export const pressing = (button) => ({
  "data-command": button.command,
  "aria-pressed": button.selected,
  disabled: flag(!button.enabled),
});

/**
 * Makes the children of `parent` look like `wanted`, reusing those that it has, so that focus,
 * scrolling, typing and a press in progress survive. An element with an id is never replaced.
 * @param {Element} parent
 * @param {Child[]} wanted
 */
export function update(parent, wanted) {
  const nodes = wanted.filter((child) => child instanceof Node);
  const ids = new Set(nodes.map(idOf));
  for (const old of [...parent.children]) if (old.id && !ids.has(old.id)) old.remove();

  let old = parent.firstChild;
  for (const node of nodes) {
    const id = idOf(node);
    const kept = id && [...parent.children].find((child) => child.id === id);
    while (kept && old && old !== kept) old = removeAndGetNext(old);
    // One child that has gone must not cost all those after it their place.
    if (old && !alike(old, node) && !idOf(old) && alike(old.nextSibling, node))
      old = removeAndGetNext(old);
    if (old && alike(old, node)) {
      imitate(old, node);
      old = old.nextSibling;
    } else {
      parent.insertBefore(node, old);
    }
  }
  while (old) old = removeAndGetNext(old);
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");

/**
 * @param {Node | null} old
 * @param {Node} node
 */
const alike = (old, node) => old?.nodeName === node.nodeName && idOf(old) === idOf(node);

/** @param {ChildNode} node */
function removeAndGetNext(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/**
 * @param {Node} old
 * @param {Node} model
 */
function imitate(old, model) {
  if (!(old instanceof Element && model instanceof Element)) {
    setText(old, model.textContent ?? "");
    return;
  }
  const names = [...old.getAttributeNames(), ...model.getAttributeNames()];
  setAttributes(old, Object.fromEntries(names.map((name) => [name, model.getAttribute(name)])));
  if (old instanceof HTMLInputElement && old.value !== old.defaultValue)
    old.value = old.defaultValue;
  update(old, [...model.childNodes]);
}

/**
 * Wraps `draw` so that it runs only when its argument differs from the last one.
 * @template T
 * @param {(value: T) => void} draw
 * @returns {(value: T) => void}
 */
export function onChange(draw) {
  /** @type {unknown} */
  let last;
  return (value) => {
    const content = typeof value === "object" ? JSON.stringify(value) : value;
    if (content === last) return;
    last = content;
    draw(value);
  };
}

/**
 * Why something failed, as the end of a sentence.
 * @param {unknown} error
 */
export const causeOf = (error) =>
  (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
