// What comes for a player whatever they are doing: challenges, and the start of a game that they waited for.

/** @import {Scene} from "./scene.js" */
import { classes, element } from "./dom.js";
import { drawNote } from "./notes.js";
import { offerButton } from "./offers.js";
import { isCall } from "./scene.js";

const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.14;

/**
 * It comes after all else, so that nothing moves for it.
 * @param {Scene} scene
 */
export function drawCalls(scene) {
  const notes = (scene.view.notes ?? []).filter(isCall);
  const offers = (scene.view.offers ?? []).filter(isCall);
  const look = classes({ calls: true, urgent: notes.some(({ tone }) => tone === "TONE_WARNING") });
  return notes.length ? [element("div", { class: look, "data-key": "calls" },
    ...notes.map((note) => drawNote(scene, note)), ...offers.map((offer) => offerButton(scene, offer)))] : [];
}

/** @type {AudioContext | undefined} */
let speaker;

/** A browser keeps a page silent until it has been touched, which a player has always done by now. */
export function chime() {
  const context = (speaker ??= new AudioContext());
  CHIME_HERTZ.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  });
}
