// What the page lays over the screen: help, and the question that an offer's caution asks.

import { byId, element } from "./dom.js";
import { steadily } from "./steady.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

export const dialogIsOpen = () => dialog.hasAttribute("open");

// Safari had no showModal() before 15.4.
const close = () => steadily(() => (dialog.close ? dialog.close() : dialog.removeAttribute("open")), "asked");

/**
 * @param {string} label
 * @param {...HTMLElement} children
 */
function open(label, ...children) {
  dialog.setAttribute("aria-label", label);
  dialog.replaceChildren(...children);
  steadily(() => dialogIsOpen() || (dialog.showModal ? dialog.showModal() : dialog.setAttribute("open", "")), "asked");
}

/** @param {string[]} paragraphs */
export function showHelp(paragraphs) {
  open("Help", element("h2", {}, "Help"), ...paragraphs.map((text) => element("p", {}, text)),
    element("button", { type: "button", class: "primary", onclick: close }, "Close"));
}

/**
 * @param {string} question
 * @param {() => void} agreed
 */
export function askFirst(question, agreed) {
  const agree = () => {
    close();
    agreed();
  };
  open("Question", element("h2", {}, question), element("div", { class: "buttons" },
    element("button", { type: "button", class: "grave", "data-key": "y", onclick: agree }, "Yes"),
    element("button", { type: "button", "data-key": "n", autofocus: true, onclick: close }, "No")));
}

export function dropQuestion() {
  if (dialogIsOpen() && dialog.getAttribute("aria-label") === "Question") close();
}

/** @param {string} key */
export function pressInDialog(key) {
  /** @type {HTMLElement | null} */ (dialog.querySelector(`[data-key="${CSS.escape(key)}"]`))?.click();
}
