// A tournament's matches: as a list, round by round, and as a knock-out's bracket.

/** @import {Contender, Pairing, Row} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { box, classes, element, shape } from "./dom.js";
import { offerButton } from "./offers.js";

const MOST_PLACES_ON_ONE_SIDE = 16;

/** @param {string} [points] */
const withHalf = (points = "") => points.replace(/^0\.5$|\.5$/, "½");

/**
 * @param {Contender} contender
 * @param {Pairing} pairing
 */
const nameInList = ({ name, tag, won, yours, mark }, { note }) =>
  element(won && note !== "bye" ? "strong" : "span", {},
    element("bdi", {}, yours ? "You" : name ?? (mark ? "no one" : "…")), !yours && tag && ` #${tag}`);

/**
 * @param {Scene} scene
 * @param {Row} row
 * @param {Pairing} pairing
 */
function drawMatchRow(scene, { hotkey, yours }, pairing) {
  const { sides: [one, other], note } = pairing;
  const offer = scene.view.offers?.find((each) => each.hotkey === hotkey);
  const look = classes({ row: true, match: true, yours });
  const children = [
    element("span", { class: "title" }, element("span", {}, nameInList(one, pairing), " – ", nameInList(other, pairing)),
      note && element("small", {}, note)),
    one.points && element("span", { class: "points" }, `${withHalf(one.points)} – ${withHalf(other.points)}`),
  ];
  return offer ? offerButton(scene, offer, { look, children: [...children, shape("next")] })
    : element("div", { class: look }, ...children);
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Pairing | undefined} pairingOf
 */
const byRound = (items, pairingOf) => [...new Set(items.map((item) => pairingOf(item)?.round))]
  .map((round) => ({ round, own: items.filter((item) => pairingOf(item)?.round === round) }));

/**
 * @param {Scene} scene
 * @param {Row[]} rows
 */
export const drawMatches = (scene, rows) => box("matches", byRound(rows, ({ pairing }) => pairing).map(({ round, own }) =>
  element("section", { "data-key": round }, element("h2", {}, round?.replace(/-final$/, "-finals")),
    box("rows", own.map((row) => row.pairing && drawMatchRow(scene, row, row.pairing))))));

/**
 * Only the name gives way to a narrow column.
 * @param {Contender} contender
 * @param {boolean} isDecided
 */
const drawContender = ({ name, tag, points, won, mark }, isDecided) =>
  element("div", { class: classes({ contender: true, won, out: isDecided && !won }) },
    element("bdi", {}, name), tag && element("small", {}, `#${tag}`), mark && element("em", {}, mark),
    element("span", { class: "points" }, withHalf(points)));

/**
 * @param {{round?: string, own: Pairing[]}} round
 * @param {string} wing
 */
function drawRound({ round, own }, wing) {
  const isEmpty = own.every(({ sides }) => sides.every(({ name }) => !name));
  const drawPair = (/** @type {Pairing} */ { sides, playing }) => element("div", { class: "slot" },
    element("div", { class: classes({ pair: true, playing }) },
      ...sides.map((side) => drawContender(side, sides.some(({ won, mark }) => won || mark === "absent" || mark === "left")))));
  return element("section", { class: classes({ round: true, [wing]: true, empty: isEmpty }) },
    element("h2", {}, round), box("slots", own.map(drawPair)));
}

/** @param {Pairing[]} [bracket] */
export const hasTwoWings = (bracket = []) => bracket.length >= MOST_PLACES_ON_ONE_SIDE;

/**
 * A large one is drawn from both ends to a final in the middle, which halves its rows.
 * @param {Pairing[]} bracket
 */
export function drawBracket(bracket) {
  const rounds = byRound(bracket, (pairing) => pairing);
  const half = (/** @type {number} */ which) => rounds.slice(0, -1)
    .map(({ round, own }) => ({ round, own: own.slice(which * own.length / 2, (which + 1) * own.length / 2) }));
  const [left, right] = hasTwoWings(bracket) ? [half(0), half(1).reverse()] : [rounds.slice(0, -1), []];
  const frame = { class: `bracket places-${bracket.length + 1}`, tabindex: "0", role: "group", "aria-label": "Bracket" };
  return element("div", frame, ...left.map((round) => drawRound(round, "left")),
    drawRound(rounds[rounds.length - 1], "middle"), ...right.map((round) => drawRound(round, "right")));
}
