// A view's notes.

/** @import {Note} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { element } from "./dom.js";
import { secondsLeft } from "./scene.js";
import { copyButton } from "./share.js";

/**
 * @param {Scene} scene
 * @param {Note} note
 */
export function drawNote(scene, { text, tone, name, value, countdownMs }) {
  if (countdownMs) return element("p", { class: tone }, `${name} ${secondsLeft(scene, countdownMs)} s.`);
  if (!value) return element("p", { class: tone }, text);
  return element("p", { class: tone }, element("bdi", {}, `${name}: `), element("strong", {}, value),
    (tone === "TONE_SECRET" || value.startsWith("http")) && copyButton(scene, "Copy", value));
}
