// Lists: of things to open or act on, of figures in columns, and of matches.

/** @import {Card, Row, Sheet} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { box, classes, element, shape } from "./dom.js";
import { drawMatches } from "./matches.js";
import { offerButton } from "./offers.js";
import { drawPicture } from "./picture.js";

/** @param {string} unixTime */
function localTime(unixTime) {
  const date = new Date(Number(unixTime) * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(undefined, { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}

/**
 * @param {Card} card
 * @param {string} [time]
 */
export function cardContent({ picture, title, detail, badge, tone = "" }, time) {
  const lines = [...detail?.split("\n") ?? [], time && localTime(time)].map((line) => line && element("small", {}, line));
  return [
    picture && drawPicture(picture),
    element("span", { class: "title" }, element("bdi", {}, title), ...lines),
    badge && element("span", { class: `badge ${tone}` }, badge),
  ];
}

/**
 * The whole row opens what it stands for. An offer that does something else has a caption, and a button of its own.
 * @param {Scene} scene
 * @param {Row} row
 */
function drawCardRow(scene, { card, cells, hotkey, time, yours }) {
  const offer = scene.view.offers?.find((each) => each.hotkey === hotkey);
  const content = cardContent(card ?? { title: cells.join(" ") }, time);
  return offer && !offer.caption
    ? offerButton(scene, offer, { look: "row", children: [...content, shape("next")] })
    : element("div", { class: classes({ row: true, yours }) }, ...content, offer && offerButton(scene, offer));
}

/** @param {Row} row */
const drawRow = ({ cells, yours }) => element("tr", { class: classes({ yours }) },
  ...cells.map((text) => element("td", { class: classes({ long: text.length > 12 }) }, element("bdi", {}, text))));

/**
 * @param {Scene} scene
 * @param {Sheet} sheet
 */
export function drawSheet(scene, { heading, rows = [] }) {
  if (rows[0]?.pairing) return drawMatches(scene, rows);
  if (rows[0]?.card) return box("rows things", rows.map((row) => drawCardRow(scene, row)));
  const frame = { class: "sheet", tabindex: "0", role: "group", "aria-label": "List" };
  return element("div", frame, element("table", {},
    element("thead", {}, element("tr", {}, ...heading.cells.map((cell) => element("th", { scope: "col" }, cell)))),
    element("tbody", {}, ...rows.map(drawRow))));
}
