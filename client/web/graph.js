// A review's graph: X's chances from the first move to the last.

/** @import {Review} from "./protocol.js" */
import { drawing, element } from "./dom.js";

const WIDTH = 400;
const HEIGHT = 64;

/**
 * The line is solid where the coach is certain, and dotted where it estimates.
 * @param {Review} review
 * @param {number} shown the moves that are on the board
 */
export function drawGraph({ chances, proved = [], mistakes = [] }, shown) {
  const x = (/** @type {number} */ move) => move / (chances.length - 1) * WIDTH;
  const y = (/** @type {number} */ move) => (100 - chances[move]) / 100 * HEIGHT;
  const point = (/** @type {number} */ move) => `${x(move)} ${y(move)}`;
  const line = (/** @type {boolean} */ sure) =>
    chances.map((_, move) => (move && proved[move] === sure ? `M${point(move - 1)}L${point(move)}` : "")).join("");
  const course = chances.map((_, move) => point(move)).join("L");
  const label = `X's chances are ${chances[shown]}% now, and ${chances.at(-1)}% at the end`;
  return drawing("svg", { class: "graph", role: "img", "aria-label": label, viewBox: `-20 -4 ${WIDTH + 26} ${HEIGHT + 8}` },
    drawing("rect", { class: "O", x: -20, width: WIDTH + 20, height: HEIGHT }),
    drawing("path", { class: "X", d: `M-20 ${HEIGHT}V${HEIGHT / 2}H0L${course}V${HEIGHT}z` }),
    drawing("path", { class: "even", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    drawing("path", { class: "proved", d: line(true) }),
    drawing("path", { class: "estimated", d: line(false) }),
    drawing("path", { class: "now", d: `M${x(shown)} -4v${HEIGHT + 8}` }),
    ...mistakes.map((move) => drawing("circle", { cx: x(move), cy: y(move), r: 4.5 })),
    ...["O", "X"].map((letter, row) =>
      drawing("use", { class: `shape ${letter}`, href: `#shape-${letter}`,
        x: -18, y: 8 + row * HEIGHT / 2, width: 16, height: 16 })));
}

export const drawLegend = () =>
  element("p", { class: "legend", "aria-hidden": "true" }, "Chances:",
    ...Object.entries({ proved: "proved", estimated: "estimated", turning: "key move" })
      .map(([look, words]) => element("span", { class: look }, words)));
