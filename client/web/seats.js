// The two seats: who plays, their rating, their clock or their score, and what they have just said.

/** @import {Mark, Table} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { classes, element, shape } from "./dom.js";
import { minutesAndSeconds } from "./notes.js";
import { letterOf } from "./protocol.js";
import { secondsLeft } from "./scene.js";

const HURRY_SECONDS = 10;
const SCREENS_WITH_NO_SCORE = ["SCREEN_REPLAY", "SCREEN_REVIEW", "SCREEN_PUZZLE", "SCREEN_EXPLORE"];
const LONG_NAME = 12;

/** @param {Table} table */
export const hasLongNames = ({ seats }) => seats.some(({ display }) => display.length > LONG_NAME);

/** @param {number} seconds */
const clock = (seconds) =>
  element("span", { class: classes({ clock: true, hurry: seconds <= HURRY_SECONDS }), role: "timer", "aria-label": "Time left" },
    minutesAndSeconds(seconds));

/**
 * @param {Scene} scene
 * @param {Table} table
 * @param {Mark} mark
 */
function seat(scene, table, mark) {
  const letter = letterOf(mark);
  const { display, wins = 0, away, left, rating, provisional, says } = table.seats[letter === "X" ? 0 : 1];
  const toMove = table.turn === mark;
  const clockMs = toMove && table === scene.view.table && !table.slow && table.clockMs;
  const hasScore = !SCREENS_WITH_NO_SCORE.includes(scene.view.screen) && !scene.view.tournament;
  const look = classes({ seat: true, [letter]: true, "to-move": toMove, absent: away || left });
  return element("div", { class: look, "aria-current": toMove && "true" },
    shape(letter),
    element("span", { class: "unseen" }, `${letter}: `),
    element("span", { class: "name" }, element("bdi", {}, display),
      rating ? element("small", {}, `${rating}${provisional ? "?" : ""}`) : undefined),
    element("span", { class: "figure" }, clockMs ? clock(secondsLeft(scene, clockMs))
      : hasScore && element("span", {}, element("span", { class: "unseen" }, "wins: "), String(wins))),
    says && element("span", { class: "bubble", "data-key": says }, says));
}

/**
 * @param {Scene} scene
 * @param {Table} table
 */
export function drawSeats(scene, table) {
  const look = classes({ seats: true, long: hasLongNames(table), timed: table.rules.clockSeconds && !table.slow });
  return element("div", { class: look, "data-key": "seats" }, seat(scene, table, "MARK_X"), seat(scene, table, "MARK_O"));
}
