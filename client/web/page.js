// Screens with no board: menus, forms, lists, the invite and the score.

/** @import {Note, Offer, Row, Send, Sheet, View} from "./protocol.js" */
import { classes, element, shape } from "./dom.js";
import { drawForm } from "./form.js";
import { offerButton } from "./offers.js";
import { copyButton, drawLink } from "./share.js";

/** @param {Note} note */
function drawNote({ text, tone }) {
  const split = tone === "TONE_FIGURE" ? text.lastIndexOf(": ") : text.indexOf(": ");
  if (!["TONE_FIGURE", "TONE_SECRET", "TONE_COMMAND"].includes(tone ?? "")) return element("p", { class: tone }, text);
  const [name, value] = [text.slice(0, split + 2), text.slice(split + 2)];
  const shown = element("strong", {}, value);
  const copy = tone === "TONE_SECRET" && copyButton("Copy", value, shown);
  return element("p", { class: tone }, element("bdi", {}, name), shown, copy);
}

/**
 * @param {Sheet} sheet
 * @param {Offer[]} offers
 * @param {Send} send
 */
function drawSheet({ heading, rows = [] }, offers, send) {
  const drawRow = (/** @type {Row} */ { cells, yours, hotkey }) => {
    const offer = offers.find((each) => each.hotkey === hotkey);
    const button = offer && offerButton(offer, send);
    button?.setAttribute("aria-label", offer?.label ?? "");
    button?.replaceChildren(offer?.label.split(" ")[0] ?? "");
    return element("tr", { class: classes({ yours }) },
      ...cells.map((cell, index) => element("td", {}, index === 0 && button ? button : element("bdi", {}, cell))));
  };
  return element("div", { class: "sheet", tabindex: "0", role: "group", "aria-label": "List" }, element("table", {},
    element("thead", {}, element("tr", {}, ...heading.cells.map((cell) => element("th", { scope: "col" }, cell)))),
    element("tbody", {}, ...rows.map(drawRow))));
}

/**
 * Settings such as "Level: easy" share a row with the others of their kind.
 * @param {Offer[]} offers
 * @param {Send} send
 */
function drawMenu(offers, send) {
  /** @type {Map<string, HTMLElement[]>} */
  const rows = new Map();
  for (const offer of offers) {
    const kind = offer.action.setRules ? offer.label.split(":")[0] : offer.label;
    rows.set(kind, [...rows.get(kind) ?? [], offerButton(offer, send)]);
  }
  return element("div", { class: "menu" },
    ...[...rows.values()].map((row) => (row.length > 1 ? element("div", { class: "settings" }, ...row) : row[0])));
}

const emblem = () => element("div", { class: "emblem" },
  ...["X", "O", "X"].map((letter) => element("span", { class: letter }, shape(letter))));

/**
 * @param {View} view
 * @param {Send} send
 */
export function drawPage(view, send) {
  const { offers = [], sheets = [], invite } = view;
  const notes = (view.notes ?? []).filter(({ text }) => !invite || !text.includes("?join="));
  const inSheets = sheets.flatMap(({ rows = [] }) => rows.map(({ hotkey }) => hotkey));
  const fields = view.screen === "SCREEN_FORM" && offers[0].fields;
  return element("div", { class: `page ${view.screen}` },
    view.screen === "SCREEN_HOME" && emblem(),
    element("h1", { tabindex: "-1" }, view.title),
    invite && drawLink("Invite link", { url: invite.link ?? new URL(`?join=${invite.code}`, location.href).href }),
    view.link && drawLink("Link", view.link),
    notes.length > 0 && element("div", { class: "notes" }, ...notes.map(drawNote)),
    ...sheets.map((sheet) => drawSheet(sheet, offers, send)),
    view.status && element("p", { class: "status" }, view.status),
    fields ? drawForm(offers, fields, send) : drawMenu(offers.filter(({ hotkey }) => !inSheets.includes(hotkey)), send));
}
