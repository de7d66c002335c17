// The view that is on show, and the player's unsent choices in it.

/** @import {View} from "./protocol.js" */
/** @import {Deeds, Local, Scene} from "./scene.js" */
import { chime, keepAwake } from "./attention.js";
import { drawBar } from "./bar.js";
import { closeDialog, drawDialog } from "./dialog.js";
import { box, byId, element, morph } from "./dom.js";
import { drawHome } from "./home.js";
import { placeFocus } from "./keys.js";
import { drawPage } from "./page.js";
import { drawProjector } from "./projector.js";
import { clearSeen, followPush } from "./push.js";
import { holdNewControls, holdScreen, markHeld } from "./steady.js";
import { drawTable, travel } from "./table.js";
import { complain, drawCards } from "./tray.js";

const INTRODUCTION_MOMENTS = 2.5;

const root = byId("screen");

/** @param {Scene} scene */
function drawMain(scene) {
  const { screen, table } = scene.view;
  if (table?.board) return { layout: "table", main: drawTable(scene, table, table.board) };
  if (screen === "SCREEN_PROJECTOR") return { layout: "projector", main: drawProjector(scene) };
  return screen === "SCREEN_HOME" ? { layout: "home", main: drawHome(scene) } : { layout: "page", main: drawPage(scene) };
}

export class Screen {
  /** @type {Scene | undefined} */
  scene;
  shownAt = 0;
  #tick = 0;
  #deeds;
  /** @type {string | undefined} it stays in the title until it has been dealt with */
  #alert;

  /** @param {Deeds} deeds */
  constructor(deeds) {
    this.#deeds = deeds;
    document.addEventListener("visibilitychange", () => {
      keepAwake(this.scene?.view);
      if (this.scene) clearSeen(this.scene.view);
    });
  }

  /** @param {Local} change */
  change = (change) => {
    if (!this.scene) return;
    Object.assign(this.scene.local, change);
    this.#draw();
  };

  /** @param {View} view */
  show(view) {
    const { table } = view;
    const before = this.scene?.view;
    const isNewScreen = view.screen !== before?.screen;
    const isSameGame = table?.game === before?.table?.game;
    const isSameMove = !isNewScreen && isSameGame && table?.move === before?.table?.move;
    const hint = table?.board?.hint !== before?.table?.board?.hint && table?.board?.hint;
    const isIntroducing = Boolean(view.alert) && view.screen === "SCREEN_GAME" && !isSameGame;
    const local = { ...(isSameMove ? this.scene?.local : { isIntroducing }), ...(hint && { chosen: String(hint) }) };
    const focused = root.contains(document.activeElement) && document.activeElement;

    this.scene = { view, local, age: 0, change: this.change, ...this.#deeds };
    this.shownAt = performance.now();
    root.dataset.screen = view.screen;
    if (isNewScreen || (table?.board && !isSameGame)) {
      closeDialog();
      if (isIntroducing) holdScreen(true, INTRODUCTION_MOMENTS);
      else if (before) holdScreen(view.pushed);
      this.#draw();
      scrollTo(0, 0);
    } else {
      holdNewControls(() => this.#draw());
    }
    if (view.number > 1 && (!isSameMove || !view.pushed)) complain("");
    if (isSameGame && table?.move === (before?.table?.move ?? 0) + 1) travel(root);
    placeFocus(root, Boolean(isNewScreen ? before ?? view.screen === "SCREEN_FORM" : hint || (focused && !focused.isConnected)));
    this.#announce(view, isSameMove);
    followPush(this.scene);
  }

  /**
   * @param {View} view
   * @param {boolean} isSameMove
   */
  #announce(view, isSameMove) {
    const { offers = [], notes = [] } = view;
    const isStillCalled = isSameMove && view.pushed && (view.table ?? offers.some(({ action }) => action.acceptChallenge));
    this.#alert = view.alert ?? (isStillCalled ? this.#alert : undefined);
    const isYourMove = view.screen === "SCREEN_GAME" && offers[0]?.action.place;
    const news = [this.#alert, isYourMove && "Your move"].filter(Boolean).join(". ");
    const title = view.screen === "SCREEN_HOME" && !news ? view.title : `${news || view.title} - Noughts`;
    document.title = view.waiting ? `(${view.waiting}) ${title}` : title;
    navigator.setAppBadge?.(view.waiting ?? 0).catch(() => {});
    if (view.alert) chime();
    if (!view.minor) byId("announcer").textContent = [...notes.map(({ text }) => text), view.status].join(" ");
    keepAwake(view);
  }

  /**
   * @param {string} why
   * @param {() => void} resume
   */
  stop(why, resume) {
    this.scene = this.#alert = undefined;
    // Whoever uses this browser next must find nothing of what was shown, which may have been a key.
    for (const id of ["announcer", "dialog-body", "complaint"]) byId(id).textContent = "";
    document.title = "Noughts";
    closeDialog();
    drawCards();
    keepAwake();
    holdScreen(true);
    root.dataset.screen = "stopped";
    document.body.className = "page-layout";
    morph(byId("bar"), [element("h1", { class: "heading" }, "Disconnected")]);
    morph(root, [box("page", [element("p", { class: "panel", role: "alert" }, why),
      element("button", { type: "button", class: "primary", onclick: resume }, "Connect again")])]);
  }

  #draw() {
    const { scene } = this;
    if (!scene) return;
    const { table, notes = [] } = scene.view;
    scene.age = performance.now() - this.shownAt;
    const { layout, main } = drawMain(scene);
    document.body.className = `${layout}-layout`;
    morph(byId("bar"), drawBar(scene));
    morph(root, [main]);
    drawCards(scene);
    drawDialog(scene);
    markHeld();

    const waits = [table?.slow ? 0 : table?.clockMs, ...notes.map(({ countdownMs }) => countdownMs)]
      .map((given = 0) => given - scene.age).filter((left) => left > 0).map((left) => left % 1000 + 1);
    clearTimeout(this.#tick);
    if (waits.length) this.#tick = setTimeout(() => this.change({}), Math.min(...waits));
  }
}
