// Lists with columns, and a knock-out's bracket.

/** @import {Row, Sheet} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { classes, element } from "./dom.js";
import { offerButton } from "./offers.js";

/** @param {string} unixTime */
const localTime = (unixTime) =>
  new Date(Number(unixTime) * 1000).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });

/** @param {Row} row */
const drawBracketRow = ({ cells }) => element("tr", {}, ...cells.map((text, round) =>
  text && element("td", { rowspan: String(2 ** round) }, element("bdi", {}, text))));

/**
 * @param {Scene} scene
 * @param {Sheet} sheet
 */
export function drawSheet(scene, { heading, rows = [], bracket }) {
  const drawRow = (/** @type {Row} */ { cells, yours, hotkey, time }) => {
    const offer = scene.view.offers?.find((each) => each.hotkey === hotkey);
    const texts = time ? [...cells.slice(0, -1), localTime(time)] : cells;
    return element("tr", { class: classes({ yours }) }, ...texts.map((text, index) =>
      element("td", { class: classes({ long: text.length > 12 }) },
        index === 0 && offer ? offerButton(scene, offer, offer.label.split(" ")[0]) : element("bdi", {}, text))));
  };
  const frame = { class: classes({ sheet: true, bracket }), tabindex: "0", role: "group", "aria-label": "List" };
  return element("div", frame, element("table", {},
    element("thead", {}, element("tr", {}, ...heading.cells.map((cell) => element("th", { scope: "col" },
      element("span", { class: classes({ unseen: cell === "#" && rows.some(({ hotkey }) => hotkey) }) }, cell))))),
    element("tbody", {}, ...rows.map(bracket ? drawBracketRow : drawRow))));
}
