// The board: squares that can be clicked, tapped, or reached with the arrow keys.

/** @import {Board, Offer, Part} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { classes, element, numeral, shape } from "./dom.js";
import { letterOf } from "./protocol.js";
import { chosenOf } from "./scene.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/**
 * @param {Scene} scene
 * @param {Board} board
 * @param {number} index
 * @param {Offer[]} moves
 */
function square(scene, board, index, moves) {
  const number = board.numbers[index];
  const offer = moves.find(({ action }) => action.place?.cell === number);
  const letter = board.cells[index] === "MARK_NONE" ? "" : letterOf(board.cells[index]);
  const sent = offer && number === scene.local.sent && letterOf(scene.view.table?.turn ?? "MARK_X");
  const state = {
    winning: board.winning?.includes(number),
    last: letter && number === board.last,
    hint: !letter && number === board.hint,
    current: offer && offer === chosenOf(scene, moves), // the gold one, and the board's tab stop
  };
  const said = classes({ "in the winning line": state.winning, "last move": state.last, suggested: state.hint });
  const point = (/** @type {string | undefined} */ pointed) =>
    (/** @type {PointerEvent} */ { pointerType }) => pointerType === "mouse" && board.parts && scene.change({ pointed });
  return element("button", {
    type: "button",
    class: classes({ square: true, [letter || "free"]: true, offered: offer, sent, ...state }),
    tabindex: state.current ? "0" : "-1",
    "data-number": String(number),
    "aria-label": [`Square ${number}`, letter || "free", said].filter(Boolean).join(", "),
    "aria-disabled": !offer && "true",
    onclick: () => (offer ? scene.pick(offer) : scene.askWhy(String(number))),
    onfocus: () => offer && scene.change({ chosen: offer.hotkey, pointed: undefined }),
    onpointerenter: point(offer?.hotkey),
    onpointerleave: point(undefined),
  }, letter || sent ? shape(letter || sent || "") : numeral(String(number).slice(board.parts ? -1 : 0)));
}

/**
 * One that has just been won still shows its squares, and so the move that won it.
 * @param {Scene} scene
 * @param {Part} part
 * @param {{number: number, squares: HTMLElement[], isNext: boolean}} place
 */
function smallBoard(scene, part, { number, squares, isNext }) {
  const letter = part.winner && letterOf(part.winner);
  const isCovered = letter && !squares.some(({ classList }) => classList.contains("last"));
  const state = letter ? `won by ${letter}` : part.closed ? "full" : part.inPlay ? "in play" : "not in play";
  return element("div", {
    class: classes({
      part: true, "in-play": part.inPlay, [`won ${letter}`]: letter, covered: isCovered, winning: part.winning, next: isNext,
    }),
    role: isCovered ? "img" : "group",
    "data-board": String(number),
    "aria-label": `Board ${number}, ${state}`,
    onclick: isCovered && (() => scene.askWhy(squares[0].dataset.number ?? "")),
  }, ...(isCovered ? [] : squares), letter && shape(letter));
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

/** @param {KeyboardEvent} event */
function followArrow(event) {
  const grid = /** @type {Element} */ (event.currentTarget);
  if (!(event.key in ARROWS) || !grid.querySelector(".offered")) return;
  event.preventDefault();
  const next = neighbour(grid, /** @type {Element} */ (event.target), ARROWS[event.key]);
  if (next instanceof HTMLElement) next.focus();
}

/**
 * @param {Scene} scene
 * @param {Board} board
 * @param {Offer[]} moves
 */
export function drawBoard(scene, board, moves) {
  const { pointed, chosen } = scene.local;
  const sendsTo = moves.find(({ hotkey }) => hotkey === (pointed ?? chosen))?.sendsTo ?? 0;
  const squares = board.numbers.map((_, index) => square(scene, board, index, moves));
  const size = board.cellsAcross ** 2;
  const parts = board.parts?.map((part, index) => smallBoard(scene, part, {
    number: index + 1,
    squares: squares.slice(index * size, (index + 1) * size),
    isNext: Boolean(sendsTo >> index & 1),
  }));
  return element("div", {
    class: classes({ board: true, nested: parts, decided: board.winning }),
    style: `--parts: ${board.partsAcross}; --cells: ${board.cellsAcross};`,
    role: "group",
    "data-key": "board",
    "aria-label": "Board",
    onkeydown: followArrow,
  }, ...(parts ?? squares));
}
