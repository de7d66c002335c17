// Joins the link to the screen. Like every client, the page knows no rule of the game.

/** @import {Refusal, Send, View} from "./protocol.js" */
import { byId, element } from "./dom.js";
import { Link } from "./link.js";
import { drawPage } from "./page.js";
import { drawTable, travel } from "./table.js";

const BEAT_MS = 500; // before the computer's reply appears

const screen = byId("screen");
const help = /** @type {HTMLDialogElement} */ (byId("help"));
const link = new Link({ shown: receive, refused, lost });

/** @type {View | undefined} */
let shown;
/** @type {View | undefined} */
let pickedFrom;
let shownAt = 0;
let beat = 0;
/** @type {string | undefined} */
let lastFocused;
let inviteCode = new URLSearchParams(location.search).get("join");
/** @type {string | null} */
let linkKey = null;

/** @type {Send} */
async function send(message) {
  // One pick from each view: until it is answered, the screen that it was made on is out of date.
  if (pickedFrom && pickedFrom === shown) return undefined;
  const from = (pickedFrom = shown);
  const reply = await link.send(message);
  if (pickedFrom === from) pickedFrom = undefined;
  const refusal = reply?.refusal;
  if (reply?.help) showHelp(reply.help.paragraphs);
  const field = !refusal?.view && screen.querySelector(`input[name="${CSS.escape(refusal?.field ?? "")}"]`);
  if (refusal && !refusal.closing && !field) complain(refusal.text);
  return reply;
}

/** @param {string} text */
const complain = (text) => (byId("complaint").textContent = text);

function lost() {
  byId("connection").textContent = "The connection is lost. Reconnecting...";
}

/**
 * Focus stays with the control that had it; on a new screen it goes to the start.
 * @param {string | undefined} focused
 * @param {boolean} isNewScreen
 */
function placeFocus(focused, isNewScreen) {
  const same = focused === "square" ? ".current" : `[data-focus="${CSS.escape(focused ?? "")}"]`;
  const first = isNewScreen ? screen.querySelector("form input") : null;
  const target = first ?? screen.querySelector(same) ?? screen.querySelector("h1");
  if (target instanceof HTMLElement && (focused || isNewScreen) && !help.open) target.focus({ preventScroll: true });
  if (isNewScreen) scrollTo(0, 0);
}

/** @param {View} view */
function show(view) {
  const { table, notes = [] } = view;
  const before = shown;
  const isNewScreen = view.screen !== before?.screen;
  const isNextMove = table && table.game === before?.table?.game && table.move === before.table.move + 1;
  const hadFocus = screen.contains(document.activeElement);

  shown = view;
  shownAt = performance.now();
  screen.replaceChildren(table?.board ? drawTable(view, table, table.board, send) : drawPage(view, send));
  screen.dataset.screen = view.screen;
  if (view.number > 1 && (isNewScreen || isNextMove || !view.pushed)) complain("");
  if (isNextMove) travel(screen);
  if (before || view.screen === "SCREEN_FORM") placeFocus(hadFocus ? lastFocused : undefined, isNewScreen);

  const isMyTurn = view.offers?.some(({ action }) => action.place);
  document.title = view.screen === "SCREEN_HOME" ? view.title : `${isMyTurn ? "Your move" : view.title} - Noughts`;
  byId("announcer").textContent = [...notes.map(({ text }) => text), view.status].join(" ");
}

function forgetInvite() {
  inviteCode = null;
  history.replaceState(null, "", location.pathname);
}

/**
 * The code stays in the address until it has been used, so that a reload does not lose it.
 * @param {View} view
 * @param {string} code
 * @param {boolean} leftForm
 */
async function followInvite(view, code, leftForm) {
  const join = view.screen === "SCREEN_HOME" && view.offers?.find(({ action }) => action.join);

  if ((view.invite ?? view.table)?.code === code.toUpperCase() || leftForm) {
    forgetInvite();
  } else if (join) {
    const reply = await send({ action: { ...join.action, answers: [{ field: "code", text: code }] } });
    if (reply?.refusal || reply?.view?.table) forgetInvite();
  } else if (view.screen !== "SCREEN_FORM") {
    complain("You are already at a table. Leave it, and you will join your friend.");
  }
}

/** @param {View} view */
function receive(view) {
  const leftForm = view.number > 1 && shown?.screen === "SCREEN_FORM" && view.screen !== "SCREEN_FORM";
  byId("connection").textContent = "";
  clearTimeout(beat);
  if (view.pushed && shown?.table?.thinking) beat = setTimeout(() => show(view), shownAt + BEAT_MS - performance.now());
  else show(view);
  if (linkKey) askAboutKey();
  else if (inviteCode) followInvite(view, inviteCode, leftForm);
}

/** The key leaves the address at once, so that it stays out of the history. */
function takeKeyFromAddress() {
  linkKey = new URLSearchParams(location.hash.slice(1)).get("key");
  if (linkKey) history.replaceState(null, "", location.pathname + location.search);
}

async function askAboutKey() {
  const key = linkKey;
  linkKey = null;
  if (key && !await send({ linkKey: key })) linkKey = key;
}

/** @param {Refusal} refusal */
function stop({ text }) {
  const button = element("button", { type: "button", class: "primary" }, "Play here");
  button.addEventListener("click", () => link.open());
  clearTimeout(beat);
  shown = undefined;
  complain("");
  screen.dataset.screen = "stopped";
  screen.replaceChildren(element("div", { class: "page" },
    element("h1", {}, "Paused"), element("p", { role: "alert" }, text), element("div", { class: "menu" }, button)));
}

/** @param {string[]} paragraphs */
function showHelp(paragraphs) {
  const close = element("button", { type: "button", class: "primary" }, "Close");
  close.addEventListener("click", () => (help.close ? help.close() : help.removeAttribute("open")));
  help.replaceChildren(element("h2", {}, "Help"), ...paragraphs.map((text) => element("p", {}, text)), close);
  if (help.showModal) help.showModal();
  else help.setAttribute("open", "");
}

/** @param {Refusal} refusal */
function refused(refusal) {
  if (refusal.closing && !refusal.retry) stop(refusal);
  else if (refusal.cause !== "CAUSE_STOPPING") complain(refusal.text);
}

screen.addEventListener("focusin", ({ target }) => {
  lastFocused = /** @type {HTMLElement} */ (target).dataset.focus ?? lastFocused;
});
byId("ask-help").addEventListener("click", () => send({ help: {} }));
addEventListener("hashchange", () => {
  takeKeyFromAddress();
  askAboutKey();
});
byId("unable").remove();
takeKeyFromAddress();
link.open();
