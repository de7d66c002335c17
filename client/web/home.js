// Home: the player's games, the boards and the day's puzzle as pictures, three ways to play a person,
// and a quiet list of the rest.

/** @import {Card, Offer} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { ownAffairs } from "./bar.js";
import { box, element, shape } from "./dom.js";
import { drawNotes } from "./notes.js";
import { drawDetail, offerButton, offerRow } from "./offers.js";
import { drawPicture } from "./picture.js";
import { notesIn, offersIn } from "./scene.js";
import { cardContent } from "./sheet.js";

const ORDER = ["GROUP_ALONE", "GROUP_FRIENDS", "GROUP_STRANGERS", "GROUP_ME"];

/**
 * @param {Scene} scene
 * @param {Card} card
 */
function gameLink(scene, card) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // It is for another tab.
    event.preventDefault();
    scene.visit(card.address ?? "");
  };
  return element("a", { class: "row", href: `?${card.address}`, "data-key": card.address, onclick },
    ...cardContent(card), shape("next"));
}

/**
 * @param {Scene} scene
 * @param {Offer} offer
 */
const tile = (scene, offer) => offerButton(scene, offer, {
  look: "tile",
  children: [offer.picture && drawPicture(offer.picture), element("strong", {}, offer.label), drawDetail(offer)],
});

/**
 * @param {Scene} scene
 * @param {Offer} offer
 */
function pictureRow(scene, offer) {
  const title = element("span", { class: "title" }, offer.label, drawDetail(offer));
  const children = [offer.picture && drawPicture(offer.picture), title, shape("next")];
  return offerButton(scene, offer, { look: "row", children });
}

/** @param {Scene} scene */
export function drawHome(scene) {
  const { view } = scene;
  const own = ownAffairs(scene).map(({ hotkey }) => hotkey);
  const offers = offersIn(view, "USUAL").filter(({ hotkey }) => !own.includes(hotkey));
  const myGames = offers.find(({ action }) => action.open?.screen === "SCREEN_MY_GAMES");
  const rest = offers.filter((offer) => offer !== myGames && !offer.picture)
    .sort((a, b) => ORDER.indexOf(a.group ?? "") - ORDER.indexOf(b.group ?? ""));
  return element("div", { class: "page home", "data-key": "home" },
    drawNotes(scene, [...notesIn(view, "USUAL"), ...notesIn(view, "LEAD")], "notes panel"),
    myGames && box("my-games", [
      element("h2", {}, offerButton(scene, myGames, { look: "quiet", children: [myGames.label, shape("next")] })),
      box("rows things", (view.games ?? []).map((card) => gameLink(scene, card))),
    ]),
    box("ways", [
      box("tiles", offers.filter(({ picture }) => picture).map((offer) => tile(scene, offer))),
      box("rows things", offersIn(view, "LEAD").map((offer) => pictureRow(scene, offer))),
      box("tiles", offersIn(view, "TOOL").map((offer) => tile(scene, offer))),
    ]),
    box("rows", rest.map((offer) => offerRow(scene, offer))));
}
