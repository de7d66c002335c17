// The board: squares that can be clicked, tapped, or reached with the arrow keys.

/** @import {Board, Offer, Part} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { byId, classes, element, numeral, shape } from "./dom.js";
import { letterOf } from "./protocol.js";
import { chosenOf } from "./scene.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/**
 * In a slow game a square is only chosen, and Play makes the move.
 * @param {Scene} scene
 * @param {Offer} move
 * @param {boolean} isByKey
 */
export function pressSquare(scene, move, isByKey) {
  if (!scene.view.table?.slow) {
    scene.pick(move);
    return;
  }
  scene.change({ chosen: move.hotkey, pointed: move.hotkey });
  if (isByKey) byId("confirm").focus();
}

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
  const isSlow = scene.view.table?.slow;
  const chosen = chosenOf(scene, moves);
  const isMeant = number === scene.local.sent || (isSlow && offer === chosen);
  const sent = offer && isMeant && letterOf(scene.view.table?.turn ?? "MARK_X");
  const mark = letter || sent;
  const digits = String(number).slice(board.parts ? -1 : 0);
  const { chances = 0, proved } = offer?.prospect ?? {};
  const figure = offer?.prospect && (proved ? "LDW"[Math.sign(chances - 50) + 1] : String(chances));
  const state = {
    winning: board.winning?.includes(number),
    last: letter && number === board.last,
    hint: !letter && number === board.hint,
    cleared: board.cleared?.includes(number),
    current: offer && offer === chosen, // the gold one
  };
  const said = classes({
    "in the winning line": state.winning, "last move": state.last, suggested: state.hint, cleared: state.cleared,
  });
  // A mouse that merely rests where a square has come into play is not pointing at it.
  const point = (/** @type {string | undefined} */ pointed) => (/** @type {PointerEvent} */ { pointerType }) =>
    pointerType === "mouse" && board.parts && pointed !== scene.local.pointed && scene.change({ pointed });
  return element("button", {
    type: "button",
    class: classes({ square: true, [letter || "free"]: true, offered: offer, weighed: figure, sent, ...state }),
    style: figure && `--chances: ${chances};`,
    tabindex: offer && offer === (chosen ?? moves[0]) ? "0" : "-1",
    "data-number": String(number),
    "aria-label": [`Square ${number}`, letter || (figure || board.parts ? `free, shown as ${figure ?? digits}` : "free"), said]
      .filter(Boolean).join(", "),
    "aria-disabled": !offer && "true",
    onclick: ({ detail }) => (offer ? pressSquare(scene, offer, !detail) : scene.askWhy(String(number))),
    onfocus: () => offer && scene.change({ chosen: offer.hotkey }),
    onpointermove: point(offer?.hotkey),
    onpointerleave: point(undefined),
  }, mark ? shape(mark) : numeral(figure ?? digits));
}

/**
 * @param {Part} part
 * @param {{number: number, squares: HTMLElement[], label: string}} place the label is for where a move would send the opponent
 */
function smallBoard(part, { number, squares, label }) {
  const letter = part.winner && letterOf(part.winner);
  const state = letter ? `won by ${letter}` : part.closed ? "full" : part.inPlay ? "in play" : "not in play";
  return element("div", {
    class: classes({ part: true, "in-play": part.inPlay, [`won ${letter}`]: letter, winning: part.winning, next: label }),
    role: "group",
    "data-board": String(number),
    "aria-label": `Board ${number}, ${state}`,
  }, ...squares, letter && shape(letter), label && element("span", { class: "tag" }, label));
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
 * @param {Scene} scene
 * @param {KeyboardEvent} event
 */
function followArrow(scene, event) {
  const grid = /** @type {Element} */ (event.currentTarget);
  if (!(event.key in ARROWS) || !grid.querySelector(".offered")) return;
  event.preventDefault();
  const next = neighbour(grid, /** @type {Element} */ (event.target), ARROWS[event.key]);
  if (!(next instanceof HTMLElement)) return;
  next.focus();
  scene.change({ pointed: next.dataset.number });
}

/**
 * @param {Scene} scene
 * @param {Board} board
 * @param {Offer[]} moves
 */
export function drawBoard(scene, board, moves) {
  const pointed = scene.local.pointed ?? (scene.view.table?.slow && scene.local.chosen);
  const sendsTo = moves.find(({ hotkey }) => hotkey === pointed)?.sendsTo ?? 0;
  const isChoice = (board.parts ?? []).filter(({ inPlay }) => inPlay).length > 1;
  const squares = board.numbers.map((_, index) => square(scene, board, index, moves));
  const size = board.cellsAcross ** 2;
  const parts = board.parts?.map((part, index) => smallBoard(part, {
    number: index + 1,
    squares: squares.slice(index * size, (index + 1) * size),
    label: sendsTo >> index & 1 ? `${scene.view.table?.turn === "MARK_X" ? "O" : "X"} goes here` : "",
  }));
  return element("div", {
    class: classes({ board: true, nested: parts, choice: isChoice, decided: board.winning }),
    style: `--parts: ${board.partsAcross}; --cells: ${board.cellsAcross};`,
    role: "group",
    "data-key": "board",
    "aria-label": "Board",
    onkeydown: (event) => followArrow(scene, event),
  }, ...(parts ?? squares));
}
