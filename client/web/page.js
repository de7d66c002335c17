// Screens with no board, other than Home: menus, forms, lists, rules, the invite and the score.

/** @import {Offer, View} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { box, element } from "./dom.js";
import { drawForm } from "./form.js";
import { drawNotes } from "./notes.js";
import { offerButtons, offerRow, stepButtons } from "./offers.js";
import { notesIn, offersIn, stepOf } from "./scene.js";
import { drawLink } from "./share.js";
import { drawSheet } from "./sheet.js";

const HEADINGS = {
  GROUP_BOARD: "Board",
  GROUP_FULL_BOARD: "A full board",
  GROUP_LEVEL: "Level",
  GROUP_MARK: "Your mark",
  GROUP_CLOCK: "Move clock",
  GROUP_SPECTATORS: "Spectators",
  GROUP_RATED: "Rated",
  GROUP_ADMITS: "Who may enter",
  GROUP_LENGTH: "Length",
  GROUP_LISTED: "Listed",
  GROUP_BOT_TIME: "Time for bots",
};

/**
 * @param {Scene} scene
 * @param {Offer[]} offers
 */
const drawSettings = (scene, offers) => box("settings", Object.entries(HEADINGS).map(([group, heading]) => {
  const own = offers.filter((offer) => offer.group === group);
  return own.length > 0 && element("section", { "data-key": group },
    element("h2", {}, heading), offerButtons(scene, own, "choices"),
    drawNotes(scene, notesIn(scene.view, "USUAL").filter((note) => note.group === group), "notes"));
}));

/** @param {View} view */
function exportLinks({ screen, tournament }) {
  const mine = ["my games", ""];
  const [what, query] = {
    SCREEN_RECORD: mine,
    SCREEN_HISTORY: mine,
    SCREEN_STANDINGS: ["the standings", `tournament=${tournament?.code}&`],
    SCREEN_TOURNAMENT_GAMES: ["the games", `tournament=${tournament?.code}&games=true&`],
  }[screen] ?? [];
  return what && element("p", { class: "exports", "data-key": "exports" }, `Download ${what}: `,
    element("a", { href: `export?${query}format=csv`, download: true }, "CSV"), " or ",
    element("a", { href: `export?${query}format=jsonl`, download: true }, "JSON lines"));
}

/** @param {Scene} scene */
function drawFacts(scene) {
  const facts = drawNotes(scene, notesIn(scene.view, "MENU"), "notes");
  return facts && element("details", { class: "facts panel", "data-key": "facts" },
    element("summary", {}, "Rules and code"), facts);
}

/**
 * A code or a key, with the ways to pass it on. The commands for a terminal are tucked away.
 * @param {Scene} scene
 */
function drawWayIn(scene) {
  const { invite, link } = scene.view;
  const withTone = (/** @type {string} */ wanted) => notesIn(scene.view, "USUAL").filter(({ tone }) => tone === wanted);
  const url = invite && (invite.link ?? new URL(`?join=${invite.code}`, location.href).href);
  const commands = drawNotes(scene, withTone("TONE_COMMAND"), "notes");
  return box("way-in panel", [
    drawNotes(scene, withTone("TONE_SECRET"), "notes"),
    url ? drawLink(scene, "Invite link", { url, qr: invite?.page?.qr }) : link && drawLink(scene, "Link", link),
    commands && element("details", {}, element("summary", {}, "From a terminal"), commands),
  ]);
}

/**
 * It answers "what now?" first. What may grow comes after the main controls, so that those stand still.
 * @param {Scene} scene
 */
export function drawPage(scene) {
  const { view } = scene;
  const { sheets = [], status } = view;
  const inSheets = sheets.flatMap(({ rows = [] }) => rows.map(({ hotkey }) => hotkey));
  const offers = offersIn(view, "USUAL").filter(({ hotkey }) => !inSheets.includes(hotkey));
  const fields = view.screen === "SCREEN_FORM" && offers[0].fields;
  const toWatch = fields ? offers.slice(1).find(({ action }) => action.watchTournament) : undefined;
  const plain = offers.slice(fields ? 1 : 0).filter((offer) => offer !== toWatch && !offer.group && stepOf(offer) < 0);
  const notes = notesIn(view, "USUAL").filter(({ group, tone }) => !group && tone !== "TONE_SECRET" && tone !== "TONE_COMMAND");
  const isQuestion = plain.some(({ action }) => action.back) && plain.some(({ role }) => role === "ROLE_GRAVE");
  const isButton = (/** @type {Offer} */ { role, action }) =>
    isQuestion || role === "ROLE_MAIN" || action.back || action.leaveForNow;
  const main = [...plain.filter(({ role }) => role === "ROLE_MAIN"), ...offersIn(view, "LEAD"), ...offersIn(view, "TOOL")];
  const rows = plain.filter((offer) => !isButton(offer)).sort((a, b) => Number(Boolean(a.role)) - Number(Boolean(b.role)));
  const isAboutList = sheets.length > 0 && view.screen !== "SCREEN_TOURNAMENT"; // Its status only explains the list.
  const figures = drawNotes(scene, notes.filter(({ tone }) => tone === "TONE_FIGURE"), "figures");
  const lead = box("lead panel", [
    !isAboutList && status && element("p", { class: "status" }, status), drawNotes(scene, notesIn(view, "LEAD"), "notes"),
  ]);
  const others = drawNotes(scene, notes.filter(({ tone }) => tone !== "TONE_FIGURE"), isQuestion ? "notes panel" : "notes");
  const areNotesLate = ["SCREEN_TOURNAMENT", "SCREEN_LEADERBOARD", "SCREEN_SCORE"].includes(view.screen);
  return element("div", { class: `page ${view.screen}`, "data-key": view.screen },
    lead, figures, !areNotesLate && others,
    fields && drawForm(scene, offers[0], fields, toWatch),
    offerButtons(scene, main, "buttons main"),
    drawWayIn(scene),
    areNotesLate && others,
    box("buttons pages", stepButtons(scene, offers, false)),
    ...sheets.flatMap((sheet) => [sheet.title && element("h2", { class: "list-title" }, sheet.title), drawSheet(scene, sheet)]),
    isAboutList && status && element("p", { class: "footnote" }, status),
    drawSettings(scene, offers),
    box("rows", rows.map((offer) => offerRow(scene, offer))),
    offerButtons(scene, plain.filter((offer) => isButton(offer) && !main.includes(offer)), isQuestion ? "answers" : "buttons"),
    drawFacts(scene),
    sheets.length > 0 && exportLinks(view));
}
