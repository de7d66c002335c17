// Joins the link to the screen. Like every client, the page knows no rule of the game.

/** @import {Action, ClientMessage, Identity, Offer, Refusal, View} from "./protocol.js" */
import { currentAddress, followView, retrace, takeKeyFromAddress } from "./address.js";
import { askFirst, showHelp } from "./dialog.js";
import { byId } from "./dom.js";
import { pressKey } from "./keys.js";
import { Link } from "./link.js";
import { isSetting, stepOf } from "./scene.js";
import { Screen, complain } from "./screen.js";
import { guardInput } from "./steady.js";

const BEAT_MS = 500; // before the computer's reply appears
const SLOW_MS = 1000;

const screen = new Screen({ pick, askWhy });
const link = new Link({ shown: receive, refused, lost, address: currentAddress });

/** @type {View | undefined} */
let pickedFrom;
/** @type {{action: Action, from?: View} | undefined} a pick that has had no answer */
let undelivered;
/** @type {Promise<unknown>} */
let repeats = Promise.resolve();
let beat = 0;
let isStopped = false; // the server has said that it is stopping, and has not been reached since
let linkKey = takeKeyFromAddress();

/** @param {string} text */
const report = (text) => (byId("connection").textContent = text);

/** @param {ClientMessage} message */
async function send(message) {
  const slow = setTimeout(() => byId("connection").textContent || report("Waiting for the server..."), SLOW_MS);
  const reply = await link.send(message);
  const refusal = reply?.refusal;
  const field = !refusal?.view && byId(`field-${refusal?.field}`);
  clearTimeout(slow);
  if (reply && !refusal?.closing) report("");
  if (reply?.help) showHelp(reply.help.paragraphs);
  if (field) {
    screen.change({ problem: refusal });
    field.focus();
  } else if (refusal && !refusal.closing) {
    complain(refusal.text);
  }
  return reply;
}

/**
 * One from each view: until it is answered, the screen that it was picked on is out of date.
 * @param {Action} action
 */
async function act(action) {
  if (pickedFrom && pickedFrom === screen.scene?.view) return;
  const from = (pickedFrom = screen.scene?.view);
  if (action.place || !undelivered?.action.place) undelivered = { action, from };
  screen.change({ sent: undelivered.action.place?.cell });
  const reply = await send({ action });
  if (pickedFrom === from) pickedFrom = undefined;
  if (!reply) return;
  if (undelivered?.action === action) undelivered = undefined;
  screen.change({ sent: undefined });
}

/**
 * Picks what the view has by now in the place of an offer.
 * @param {Offer} offer
 */
function pickAnew({ label }) {
  const found = screen.scene?.view.offers?.find((offer) => [offer.label, offer.alias].includes(label));
  return found && act(isSetting(found) ? { ...found.action, stay: true } : found.action);
}

/** @param {Offer} offer */
const opensReview = (offer) => offer.action.open?.screen === "SCREEN_REVIEW" && screen.scene?.view.screen !== "SCREEN_REVIEW";

/**
 * @param {Offer} offer
 * @param {Record<string, string>} [answers]
 */
function pick(offer, answers = {}) {
  const given = Object.entries(answers).map(([field, text]) => ({ field, text }));
  if (offer.caution) askFirst(offer.caution, () => pickAnew(offer) ?? complain("Sorry: that is no longer on offer."));
  else if (stepOf(offer) >= 0 || isSetting(offer)) repeats = repeats.then(() => pickAnew(offer));
  else if (opensReview(offer)) act({ ...offer.action, atMistake: true });
  else act(given.length ? { ...offer.action, answers: given } : offer.action);
}

/** @param {string} typed */
function askWhy(typed) {
  const view = screen.scene?.view;
  const isSecondTap = typed === String(view?.table?.board?.last);
  if (view?.screen === "SCREEN_GAME" && !view.table?.thinking && !isSecondTap && !pickedFrom) send({ unmatched: typed });
}

/**
 * A move names its game and its turn, so it is safe to send twice.
 * @param {View} view the first on a new connection
 */
function deliver({ offers = [], table, screen: name }) {
  if (!undelivered) return;
  const { action, from } = undelivered;
  const isUnchanged = name === from?.screen && table?.game === from.table?.game && table?.move === from.table?.move;
  undelivered = undefined;
  if (!action.place) {
    if (isUnchanged && !byId("complaint").textContent) complain("Sorry: that may not have reached the server. Try again.");
  } else if (offers.some((offer) => JSON.stringify(offer.action) === JSON.stringify(action))) {
    act(action);
  } else if (table?.game !== action.game || (table?.move ?? 0) <= (action.move ?? 0)) {
    complain("Sorry: your move did not arrive in time.");
  }
}

/** @param {View} view */
function receive(view) {
  const next = followView(view);
  isStopped = false;
  report("");
  clearTimeout(beat);
  if (view.pushed && !view.alert && screen.scene?.view.table?.thinking) {
    beat = setTimeout(() => screen.show(view), screen.shownAt + BEAT_MS - performance.now());
  } else {
    screen.show(view);
  }
  if (view.number === 1) deliver(view);
  if (linkKey) askAboutKey();
  else if (next) send({ visit: next });
}

async function askAboutKey() {
  const key = linkKey;
  linkKey = null;
  if (key && !await send({ linkKey: key })) linkKey = key;
}

/** @param {Identity} [unsaved] */
function lost(unsaved) {
  const why = isStopped ? "The server was stopped on purpose, and games are kept." : "The connection is lost.";
  const undone = unsaved?.key ? "This browser has not saved your key" : "You are not signed out";
  const pending = unsaved ? ` ${undone} yet, so keep this page open.`
    : undelivered?.action.place ? " Your move will be sent again." : "";
  report(`${why} Reconnecting...${pending}`);
}

/** @param {Refusal} refusal */
function refused({ closing, retry, cause, text }) {
  if (closing && !retry) {
    clearTimeout(beat);
    report("");
    screen.stop(text, () => link.open());
  } else if (cause === "CAUSE_STOPPING") {
    isStopped = true;
    lost();
  } else if (!closing || cause !== "CAUSE_BAD_KEY") { // The cookie may have a newer key. If not, the next connection says so.
    complain(text);
  }
}

guardInput();
byId("ask-help").addEventListener("click", () => send({ help: {} }));
addEventListener("keydown", (event) => {
  if (event.key === "?" && !(event.target instanceof HTMLInputElement)) send({ help: {} });
  else if (screen.scene && pressKey(screen.scene, event)) event.preventDefault();
});
addEventListener("popstate", () => {
  linkKey = takeKeyFromAddress();
  retrace();
  if (linkKey) askAboutKey();
  else send({ visit: currentAddress() });
});
byId("unable").remove();
link.open();
