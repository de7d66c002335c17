// The board: squares that can be clicked, tapped, or reached with the arrow keys.

/** @import {Board, Offer, Part, Send} from "./protocol.js" */
import { classes, element, shape } from "./dom.js";
import { letterOf } from "./protocol.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/**
 * @param {Board} board
 * @param {number} index
 * @param {Offer | undefined} offer
 * @param {Send} send
 */
function square(board, index, offer, send) {
  const number = board.numbers[index];
  const letter = board.cells[index] === "MARK_NONE" ? "" : letterOf(board.cells[index]);
  const state = {
    winning: board.winning?.includes(number),
    last: letter && number === board.last,
    hint: !letter && number === board.hint,
  };
  const said = classes({ "in the winning line": state.winning, "last move": state.last, suggested: state.hint });
  const button = element("button", {
    type: "button",
    class: classes({ square: true, [letter || "free"]: true, offered: offer, ...state }),
    tabindex: "-1",
    "data-number": String(number),
    "data-focus": "square",
    "aria-label": [`Square ${number}`, letter || "free", said].filter(Boolean).join(", "),
    "aria-disabled": !offer && "true",
  }, shape(letter || String(number).slice(-1)));
  button.addEventListener("click", ({ detail }) => offer && detail < 2 && send({ action: offer.action }));
  return button;
}

/**
 * @param {HTMLElement} grid
 * @param {number} across
 */
function sized(grid, across) {
  grid.style.setProperty("--across", String(across));
  return grid;
}

/**
 * @param {Part} part
 * @param {number} index
 * @param {HTMLElement[]} squares
 */
function smallBoard(part, index, squares) {
  const letter = part.winner && letterOf(part.winner);
  const state = letter ? `won by ${letter}` : part.closed ? "full" : part.inPlay ? "in play" : "not in play";
  const attributes = {
    class: classes({ part: true, "in-play": part.inPlay, [`won ${letter}`]: letter, winning: part.winning }),
    role: letter ? "img" : "group",
    "aria-label": `Board ${index + 1}, ${state}`,
  };
  return sized(element("div", attributes, ...(letter ? [shape(letter)] : squares)), Math.sqrt(squares.length));
}

/**
 * The nearest offered square in the direction of an arrow key.
 * @param {Element} grid
 * @param {Element} from
 * @param {number[]} direction
 */
function neighbour(grid, from, [right, down]) {
  const start = from.getBoundingClientRect();
  const distances = [...grid.querySelectorAll(".offered")].map((other) => {
    const { x, y } = other.getBoundingClientRect();
    const along = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
    return { other, along, distance: along + 10 * aside };
  });
  return distances.filter(({ along }) => along > start.width / 2).sort((a, b) => a.distance - b.distance)[0]?.other;
}

/**
 * @param {Board} board
 * @param {Offer[]} moves
 * @param {Send} send
 */
export function drawBoard(board, moves, send) {
  const squares = board.numbers.map((number, index) =>
    square(board, index, moves.find(({ action }) => action.place?.cell === number), send));
  const size = board.cellsAcross ** 2;
  const parts = board.parts?.map((part, index) => smallBoard(part, index, squares.slice(index * size, (index + 1) * size)));
  const grid = element("div", {
    class: classes({ board: true, nested: parts, decided: board.winning }),
    role: "group",
    "aria-label": "Board",
  }, ...(parts ?? squares));
  grid.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const next = neighbour(grid, /** @type {Element} */ (event.target), ARROWS[event.key]);
    if (next instanceof HTMLElement) next.focus();
  });
  return sized(grid, parts ? board.partsAcross : board.cellsAcross);
}

/**
 * Keeps the gold square and the list of moves in step. The gold one is the board's tab stop.
 * @param {HTMLElement} grid
 * @param {HTMLSelectElement} list
 */
export function followList(grid, list) {
  const squares = /** @type {NodeListOf<HTMLElement>} */ (grid.querySelectorAll(".offered"));
  const point = (/** @type {string} */ number) => {
    list.value = number;
    for (const other of squares) {
      other.tabIndex = other.classList.toggle("current", other.dataset.number === number) ? 0 : -1;
    }
  };
  for (const other of squares) {
    other.addEventListener("focus", () => point(other.dataset.number ?? ""));
    other.addEventListener("pointermove", () => point(other.dataset.number ?? ""));
  }
  list.addEventListener("change", () => point(list.value));
  point(list.value);
}
