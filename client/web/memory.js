// What a tab remembers across a reload, beside its address: the focus, the scroll, and a move that is
// chosen or still to be sent.

/** @import {Action} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */

const NAME = "noughts-place";

/** @typedef {{address?: string, focus?: string, chosen?: string, scroll?: number, upgrade?: string, move?: Action}} Memory */

/** @returns {Memory} */
function read() {
  try {
    return JSON.parse(sessionStorage.getItem(NAME) ?? "{}");
  } catch {
    return {}; // Storage is turned off.
  }
}

export const memory = read();

/** @param {Element | null} control */
function selectorOf(control) {
  const name = ["id", "data-number", "data-key"].find((each) => control?.hasAttribute(each));
  return name && `${control?.tagName}[${name}="${CSS.escape(control?.getAttribute(name) ?? "")}"]`;
}

/**
 * @param {Scene | undefined} scene
 * @param {Action | undefined} move
 */
export function remember(scene, move) {
  const place = { address: scene?.view.address, chosen: scene?.local.chosen, focus: selectorOf(document.activeElement) };
  try {
    sessionStorage.setItem(NAME, JSON.stringify({ ...place, move, scroll: scrollY, upgrade: memory.upgrade }));
  } catch {
    // Likewise.
  }
}

/** @param {Scene} scene the first that this page shows */
export function recall(scene) {
  if (memory.address !== scene.view.address || memory.scroll === undefined) return;
  scene.change({ chosen: memory.chosen ?? scene.local.chosen });
  if (memory.focus) /** @type {HTMLElement | null} */ (document.querySelector(memory.focus))?.focus({ preventScroll: true });
  scrollTo(0, memory.scroll);
}
