// Screens with a board: the seats, the clock, the message box and the offers around it.

/** @import {Board, Mark, Send, Table, View} from "./protocol.js" */
import { drawBoard, followList } from "./board.js";
import { classes, element, shape } from "./dom.js";
import { offerButton, offerList } from "./offers.js";
import { letterOf } from "./protocol.js";

const HURRY_SECONDS = 10;
const TRAVEL_MS = 320;

/**
 * @param {Table} table
 * @param {Mark} mark
 * @param {boolean} withScore
 */
function seat(table, mark, withScore) {
  const letter = letterOf(mark);
  const { display, wins = 0, away, left } = table.seats[letter === "X" ? 0 : 1];
  const toMove = table.turn === mark;
  const look = classes({ seat: true, [letter]: true, "to-move": toMove, absent: away || left });
  return element("div", { class: look, "aria-current": toMove && "true" },
    shape(letter),
    element("span", { class: "unseen" }, `${letter}: `),
    element("bdi", { class: "name" }, display),
    withScore && element("span", { class: "wins" }, element("span", { class: "unseen" }, "wins: "), String(wins)));
}

/** @param {number} leftMs */
function clock(leftMs) {
  const face = element("span", { class: "clock", role: "timer", "aria-label": "Time left" });
  const due = performance.now() + leftMs;
  const tick = () => {
    const left = Math.max(due - performance.now(), 0);
    const seconds = Math.ceil(left / 1000);
    face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    face.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    if (left) setTimeout(() => face.isConnected && tick(), left % 1000 + 1);
  };
  tick();
  return face;
}

/**
 * @param {View} view
 * @param {Table} table
 * @param {Board} board
 * @param {Send} send
 */
export function drawTable(view, table, board, send) {
  const { offers = [], notes = [] } = view;
  const moves = offers.filter(({ action }) => action.place);
  const starters = offers.filter(({ action }) => action.start);
  // "Play again?" takes the first place, where Restart was.
  const others = offers.filter(({ action }) => !action.place && !action.start)
    .sort((a, b) => Number(!a.action.playAgain) - Number(!b.action.playAgain));
  const grid = drawBoard(board, moves, send);
  const chooser = moves.length ? offerList(moves, { label: "Your move", verb: "Play" }, send)
    : starters.length > 0 && offerList(starters, { label: "Who starts?", verb: "Start" }, send);
  const withScore = view.screen !== "SCREEN_REPLAY";

  if (chooser && moves.length) followList(grid, /** @type {HTMLSelectElement} */ (chooser.querySelector("select")));
  return element("div", { class: "table" },
    element("h1", { class: "unseen", tabindex: "-1" }, view.title),
    element("div", { class: "seats" }, seat(table, "MARK_X", withScore), seat(table, "MARK_O", withScore)),
    grid,
    element("div", { class: "side" },
      element("div", { class: classes({ messages: true, warning: notes.some(({ tone }) => tone === "TONE_WARNING") }) },
        element("p", { class: "status" }, element("span", {}, view.status), table.clockMs ? clock(table.clockMs) : undefined),
        ...notes.map(({ text, tone }) => element("p", { class: tone }, text))),
      chooser,
      element("div", { class: "buttons" }, ...others.map((offer) => offerButton(offer, send)))));
}

/**
 * Sends the last mark from its player's name to its square.
 * @param {Element} root
 */
export function travel(root) {
  const square = root.querySelector(".square.last");
  const from = root.querySelector(`.seat.${square?.classList.contains("X") ? "X" : "O"} .name`)?.getBoundingClientRect();
  if (!square || !from || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const to = square.getBoundingClientRect();
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  square.animate([{ translate: `${x}px ${y}px`, scale: String(from.height / to.height) }, { translate: "0 0", scale: "1" }],
    { duration: TRAVEL_MS, easing: "cubic-bezier(.3, .7, .3, 1)" });
}
