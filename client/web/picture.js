// A board drawn small, for Home and for lists.

/** @import {Picture} from "./protocol.js" */
import { drawing } from "./dom.js";

const CELL = 10;
const GAP = 1;
const PART_GAP = 2.5;

/**
 * @param {string} letter
 * @param {{x: number, y: number}} corner
 * @param {number} size
 * @param {string} look
 */
const mark = (letter, { x, y }, size, look) => drawing("use", {
  class: `shape ${letter} ${look}`, href: `#shape-${letter}`,
  x: x + size * 0.14, y: y + size * 0.14, width: size * 0.72, height: size * 0.72,
});

/** @param {Picture} picture */
export function drawPicture({ partsAcross, cellsAcross, cells, parts = "." }) {
  const partSize = cellsAcross * (CELL + GAP) - GAP;
  const size = partsAcross * (partSize + PART_GAP) - PART_GAP;
  const cornerOf = (/** @type {number} */ index, /** @type {number} */ across, /** @type {number} */ step) =>
    ({ x: index % across * step, y: Math.floor(index / across) * step });
  const drawCell = (/** @type {string} */ letter, /** @type {number} */ index) => {
    const corner = cornerOf(index, cellsAcross, CELL + GAP);
    const square = drawing("rect", { class: letter === "." ? "free" : letter, ...corner, width: CELL, height: CELL, rx: 1.8 });
    return letter === "." ? [square] : [square, mark(letter, corner, CELL, "")];
  };
  const drawPart = (/** @type {string} */ state, /** @type {number} */ index) => {
    const { x, y } = cornerOf(index, partsAcross, partSize + PART_GAP);
    const own = [...cells].slice(index * cellsAcross ** 2, (index + 1) * cellsAcross ** 2);
    const ring = { class: "ring", x: -1.5, y: -1.5, width: partSize + 3, height: partSize + 3, rx: 3 };
    const isWon = state === "X" || state === "O";
    return drawing("g", { transform: `translate(${x} ${y})` },
      ...(state === "*" ? [drawing("rect", ring)] : []),
      drawing("g", { opacity: isWon ? 0.2 : 1 }, ...own.flatMap(drawCell)),
      ...(isWon ? [mark(state, { x: 0, y: 0 }, partSize, "large")] : []));
  };
  return drawing("svg", { class: "picture", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" }, ...[...parts].map(drawPart));
}
