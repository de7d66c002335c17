// Building elements, and bringing those on show into line with them. Strings only ever become text nodes.

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {string | boolean | undefined | ((event: any) => unknown)} Attribute */

const HANDLERS = /** @type {const} */ (
  ["onclick", "onchange", "oninput", "onsubmit", "onkeydown", "onfocus", "onpointermove", "onpointerleave"]);

/**
 * The page's content policy forbids the style attribute, but allows the same text through the DOM.
 * @param {Element} target
 * @param {string} name
 * @param {string} value
 */
function set(target, name, value) {
  if (name === "style") /** @type {HTMLElement} */ (target).style.cssText = value;
  else target.setAttribute(name, value);
}

/**
 * A handler must reach its element through the event, since morph() may hand it to another.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} attributes
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(made, { [name]: value });
    else if (value) set(made, name, value === true ? "" : value);
  }
  made.append(...children.flatMap((child) => child || []));
  return made;
}

/** @param {Node} node */
const keyOf = (node) => `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;

/**
 * @param {Node} kept
 * @param {Node} wanted
 */
function update(kept, wanted) {
  if (!(kept instanceof Element && wanted instanceof Element)) {
    if (kept.nodeValue !== wanted.nodeValue) kept.nodeValue = wanted.nodeValue;
    return;
  }
  // Whether a <details> is open is up to the player.
  for (const name of kept.getAttributeNames()) if (!wanted.hasAttribute(name) && name !== "open") kept.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (kept.getAttribute(name) !== value) set(kept, name, value);
  for (const name of HANDLERS) Object.assign(kept, { [name]: /** @type {HTMLElement} */ (wanted)[name] });
  const value = wanted instanceof HTMLSelectElement ? wanted.value : "";
  morph(kept, [...wanted.childNodes]);
  if (kept instanceof HTMLSelectElement && kept.value !== value) kept.value = value;
}

/**
 * Gives `parent` these children, but keeps each one it has of the same tag and data-key. So focus, typed
 * text, an open list and a click that is half made all outlast a new view.
 * @param {Element} parent
 * @param {(Node | false | undefined)[]} wanted
 */
export function morph(parent, wanted) {
  const spare = [...parent.childNodes];
  const children = wanted.flatMap((node) => node || []).map((node) => {
    const index = spare.findIndex((other) => keyOf(other) === keyOf(node));
    if (index < 0) return node;
    update(spare[index], node);
    return spare.splice(index, 1)[0];
  });
  for (const node of spare) node.remove();
  children.forEach((node, index) => parent.childNodes[index] === node || parent.insertBefore(node, parent.childNodes[index]));
}

/** @param {Record<string, unknown>} wanted */
export const classes = (wanted) => Object.keys(wanted).filter((name) => wanted[name]).join(" ");

/**
 * An element of SVG.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Element | string)} children
 */
export function drawing(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * A number that grows and shrinks with its box, as a shape does.
 * @param {string} digits
 */
export const numeral = (digits) =>
  drawing("svg", { class: "numeral", viewBox: "0 0 24 24", "aria-hidden": "true" }, drawing("text", { x: 12, y: 20 }, digits));

/** @param {string} name one of the symbols in index.html */
export const shape = (name) =>
  drawing("svg", { class: "shape", "aria-hidden": "true" }, drawing("use", { href: `#shape-${name}` }));

/**
 * An element that is drawn only if it has something in it. Its class is also its key.
 * @param {string} name
 * @param {Child[]} children
 */
export const box = (name, children) => children.some(Boolean) && element("div", { class: name, "data-key": name }, ...children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
