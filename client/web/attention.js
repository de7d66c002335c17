// Getting the player's attention with a chime, and keeping their screen awake.

/** @import {View} from "./protocol.js" */
import { isShared } from "./protocol.js";

const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.14;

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

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/**
 * A browser lets go of the lock when the tab is hidden, so call this again when it is shown.
 * @param {View} [view]
 */
export function keepAwake(view) {
  const isLive = view?.table?.turn && isShared(view.table) && !view.table.slow && view.screen !== "SCREEN_REPLAY";
  if (!document.hidden && (isLive || view?.screen === "SCREEN_PROJECTOR")) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined); // Plain HTTP has none.
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
