// A view's notes.

/** @import {Note} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { box, element } from "./dom.js";
import { secondsLeft } from "./scene.js";
import { copyButton } from "./share.js";

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {number} seconds */
const duration = (seconds) => (seconds < 100 ? `${seconds} s` : minutesAndSeconds(seconds));

/**
 * @param {Scene} scene
 * @param {Note} note
 */
export function drawNote(scene, { text, tone, name, value, countdownMs }) {
  if (countdownMs) return element("p", { class: `${tone} countdown` }, `${name} ${duration(secondsLeft(scene, countdownMs))}.`);
  if (!value) return element("p", { class: tone }, text);
  return element("p", { class: tone },
    element("bdi", {}, name, element("span", { class: "colon" }, ": ")), element("strong", {}, value),
    tone === "TONE_SECRET" && !scene.view.link && !scene.view.invite && copyButton(scene, "Copy", value));
}

/**
 * @param {Scene} scene
 * @param {Note[]} notes
 * @param {string} look
 */
export const drawNotes = (scene, notes, look) => box(look, notes.map((note) => drawNote(scene, note)));
