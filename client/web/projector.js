// A tournament, to be read across a room.

/** @import {Table} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { drawBoard } from "./board.js";
import { element } from "./dom.js";
import { drawBracket, hasTwoWings } from "./matches.js";
import { drawNote } from "./notes.js";
import { offerButtons } from "./offers.js";
import { notesIn, offersIn } from "./scene.js";
import { drawSeats } from "./seats.js";
import { drawQr } from "./share.js";
import { drawSheet } from "./sheet.js";

/**
 * @param {Scene} scene
 * @param {Table} table
 */
const drawGame = (scene, table) => element("div", { class: "game", "data-key": table.game },
  drawSeats(scene, table),
  element("div", { inert: true }, table.board && drawBoard(scene, table.board, [])));

/** @param {Scene} scene */
export function drawProjector(scene) {
  const { view } = scene;
  const { tournament, link, sheets = [] } = view;
  const bracket = tournament?.bracket;
  const tables = hasTwoWings(bracket) ? [] : tournament?.tables ?? [];
  const notes = notesIn(view, "USUAL");
  const code = notes.find(({ tone }) => tone === "TONE_SECRET");
  const rows = Math.max(sheets[0]?.rows?.length ?? 0, 1);
  const stage = tournament?.stage ?? "STAGE_GATHERING";
  return element("div", { class: `projector ${stage} rows-${Math.ceil(rows / 8)}`, "data-key": "projector" },
    element("div", { class: "headline" },
      element("h1", { tabindex: "-1" }, view.title),
      element("p", { class: "status" }, view.status),
      ...notes.filter((note) => note !== code).map((note) => drawNote(scene, note))),
    code && element("div", { class: "entrance", "data-key": "entrance" },
      link?.qr && drawQr(link.qr), element("p", { class: "code" }, code.value), link && element("p", {}, link.url)),
    ...(bracket ? [drawBracket(bracket)] : sheets.map((sheet) => drawSheet(scene, sheet))),
    tables.length > 0 && element("div", { class: "games", "data-key": "games" },
      ...tables.map((table) => drawGame(scene, table))),
    offerButtons(scene, [...offersIn(view, "USUAL"), ...offersIn(view, "LEAD")], "buttons"));
}
