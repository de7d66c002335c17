// Joins the link to the screen. Like every client, the page knows no rule of the game.

/** @import {Action, ClientMessage, Identity, Offer, Refusal, View} from "./protocol.js" */
import { currentAddress, followView, takeKeyFromAddress, watchHistory } from "./address.js";
import { askFirst, closeDialog, dialogIsOpen, showHelp } from "./dialog.js";
import { byId } from "./dom.js";
import { pressKey } from "./keys.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { isWait } from "./protocol.js";
import { isSetting, stepOf } from "./scene.js";
import { Screen } from "./screen.js";
import { guardInput } from "./steady.js";
import { complain, reportLink } from "./tray.js";
import { noteVersion, upgradeIfQuiet } from "./upgrade.js";

const BEAT_MS = 500; // before the computer's reply appears
const SLOW_MS = 1000;

/** @type {Screen} */
const screen = new Screen({ pick, seek, visit, goUp, askHelp, askWhy });
const link = new Link({ shown: receive, refused, lost, served: noteVersion, address: currentAddress });

/** @type {View | undefined} */
let pickedFrom;
/** @type {{action: Action, from?: View} | undefined} a pick that has had no answer */
let undelivered;
/** @type {Promise<unknown>} */
let picks = Promise.resolve();
let beat = 0;
let isStopped = false; // the server has said that it is stopping, and has not been reached since
let linkKey = takeKeyFromAddress();

/** @param {ClientMessage} message */
async function send(message) {
  const slow = setTimeout(() => byId("connection").textContent || reportLink("Waiting for the server..."), SLOW_MS);
  const reply = await link.send(message);
  const refusal = reply?.refusal;
  const field = !refusal?.view && byId(`field-${refusal?.field}`);
  clearTimeout(slow);
  if (reply && !refusal?.closing) reportLink("");
  if (reply?.help && screen.scene) showHelp(screen.scene, reply.help.paragraphs);
  if (refusal && field) {
    const { text, suggestions = [] } = refusal;
    screen.change({ problem: { text, suggestions, fields: [refusal.field ?? "", ...suggestions.map((each) => each.field)] } });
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
 * Waits for the picks before it, and then sends what `choose` finds in the view that there is by then.
 * @param {(offers: Offer[]) => Action | undefined} choose
 */
const actInTurn = (choose) => (picks = picks.then(() => {
  const action = choose(screen.scene?.view.offers ?? []);
  return action && act(action);
}));

/**
 * The action that stands by now in the place of an offer's.
 * @param {Offer} wanted
 * @param {Offer[]} offers
 */
function actionAnew({ label, action: { place, game } }, offers) {
  const found = offers.find(({ label: own, alias, action }) =>
    (place ? action.place?.cell === place.cell && action.game === game : [own, alias].includes(label)));
  return found && (isSetting(found) ? { ...found.action, stay: true } : found.action);
}

/** @param {Offer} offer */
const opensReview = (offer) => offer.action.open?.screen === "SCREEN_REVIEW" && screen.scene?.view.screen !== "SCREEN_REVIEW";

/**
 * @param {Offer} offer
 * @param {Record<string, string>} [answers]
 * @returns {unknown}
 */
function pick(offer, answers = {}) {
  const given = Object.entries(answers).map(([field, text]) => ({ field, text }));
  const agreed = () => actInTurn((offers) => actionAnew(offer, offers) ?? void complain("Sorry: that is no longer on offer."));
  if (offer.caution && screen.scene) return askFirst(screen.scene, offer.caution, agreed);
  closeDialog();
  if (stepOf(offer) >= 0 || isSetting(offer) || offer.action.place) return actInTurn((offers) => actionAnew(offer, offers));
  if (opensReview(offer)) return act({ ...offer.action, atMistake: true });
  return act(given.length ? { ...offer.action, answers: given } : offer.action);
}

/** @param {number} atMove */
function seek(atMove) {
  actInTurn((offers) => offers.filter((offer) => stepOf(offer) >= 0).map(({ action }) => ({ ...action, atMove }))[0]);
}

/** @param {string} address */
function visit(address) {
  return send({ visit: address });
}

/**
 * It never gives up a game or a wait, and at a table with someone else it only asks.
 * @returns {unknown}
 */
function goUp() {
  const view = screen.scene?.view;
  const find = (/** @type {(action: Action) => unknown} */ test) => view?.offers?.find(({ action }) => test(action));
  const way = (view && !isWait(view) && find(({ back }) => back)) ||
    find(({ leaveForNow, nextGame, open }) => leaveForNow ?? nextGame ?? open?.screen === "SCREEN_RESIGN");
  const leave = find((action) => action.leave);
  if (dialogIsOpen()) return closeDialog();
  if (way) return pick(way);
  if (!leave) return visit("screen=home");
  return pick(view?.table?.seats.some(({ left }) => left) ? leave : { caution: "Leave this table?", ...leave });
}

function askHelp() {
  send({ help: {} });
}

/** @param {string} typed */
function askWhy(typed) {
  const view = screen.scene?.view;
  if (view?.screen === "SCREEN_GAME" && !view.table?.thinking && !pickedFrom) send({ unmatched: typed });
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
  const isFirst = !screen.shownAt;
  isStopped = false;
  reportLink("");
  clearTimeout(beat);
  if (view.pushed && !view.alert && screen.scene?.view.table?.thinking) {
    beat = setTimeout(() => screen.show(view), screen.shownAt + BEAT_MS - performance.now());
  } else {
    screen.show(view);
  }
  if (isFirst && screen.scene) {
    recall(screen.scene);
    navigator.serviceWorker?.register("worker.js").catch(() => {}); // Plain HTTP has none.
  }
  if (view.number === 1) deliver(view);
  if (linkKey) askAboutKey();
  else if (next) visit(next);
  else if (link.isSettled) upgradeIfQuiet(view);
}

async function askAboutKey() {
  const key = linkKey;
  linkKey = null;
  if (key && !await send({ linkKey: key })) linkKey = key;
}

/** @param {Identity} [unsaved] */
function lost(unsaved) {
  const why = !navigator.onLine ? "You are offline, and your games are kept."
    : isStopped ? "The server was stopped on purpose, and games are kept." : "The connection is lost.";
  const undone = unsaved?.key ? "This browser has not saved your key" : "You are not signed out";
  const pending = unsaved ? ` ${undone} yet, so keep this page open.`
    : undelivered?.action.place ? " Your move will be sent again." : "";
  reportLink(`${why} Reconnecting...${pending}`);
}

/** @param {Refusal} refusal */
function refused({ closing, retry, cause, text }) {
  if (closing && !retry) {
    clearTimeout(beat);
    reportLink("");
    screen.stop(text, () => link.open());
  } else if (cause === "CAUSE_STOPPING") {
    isStopped = true;
    lost();
  } else if (!closing || cause !== "CAUSE_BAD_KEY") { // The cookie may have a newer key. If not, the next connection says so.
    complain(text);
  }
}

guardInput();
watchHistory({
  goUp,
  visit,
  foundKey(key) {
    linkKey = key;
    askAboutKey();
  },
});
addEventListener("keydown", (event) => {
  if (event.key === "?" && !(event.target instanceof HTMLInputElement)) askHelp();
  else if (screen.scene && pressKey(screen.scene, event)) event.preventDefault();
});
addEventListener("pagehide", () => remember(screen.scene));
byId("unable").remove();
link.open();
