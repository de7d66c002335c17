// Screens with no board: menus, forms, lists, the invite and the score.

/** @import {Note, Offer, View} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { element, shape } from "./dom.js";
import { drawForm } from "./form.js";
import { drawNote } from "./notes.js";
import { offerButtons } from "./offers.js";
import { controlsOf, stepOf } from "./scene.js";
import { drawLink } from "./share.js";
import { drawSheet } from "./sheet.js";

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
  GROUP_RATED: "Ratings",
  GROUP_ADMITS: "Who may enter",
  GROUP_LENGTH: "Length",
  GROUP_LISTED: "Listing",
};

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

/** @param {View} view */
function exportLinks({ screen, tournament }) {
  const query = screen === "SCREEN_STANDINGS" ? `tournament=${tournament?.code}&` : "";
  return ["SCREEN_RECORD", "SCREEN_HISTORY", "SCREEN_STANDINGS"].includes(screen) &&
    element("p", { class: "exports", "data-key": "exports" }, query ? "Export the standings: " : "Export my games: ",
      element("a", { href: `export?${query}format=csv`, download: true }, "CSV"), " or ",
      element("a", { href: `export?${query}format=jsonl`, download: true }, "JSON lines"));
}

/** On these, lists change by themselves, and news comes and goes. */
const LIVELY = ["SCREEN_HERE", "SCREEN_TOURNAMENTS", "SCREEN_TOURNAMENT", "SCREEN_ENTRANTS"];

/**
 * What may grow comes after the controls that are used again and again, so that those stand still.
 * @param {Scene} scene
 */
export function drawPage(scene) {
  const { view } = scene;
  const { sheets = [], invite } = view;
  const inSheets = sheets.flatMap(({ rows = [] }) => rows.map(({ hotkey }) => hotkey));
  const offers = controlsOf(view).filter(({ hotkey }) => !inSheets.includes(hotkey));
  const fields = view.screen === "SCREEN_FORM" && offers[0].fields;
  const isLively = LIVELY.includes(view.screen);
  const isLate = (/** @type {Note} */ { tone }) => view.screen.endsWith("RULES") || (isLively && tone !== "TONE_SECRET");
  const notes = (view.notes ?? []).filter(({ group, value }) => !group && !(invite && value?.includes("?join=")));
  const drawNotes = (/** @type {Note[]} */ some, /** @type {string} */ key) =>
    some.length > 0 && element("div", { class: "notes", "data-key": key }, ...some.map((note) => drawNote(scene, note)));
  const lists = [
    ...offerButtons(scene, offers.filter((offer) => stepOf(offer) >= 0), "menu"),
    ...sheets.map((sheet) => drawSheet(scene, sheet)),
  ];
  const link = view.link && drawLink(scene, "Link", view.link);
  const status = view.status && element("p", { class: "status", "data-key": "status" }, view.status);
  const controls = [
    offers.some(({ group }) => group) && drawGroups(scene, offers),
    ...(fields ? [drawForm(scene, offers, fields)]
      : offerButtons(scene, offers.filter((offer) => !offer.group && stepOf(offer) < 0), isLively ? "buttons" : "menu")),
  ];
  if (view.screen === "SCREEN_HOME") controls.reverse(); // My games comes first.
  const late = drawNotes(notes.filter(isLate), "late");
  return element("div", { class: `page ${view.screen}`, "data-key": view.screen },
    view.screen === "SCREEN_HOME" && emblem(),
    element("h1", { tabindex: "-1" }, view.title),
    invite && drawLink(scene, "Invite link", { url: invite.link ?? new URL(`?join=${invite.code}`, location.href).href }),
    !isLively && link,
    drawNotes(notes.filter((note) => !isLate(note)), "notes"),
    ...(isLively ? [status, ...controls, late, ...lists, link] : [...lists, status, ...controls, late]),
    sheets.length > 0 && exportLinks(view));
}
