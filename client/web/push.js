// Notifications: asking for them, keeping this device's subscription, and clearing away those that have been seen.

/** @import {Push, View} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { box, element } from "./dom.js";

const CHOICE = "noughts-notifications";
const isSupported = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

/** @type {{player?: string, on?: boolean}} what was last chosen in this browser, and by whom */
let choice = {};
let hasSubscribed = false; // since this page was loaded, or its key changed

function recallChoice() {
  try {
    choice = JSON.parse(localStorage.getItem(CHOICE) ?? "{}");
  } catch {
    // Storage is turned off, so a choice lasts only as long as this page.
  }
}

/** @param {typeof choice} made */
function choose(made) {
  choice = made;
  try {
    localStorage.setItem(CHOICE, JSON.stringify(made));
  } catch {
    // Likewise.
  }
}

async function dropSubscription() {
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}

/**
 * The browser gives the subscription that it has, so two tabs agree. It refuses if that is for another key.
 * @param {Scene} scene
 * @param {Push} push
 */
async function subscribe(scene, { key }) {
  hasSubscribed = true;
  const { pushManager } = await navigator.serviceWorker.ready;
  const ask = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint, keys } = (await ask().catch(() => dropSubscription().then(ask))).toJSON();
  const reply = await scene.subscribe({ endpoint, p256dh: keys?.p256dh, auth: keys?.auth });
  hasSubscribed = Boolean(reply); // If the link was lost, the next view brings another try.
  return !reply?.refusal;
}

/**
 * @param {Scene} scene
 * @param {Push} push
 */
async function turnOn(scene, push) {
  choose({ player: push.player, on: false });
  scene.change({});
  try {
    if (await Notification.requestPermission() !== "granted") {
      scene.complain("Sorry: this browser does not allow notifications from here. Its settings for this site can change that.");
    } else if (await subscribe(scene, push)) {
      choose({ player: push.player, on: true });
    }
  } catch {
    scene.complain("Sorry: this browser could not reach its push service. Try again later, from the menu.");
  }
}

/**
 * @param {Scene} scene
 * @param {Push} push
 */
async function turnOff(scene, push) {
  choose({ player: push.player, on: false });
  await Promise.all([scene.subscribe({}), dropSubscription().catch(() => {})]);
}

/**
 * It is asked once, at a slow table, at a moment when nothing else calls for a pick.
 * @param {View} view
 */
export const asksAboutPush = ({ push, address, offers = [] }) =>
  isSupported && push && !push.on && choice.player !== push.player && Notification.permission !== "denied" &&
  address?.startsWith("table=") && !offers.some(({ action }) => action.place ?? action.acceptOverDays);

/** @param {Scene} scene */
export function drawPushCard(scene) {
  const { push } = scene.view;
  if (!push || !asksAboutPush(scene.view)) return false;
  const decline = () => {
    choose({ player: push.player, on: false });
    scene.change({});
  };
  return element("div", { class: "card", "data-key": "push" },
    box("notes", [element("p", {}, "Be told when it is your move?")]),
    box("answers", [
      element("button", { type: "button", class: "primary", onclick: () => turnOn(scene, push) }, "Notify me"),
      element("button", { type: "button", onclick: decline }, "No thanks"),
    ]));
}

/** @param {Scene} scene */
export function drawPushRow(scene) {
  const { push } = scene.view;
  if (!isSupported || !push) return false;
  const onclick = () => (push.on ? turnOff : turnOn)(scene, push);
  const state = { "role": "switch", "aria-checked": String(Boolean(push.on)) };
  return element("button", { type: "button", class: "row", "data-key": "push", ...state, onclick },
    element("span", { class: "title" }, "Notifications"), element("small", { "aria-hidden": "true" }, push.on ? "on" : "off"));
}

/** @param {View} view */
export async function clearSeen({ address, push }) {
  if (!isSupported || !push?.on || document.hidden) return;
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  for (const notification of shown) if (notification.data === address) notification.close();
}

/**
 * A subscription ends with its key, so after a renewal, or a restored backup, it is made again unasked.
 * @param {Scene} scene
 */
export function followPush(scene) {
  const { push, identity } = scene.view;
  if (!isSupported) return;
  if (identity) hasSubscribed = false;
  if (identity && !identity.key) choose({});
  if (!push) return;
  recallChoice();
  clearSeen(scene.view);
  if (!push.on && !hasSubscribed && choice.on && choice.player === push.player && Notification.permission === "granted") {
    subscribe(scene, push).catch(() => {});
  }
}

recallChoice();
