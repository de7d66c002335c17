// The foot of the window, which is always in sight: requests from others, waits, refusals and a lost link.

/** @import {View} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { box, byId, classes, element, morph } from "./dom.js";
import { drawNote } from "./notes.js";
import { offerButton } from "./offers.js";
import { asksAboutPush, drawPushCard } from "./push.js";
import { notesIn, offersIn } from "./scene.js";

/** @param {string} text */
export const complain = (text) => (byId("complaint").textContent = text);

/** @param {string} text */
export const reportLink = (text) => (byId("connection").textContent = text);

/** @param {View} view */
export const hasCard = (view) => notesIn(view, "CARD").length > 0 || Boolean(asksAboutPush(view));

/**
 * One card is about this table, and one about whatever goes on elsewhere.
 * @param {Scene} [scene]
 */
export function drawCards(scene) {
  const cards = scene ? [undefined, "GROUP_CALL"].map((wanted) => {
    const notes = notesIn(scene.view, "CARD").filter(({ group }) => group === wanted);
    const offers = offersIn(scene.view, "CARD").filter(({ group }) => group === wanted);
    const look = classes({ card: true, urgent: notes.some(({ tone }) => tone === "TONE_WARNING") });
    return notes.length + offers.length > 0 && element("div", { class: look, "data-key": wanted },
      box("notes", notes.map((note) => drawNote(scene, note))), box("answers", offers.map((offer) => offerButton(scene, offer))));
  }) : [];
  morph(byId("cards"), scene && !cards.some(Boolean) ? [drawPushCard(scene)] : cards);
}
