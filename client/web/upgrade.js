// A tab that was open across an upgrade of the server loads the new page, at a moment when that loses nothing.

/** @import {View} from "./protocol.js" */
import { dialogIsOpen } from "./dialog.js";
import { memory } from "./memory.js";
import { isAwaited } from "./protocol.js";

/** @type {string | null} */
let served = null;

/** @param {string | null} version */
export const noteVersion = (version) => (served = version);

/**
 * A reload would silence the chime until the next press, and drop typed text and news.
 * @param {View} view
 */
const isQuiet = (view) => !isAwaited(view) && !dialogIsOpen() && !["SCREEN_FORM", "SCREEN_SIGN_IN"].includes(view.screen) &&
  (view.number === 1 || !view.notes?.some(({ tone, slot }) => tone === "TONE_NEWS" && slot !== "SLOT_OMITTED"));

/**
 * It tries once for each version, in case a proxy goes on giving the old page.
 * @param {View} view
 */
export function upgradeIfQuiet(view) {
  if (!served || [document.documentElement.dataset.version, memory.upgrade].includes(served) || !isQuiet(view)) return;
  memory.upgrade = served;
  location.reload();
}
