// Screens with a board: the seats, the clock, the message box and the offers around it.

/** @import {Board, Mark, Table} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { drawBoard } from "./board.js";
import { classes, element, shape } from "./dom.js";
import { drawGraph, drawLegend } from "./graph.js";
import { drawNote, minutesAndSeconds } from "./notes.js";
import { offerButtons, offerList } from "./offers.js";
import { letterOf } from "./protocol.js";
import { controlsOf, isCall, secondsLeft } from "./scene.js";

const HURRY_SECONDS = 10;
const TRAVEL_MS = 320;

/**
 * @param {Table} table
 * @param {Mark} mark
 * @param {boolean} withScore
 */
export function seat(table, mark, withScore) {
  const letter = letterOf(mark);
  const { display, wins = 0, away, left, rating, provisional } = table.seats[letter === "X" ? 0 : 1];
  const toMove = table.turn === mark;
  const look = classes({ seat: true, [letter]: true, "to-move": toMove, absent: away || left });
  return element("div", { class: look, "aria-current": toMove && "true" },
    shape(letter),
    element("span", { class: "unseen" }, `${letter}: `),
    element("bdi", { class: "name" }, display),
    rating ? element("span", { class: "rating" }, `${rating}${provisional ? "?" : ""}`) : undefined,
    withScore && element("span", { class: "wins" }, element("span", { class: "unseen" }, "wins: "), String(wins)));
}

/** @param {number} seconds */
const clock = (seconds) =>
  element("span", { class: classes({ clock: true, hurry: seconds <= HURRY_SECONDS }), role: "timer", "aria-label": "Time left" },
    minutesAndSeconds(seconds));

/**
 * It has a fixed height, so that what is below it stands still.
 * @param {Scene} scene
 * @param {Table} table
 */
function messages(scene, { clockMs }) {
  const { status } = scene.view;
  const notes = (scene.view.notes ?? []).filter((note) => !isCall(note));
  const look = classes({ messages: true, warning: notes.some(({ tone }) => tone === "TONE_WARNING") });
  return element("div", { class: look, role: "group", "aria-label": "Messages" },
    element("p", { class: "status" }, element("span", {}, status), clockMs ? clock(secondsLeft(scene, clockMs)) : undefined),
    ...notes.map((note) => drawNote(scene, note)));
}

/**
 * @param {Scene} scene
 * @param {Table} table
 * @param {Board} board
 */
export function drawTable(scene, table, board) {
  const { view } = scene;
  const offers = controlsOf(view);
  const moves = offers.filter(({ action }) => action.place);
  const starters = offers.filter(({ action }) => action.start);
  const others = offers.filter(({ action }) => !action.place && !action.start)
    .sort((a, b) => Number(a.role !== "ROLE_MAIN") - Number(b.role !== "ROLE_MAIN"));
  const withScore = !["SCREEN_REPLAY", "SCREEN_REVIEW"].includes(view.screen) && !view.tournament;

  return element("div", { class: "table", "data-key": "table" },
    element("h1", { class: "unseen", tabindex: "-1" }, view.title),
    element("div", { class: "seats" }, seat(table, "MARK_X", withScore), seat(table, "MARK_O", withScore)),
    drawBoard(scene, board, moves),
    element("div", { class: "side", "data-key": view.screen },
      view.screen === "SCREEN_REVIEW" && element("div", { class: "chances", "data-key": "chances" },
        view.review && drawGraph(view.review, table.move - 1), view.review && drawLegend()),
      messages(scene, table),
      view.screen === "SCREEN_GAME" && offerList(scene, moves, { label: "Your move", verb: "Play" }),
      starters.length > 0 && offerList(scene, starters, { label: "Who starts?", verb: "Start" }),
      ...offerButtons(scene, others, "buttons")));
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
  const pointerEvents = ["none", "none"]; // it passes over squares that may be tapped meanwhile
  square.animate({ translate: [`${x}px ${y}px`, "0 0"], scale: [String(from.height / to.height), "1"], pointerEvents },
    { duration: TRAVEL_MS, easing: "cubic-bezier(.3, .7, .3, 1)" });
}
