// The keyboard: hotkeys, as in a terminal, and where the focus goes.

/** @import {Scene} from "./scene.js" */
import { pressSquare } from "./board.js";
import { dialogIsOpen, pressInDialog } from "./dialog.js";
import { stepOf } from "./scene.js";

/** @type {Record<string, string>} */
const STEP_KEYS = { Home: "ROLE_FIRST", ArrowLeft: "ROLE_PREVIOUS", ArrowRight: "ROLE_NEXT", End: "ROLE_LAST" };

/** In order of preference. None of them does anything that cannot be undone. */
const STARTS = ["form input", ".square.current", "#confirm", "button.primary:not([aria-disabled]), button.primary.held",
  '.step[data-key="n"]', ".row:not(.grave, div)"];

/**
 * @param {Scene} scene
 * @param {KeyboardEvent} event
 * @returns {boolean} whether it meant something here
 */
export function pressKey(scene, { key, repeat, target, ctrlKey, metaKey, altKey }) {
  const { offers = [] } = scene.view;
  if (ctrlKey || metaKey || altKey || (target instanceof HTMLInputElement && key !== "Escape")) return false;
  if (dialogIsOpen()) {
    if (!repeat) pressInDialog(key.toLowerCase());
    return false;
  }

  if (key === "Escape") {
    if (!repeat && scene.view.screen !== "SCREEN_HOME") scene.goUp();
    return true;
  }

  const typed = (/\d/.test(key) && scene.local.typed || "") + key.toLowerCase();
  const offer = offers.find(({ hotkey, role }) => hotkey === typed || (role && role === STEP_KEYS[key]));
  const begun = key.length === 1 && offers.find(({ hotkey }) => hotkey.startsWith(typed));
  if (repeat && !(offer && stepOf(offer) >= 0)) return false;
  if (scene.local.typed) scene.change({ typed: undefined });
  if (offer?.action.place) pressSquare(scene, offer, true);
  else if (offer) scene.pick(offer);
  else if (begun) scene.change({ typed, chosen: begun.hotkey });
  else if (/^\d+$/.test(typed)) scene.askWhy(typed);
  return Boolean(offer || begun);
}

/**
 * Focus stays where it is, unless that has gone, or it was on the board and the gold square is elsewhere.
 * @param {HTMLElement} screen
 * @param {boolean} afresh
 */
export function placeFocus(screen, afresh) {
  const { activeElement } = document;
  const starts = afresh ? STARTS : activeElement?.matches(".square") ? [".square.current"] : [];
  const start = starts.map((selector) => screen.querySelector(selector)).find(Boolean) ??
    (afresh && document.querySelector("h1"));
  if (start instanceof HTMLElement && !dialogIsOpen()) start.focus({ preventScroll: true });
  if (start instanceof HTMLInputElement) start.select(); // Typing then replaces the name that it begins with.
}
