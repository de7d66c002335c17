// Building elements. Strings only ever become text nodes, so no name can become markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | undefined>} attributes
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flatMap((child) => child || []));
  return made;
}

/** @param {Record<string, unknown>} wanted */
export const classes = (wanted) => Object.keys(wanted).filter((name) => wanted[name]).join(" ");

/** @param {string} name "X", "O" or a digit */
export function shape(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("class", "shape");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#shape-${name}`);
  return picture;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
