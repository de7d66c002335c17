// The moves so far, which a wide screen has room for. In a replay or a review, each leads to its place.

/** @import {Table} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { classes, element, shape } from "./dom.js";

/**
 * @param {Scene} scene
 * @param {Table} table
 * @param {boolean} canSeek
 */
export function drawMoves(scene, { moves, starter, move: next }, canSeek) {
  const drawMove = (/** @type {number} */ square, /** @type {number} */ index) => {
    const number = index + 1;
    const letter = (index % 2 === 0) === (starter === "MARK_X") ? "X" : "O";
    const isMistake = scene.view.review?.mistakes?.includes(number);
    const look = classes({ move: true, step: canSeek, [letter]: true, shown: number === next - 1, mistake: isMistake });
    const content = [element("small", {}, String(number)), shape(letter), element("span", { class: "unseen" }, `${letter} on`),
      `${square}${isMistake ? "?" : ""}`];
    // The steps' keys do the same, so these are not among the tab stops.
    return element("li", {}, canSeek
      ? element("button", { type: "button", class: look, tabindex: "-1", onclick: () => scene.seek(number) }, ...content)
      : element("span", { class: look }, ...content));
  };
  return moves && element("ol", { class: "moves", "aria-label": "Moves" }, ...moves.map(drawMove));
}
