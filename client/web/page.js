// Screens with no board: menus, forms, lists, the invite and the score.

/** @import {Offer, Row, Sheet} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { classes, element, shape } from "./dom.js";
import { drawForm } from "./form.js";
import { drawNote } from "./notes.js";
import { offerButton, offerButtons } from "./offers.js";
import { controlsOf, stepOf } from "./scene.js";
import { drawLink } from "./share.js";

const HEADINGS = {
  GROUP_ALONE: "On your own",
  GROUP_FRIENDS: "With friends",
  GROUP_STRANGERS: "With strangers",
  GROUP_ME: "Me",
  GROUP_BOARD: "Board",
  GROUP_FULL_BOARD: "A full board",
  GROUP_LEVEL: "Level",
  GROUP_MARK: "Your mark",
  GROUP_CLOCK: "Clock",
  GROUP_SPECTATORS: "Spectators",
};

/** @param {string} unixTime */
const localTime = (unixTime) =>
  new Date(Number(unixTime) * 1000).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });

/**
 * @param {Scene} scene
 * @param {Sheet} sheet
 */
function drawSheet(scene, { heading, rows = [] }) {
  const drawRow = (/** @type {Row} */ { cells, yours, hotkey, time }) => {
    const offer = scene.view.offers?.find((each) => each.hotkey === hotkey);
    const texts = time ? [...cells.slice(0, -1), localTime(time)] : cells;
    return element("tr", { class: classes({ yours }) }, ...texts.map((text, index) =>
      element("td", { class: classes({ long: text.length > 12 }) },
        index === 0 && offer ? offerButton(scene, offer, offer.label.split(" ")[0]) : element("bdi", {}, text))));
  };
  return element("div", { class: "sheet", tabindex: "0", role: "group", "aria-label": "List" }, element("table", {},
    element("thead", {}, element("tr", {}, ...heading.cells.map((cell) => element("th", { scope: "col" }, cell)))),
    element("tbody", {}, ...rows.map(drawRow))));
}

/**
 * @param {Scene} scene
 * @param {Offer[]} offers
 */
function drawGroups(scene, offers) {
  return element("div", { class: "groups", "data-key": "groups" }, ...Object.entries(HEADINGS).map(([group, heading]) => {
    const own = offers.filter((offer) => offer.group === group).sort((a, b) => Number(!a.role) - Number(!b.role));
    const notes = (scene.view.notes ?? []).filter((note) => note.group === group);
    return own.length > 0 && element("section", { class: group, "data-key": group },
      element("h2", {}, heading), ...notes.map((note) => drawNote(scene, note)), ...offerButtons(scene, own, "choices"));
  }));
}

const emblem = () => element("div", { class: "emblem", "data-key": "emblem" },
  ...["X", "O", "X"].map((letter) => element("span", { class: letter }, shape(letter))));

const exportLinks = () => element("p", { class: "exports", "data-key": "exports" }, "Export my games: ",
  element("a", { href: "export?format=csv", download: true }, "CSV"), " or ",
  element("a", { href: "export?format=jsonl", download: true }, "JSON lines"));

/**
 * What may grow comes after the controls that are used again and again, so that those stand still.
 * @param {Scene} scene
 */
export function drawPage(scene) {
  const { view } = scene;
  const { sheets = [], invite } = view;
  const inSheets = sheets.flatMap(({ rows = [] }) => rows.map(({ hotkey }) => hotkey));
  const offers = controlsOf(view).filter(({ hotkey }) => !inSheets.includes(hotkey));
  const hasGroups = offers.some(({ group }) => group);
  const fields = view.screen === "SCREEN_FORM" && offers[0].fields;
  const notes = (view.notes ?? []).filter(({ group, value }) => !group && !(invite && value?.includes("?join=")));
  const drawnNotes = notes.length > 0 &&
    element("div", { class: "notes", "data-key": "notes" }, ...notes.map((note) => drawNote(scene, note)));
  const notesAreLast = view.screen === "SCREEN_RULES";
  return element("div", { class: `page ${view.screen}`, "data-key": view.screen },
    view.screen === "SCREEN_HOME" && emblem(),
    element("h1", { tabindex: "-1" }, view.title),
    invite && drawLink(scene, "Invite link", { url: invite.link ?? new URL(`?join=${invite.code}`, location.href).href }),
    view.link && drawLink(scene, "Link", view.link),
    !notesAreLast && drawnNotes,
    ...offerButtons(scene, offers.filter((offer) => stepOf(offer) >= 0), "menu"),
    ...sheets.map((sheet) => drawSheet(scene, sheet)),
    view.status && element("p", { class: "status" }, view.status),
    hasGroups && drawGroups(scene, offers),
    ...(fields ? [drawForm(scene, offers, fields)]
      : offerButtons(scene, offers.filter((offer) => !offer.group && stepOf(offer) < 0), "menu")),
    notesAreLast && drawnNotes,
    ["SCREEN_RECORD", "SCREEN_HISTORY"].includes(view.screen) && sheets.length > 0 && exportLinks());
}
