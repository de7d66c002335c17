// Screens with a board. From the top: the seats, the board, what to do now, the main control, news, and tools.

/** @import {Board, Mark, Offer, Table} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { drawBoard } from "./board.js";
import { box, classes, element } from "./dom.js";
import { drawGraph, drawLegend } from "./graph.js";
import { drawMoves } from "./moves.js";
import { drawNote, drawNotes } from "./notes.js";
import { offerButton, offerButtons, offerList, stepButtons } from "./offers.js";
import { letterOf, takesMoves } from "./protocol.js";
import { notesIn, offersIn, stepOf } from "./scene.js";
import { drawSeats, hasLongNames } from "./seats.js";
import { hasCard } from "./tray.js";

const TRAVEL_MS = 320;

/** @param {Board} board */
function whereToPlay({ parts = [] }) {
  const inPlay = parts.flatMap((part, index) => (part.inPlay ? [index + 1] : []));
  return inPlay.length === 1 ? `, in board ${inPlay[0]}` : inPlay.length ? ", in any open board" : "";
}

/**
 * While a game goes on it is kept to one line, so that what is below it stands still.
 * @param {Scene} scene
 * @param {Table} table
 * @param {Board} board
 */
function headline({ view }, table, board) {
  const [mover, other] = table.turn === "MARK_O" ? [...table.seats].reverse() : table.seats;
  const nameOf = (/** @type {Mark} */ mark) =>
    (hasLongNames(table) ? letterOf(mark) : table.seats[mark === "MARK_X" ? 0 : 1].display);
  if (view.offers?.some(({ action }) => action.start)) return "Who starts?";
  if (view.screen === "SCREEN_WHO_STARTS") {
    return `${nameOf(table.seats[0].yours ? "MARK_O" : "MARK_X")} is picking who starts`;
  }
  if (!table.turn || !["SCREEN_GAME", "SCREEN_WATCH", "SCREEN_SAY"].includes(view.screen)) return view.status;
  if (mover.yours && !other.yours) return `Your move${whereToPlay(board)}`;
  return `${nameOf(table.turn)} to move`;
}

/**
 * The drop-down list, or else a row of buttons that begins with a replay's arrows.
 * @param {Scene} scene
 * @param {Table} table
 * @param {Offer[]} offers
 */
function mainControl(scene, table, offers) {
  const moves = offers.filter(({ action }) => action.place);
  const starters = offers.filter(({ action }) => action.start)
    .map((offer) => ({ ...offer, label: hasLongNames(table) && offer.caption || offer.label }));
  if (takesMoves(scene.view) && !offersIn(scene.view, "LEAD").length) {
    return offerList(scene, moves, { label: "Your move", verb: "Play" });
  }
  if (starters.length) return offerList(scene, starters, { label: "Who starts?", verb: "Start" });
  // When the opponent has left, the way out takes the place of Play again, and Review stays where it was.
  const others = [...offersIn(scene.view, "LEAD"), ...offers.filter((offer) => stepOf(offer) < 0)]
    .sort((a, b) => Number(Boolean(a.action.leave)) - Number(Boolean(b.action.leave)));
  return box("buttons main", [...stepButtons(scene, offers, true), ...others.map((offer) => offerButton(scene, offer))]);
}

/** @param {Table} table */
function introduction({ seats }) {
  const other = seats.find(({ yours }) => !yours);
  return element("p", { class: "introduction", "aria-hidden": "true" }, element("small", {}, "A new game against"),
    element("bdi", {}, other?.display));
}

/**
 * @param {Scene} scene
 * @param {Table} table
 * @param {Board} board
 */
export function drawTable(scene, table, board) {
  const { view } = scene;
  const offers = offersIn(view, "USUAL");
  const isLookingBack = ["SCREEN_REPLAY", "SCREEN_REVIEW"].includes(view.screen);
  // With long names the lead would take two lines, and so move the main control.
  const lead = table.turn && hasLongNames(table) ? [{ text: board.last ? `The last move was ${board.last}.` : "" }]
    : notesIn(view, "LEAD");
  const notes = notesIn(view, "USUAL");
  const isUrgent = notes.some(({ tone }) => tone === "TONE_WARNING");
  const status = element("p", { class: "status" }, element("bdi", {}, headline(scene, table, board)));
  const finale = view.tournament?.stage === "STAGE_FINISHED";
  const crowded = hasCard(view);
  const look = classes({ table: true, [view.screen]: true, thinking: table.thinking, fine: board.parts, crowded });

  return element("div", { class: look, "data-key": "table" },
    box("stage", [
      drawSeats(scene, table),
      drawBoard(scene, board, offers.filter(({ action }) => action.place)),
      scene.local.isIntroducing && introduction(table),
    ]),
    element("div", { class: "side", "data-key": view.screen },
      view.screen === "SCREEN_REVIEW" && element("div", { class: "chances", "data-key": "chances" },
        view.review && drawGraph(view.review, table.move - 1), view.review && drawLegend()),
      !isLookingBack && element("div", { class: "lead", "data-key": "lead" }, status, drawNotes(scene, lead, "notes")),
      mainControl(scene, table, offers),
      element("div", { class: classes({ news: true, panel: isLookingBack, urgent: isUrgent, finale }), "data-key": "news" },
        isLookingBack && status, ...notes.map((note) => drawNote(scene, note))),
      offerButtons(scene, offersIn(view, "TOOL"), "tools"),
      drawMoves(scene, table, isLookingBack)));
}

/**
 * Sends the last mark from its player's name to its square.
 * @param {Element} root
 */
export function travel(root) {
  const square = root.querySelector(".square.last");
  const from = root.querySelector(`.seat.${square?.classList.contains("X") ? "X" : "O"} .name bdi`)?.getBoundingClientRect();
  if (!square || !from || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const to = square.getBoundingClientRect();
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const pointerEvents = ["none", "none"]; // it passes over squares that may be tapped meanwhile
  square.animate({ translate: [`${x}px ${y}px`, "0 0"], scale: [String(from.height / to.height), "1"], pointerEvents },
    { duration: TRAVEL_MS, easing: "cubic-bezier(.3, .7, .3, 1)" });
}
