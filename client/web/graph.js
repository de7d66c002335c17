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
  const label = `X's chances are ${chances[shown]}% now, and ${chances.at(-1)}% at the end`;
  return drawing("svg", { class: "graph", role: "img", "aria-label": label, viewBox: `-16 -6 ${WIDTH + 22} ${HEIGHT + 12}` },
    drawing("rect", { class: "O", width: WIDTH, height: HEIGHT }),
    drawing("path", { class: "X", d: `M0 ${HEIGHT}L${chances.map((_, move) => point(move)).join("L")}V${HEIGHT}z` }),
    drawing("path", { class: "even", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    drawing("path", { class: "proved", d: line(true) }),
    drawing("path", { class: "estimated", d: line(false) }),
    drawing("path", { class: "now", d: `M${x(shown)} -4v${HEIGHT + 8}` }),
    ...mistakes.map((move) => drawing("circle", { cx: x(move), cy: y(move), r: 4.5 })),
    ...["O", "X"].map((letter, row) =>
      drawing("use", { class: `shape ${letter}`, href: `#shape-${letter}`,
        x: -16, y: row * (HEIGHT - 14), width: 14, height: 14 })));
}

export const drawLegend = () =>
  element("p", { class: "legend", "aria-hidden": "true" }, "Chances:",
    ...Object.entries({ proved: "proved", estimated: "estimated", turning: "key move" })
      .map(([look, words]) => element("span", { class: look }, words)));
