// The view that is on show, and the player's unsent choices in it.

/** @import {View} from "./protocol.js" */
/** @import {Local, Scene} from "./scene.js" */
import { chime, drawCalls } from "./calls.js";
import { dropQuestion } from "./dialog.js";
import { byId, element, morph } from "./dom.js";
import { placeFocus } from "./keys.js";
import { drawPage } from "./page.js";
import { drawProjector } from "./projector.js";
import { steadily } from "./steady.js";
import { drawTable, travel } from "./table.js";

const root = byId("screen");

/** @param {string} text */
export const complain = (text) => (byId("complaint").textContent = text);

export class Screen {
  /** @type {Scene | undefined} */
  scene;
  shownAt = 0;
  #tick = 0;
  #deeds;
  /** @type {string | undefined} it stays in the title until it has been dealt with */
  #alert;

  /** @param {Pick<Scene, "pick" | "askWhy">} deeds */
  constructor(deeds) {
    this.#deeds = deeds;
  }

  /** @param {Local} change */
  change = (change) => {
    if (!this.scene) return;
    Object.assign(this.scene.local, change);
    steadily(() => this.#draw(), "same");
  };

  /** @param {View} view */
  show(view) {
    const { table, notes = [] } = view;
    const before = this.scene?.view;
    const isNewScreen = view.screen !== before?.screen;
    const isSameGame = table?.game === before?.table?.game;
    const isSameMove = !isNewScreen && isSameGame && table?.move === before?.table?.move;
    const isNextMove = isSameGame && table && table.move === (before?.table?.move ?? 0) + 1;
    const hint = table?.board?.hint !== before?.table?.board?.hint && table?.board?.hint;
    const local = { ...(isSameMove && this.scene?.local), ...(hint && { chosen: String(hint) }) };
    const focused = root.contains(document.activeElement) && document.activeElement;

    this.scene = { view, local, age: 0, change: this.change, ...this.#deeds };
    this.shownAt = performance.now();
    root.dataset.screen = view.screen;
    if (isNewScreen || !isSameGame) dropQuestion();
    steadily(() => {
      this.#draw();
      if (isNewScreen) scrollTo(0, 0);
    }, view.pushed ? "unasked" : "asked");
    if (view.number > 1 && (!isSameMove || !view.pushed)) complain("");
    if (isNextMove) travel(root);
    placeFocus(root, Boolean(isNewScreen ? before ?? view.screen === "SCREEN_FORM" : hint || (focused && !focused.isConnected)));

    const isMyTurn = view.offers?.some(({ action }) => action.place);
    const isStillCalled = isSameMove && view.pushed && (table ?? view.offers?.some(({ action }) => action.acceptChallenge));
    this.#alert = view.alert ?? (isStillCalled ? this.#alert : undefined);
    const news = [this.#alert, isMyTurn && "Your move"].filter(Boolean).join(". ");
    document.title = view.screen === "SCREEN_HOME" && !news ? view.title : `${news || view.title} - Noughts`;
    if (view.alert) chime();
    if (!view.minor) byId("announcer").textContent = [...notes.map(({ text }) => text), view.status].join(" ");
  }

  /**
   * @param {string} why
   * @param {() => void} resume
   */
  stop(why, resume) {
    this.scene = this.#alert = undefined;
    // Whoever uses this browser next must find nothing of what was shown, which may have been a key.
    byId("announcer").textContent = "";
    document.title = "Noughts";
    dropQuestion();
    complain("");
    root.dataset.screen = "stopped";
    root.replaceChildren(element("div", { class: "page" }, element("h1", {}, "Disconnected"), element("p", { role: "alert" }, why),
      element("div", { class: "menu" }, element("button", { type: "button", class: "primary", onclick: resume }, "Connect again"))));
  }

  #draw() {
    const { scene } = this;
    if (!scene) return;
    const { table, notes = [] } = scene.view;
    scene.age = performance.now() - this.shownAt;
    const drawOther = scene.view.screen === "SCREEN_PROJECTOR" ? drawProjector : drawPage;
    morph(root, [table?.board ? drawTable(scene, table, table.board) : drawOther(scene), ...drawCalls(scene)]);
    const box = root.querySelector(".messages");
    if (box && box.scrollHeight > box.clientHeight) box.setAttribute("tabindex", "0"); // so that keys can scroll it

    const waits = [table?.clockMs, ...notes.map(({ countdownMs }) => countdownMs)]
      .map((given = 0) => given - scene.age).filter((left) => left > 0).map((left) => left % 1000 + 1);
    clearTimeout(this.#tick);
    if (waits.length) this.#tick = setTimeout(() => this.change({}), Math.min(...waits));
  }
}
