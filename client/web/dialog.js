// What the page lays over the screen: a menu, help, a link to share, or the question that an offer's caution asks.

/** @import {Scene} from "./scene.js" */
/** @import {Child} from "./dom.js" */
import { box, byId, element, morph } from "./dom.js";
import { holdScreen } from "./steady.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @type {{heading: string, draw: (scene: Scene) => Child[]} | undefined} */
let content;

export const dialogIsOpen = () => Boolean(content);

export function closeDialog() {
  if (!content) return;
  content = undefined;
  // Safari had no close() or showModal() before 15.4.
  if (dialog.close) dialog.close();
  else dialog.removeAttribute("open");
  document.querySelector("main")?.append(byId("tray"));
  holdScreen();
}

/** @param {Scene} scene */
export function drawDialog(scene) {
  if (!content) return;
  const heading = element("h2", { id: "dialog-heading" }, content.heading);
  morph(byId("dialog-body"), [element("div", { "data-key": content.heading }, heading, ...content.draw(scene))]);
}

/**
 * The tray goes into it, so that no request is ever behind it.
 * @param {Scene} scene
 * @param {string} heading
 * @param {(scene: Scene) => Child[]} draw
 */
export function openDialog(scene, heading, draw) {
  closeDialog();
  content = { heading, draw };
  dialog.className = "";
  drawDialog(scene);
  dialog.append(byId("tray"));
  if (dialog.showModal) dialog.showModal();
  else dialog.setAttribute("open", "");
  holdScreen();
}

export const closeButton = () => element("button", { type: "button", class: "quiet", onclick: closeDialog }, "Close");

/**
 * @param {Scene} scene
 * @param {string[]} paragraphs
 */
export const showHelp = (scene, paragraphs) =>
  openDialog(scene, "Help", () => [...paragraphs.map((text) => element("p", {}, text)), closeButton()]);

/**
 * @param {Scene} scene
 * @param {string} question
 * @param {() => void} agreed
 */
export function askFirst(scene, question, agreed) {
  const agree = () => {
    closeDialog();
    agreed();
  };
  openDialog(scene, question, () => [box("buttons", [
    element("button", { type: "button", "data-key": "n", autofocus: true, onclick: closeDialog }, "No"),
    element("button", { type: "button", class: "grave", "data-key": "y", onclick: agree }, "Yes")])]);
  dialog.className = "question"; // No card's buttons are to be taken for its answers.
}

/** @param {string} key */
export function pressInDialog(key) {
  /** @type {HTMLElement | null} */ (byId("dialog-body").querySelector(`button[data-key="${CSS.escape(key)}"]`))?.click();
}

dialog.addEventListener("cancel", closeDialog);
dialog.addEventListener("click", ({ target }) => target === dialog && closeDialog());
