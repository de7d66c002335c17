// Joins the link to the screen. Like every client, the page knows no rule of the game.

/** @import {ClientMessage, Identity, Refusal, View} from "./protocol.js" */
import { currentAddress, followView, takeKeyFromAddress, watchHistory } from "./address.js";
import { showHelp } from "./dialog.js";
import { byId } from "./dom.js";
import { pressKey } from "./keys.js";
import { Link } from "./link.js";
import { memory, recall, remember } from "./memory.js";
import { Picks } from "./picks.js";
import { Screen } from "./screen.js";
import { guardInput } from "./steady.js";
import { complain, reportLink } from "./tray.js";
import { noteVersion, upgradeIfQuiet } from "./upgrade.js";

const BEAT_MS = 500; // before the computer's reply appears
const SLOW_MS = 1000;

/** @type {Picks} */
const picks = new Picks(send, () => screen.scene, memory.move);
const screen = new Screen(picks);
const link = new Link({ shown: receive, refused, lost, served: noteVersion, address: currentAddress });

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

/** @param {View} view */
function receive(view) {
  const next = followView(view);
  const isFirst = !screen.shownAt;
  isStopped = false;
  reportLink("");
  clearTimeout(beat);
  if (view.pushed && !view.alert && screen.scene?.view.table?.thinking && view.screen !== "SCREEN_EXPLORE") {
    beat = setTimeout(() => screen.show(view), screen.shownAt + BEAT_MS - performance.now());
  } else {
    screen.show(view);
  }
  if (isFirst && screen.scene) {
    recall(screen.scene);
    navigator.serviceWorker?.register("worker.js").catch(() => {}); // Plain HTTP has none.
  }
  if (view.number === 1) picks.deliver(view);
  if (linkKey) askAboutKey();
  else if (next) picks.visit(next);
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
    : picks.moveToSend ? " Your move will be sent again." : "";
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
  goUp: picks.goUp,
  visit: picks.visit,
  foundKey(key) {
    linkKey = key;
    askAboutKey();
  },
});
addEventListener("keydown", (event) => {
  if (event.key === "?" && !(event.target instanceof HTMLInputElement)) picks.askHelp();
  else if (screen.scene && pressKey(screen.scene, event)) event.preventDefault();
});
addEventListener("pagehide", () => remember(screen.scene, picks.moveToSend));
byId("unable").remove();
link.open();
