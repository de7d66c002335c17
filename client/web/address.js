// The address bar and the browser's history follow the screen.

/** @import {View} from "./protocol.js" */

/** No one would want Back to lead to these. */
const PASSING = ["SCREEN_FORM", "SCREEN_QUEUE", "SCREEN_LEVEL", "SCREEN_HOST", "SCREEN_CHALLENGE", "other"];

/** @type {string | undefined} */
let place;
/** @type {string | undefined} the address of an invite that waits until the player leaves their live table */
let invite;

export const currentAddress = () => location.search.slice(1, 200);

/** @param {View} view */
function placeOf({ screen, address }) {
  if (address?.startsWith("screen=other")) return "other";
  return address?.startsWith("table=") ? "table" : screen;
}

/** The next view answers the browser's Back or Forward, and so makes no new entry. */
export function retrace() {
  place = undefined;
}

/**
 * @param {View} view
 * @returns {string | undefined} an address that should now be visited
 */
export function followView(view) {
  const code = new URLSearchParams(location.search).get("join")?.toUpperCase();
  const next = placeOf(view);
  if (!place) invite = code && next === "table" && (view.invite ?? view.table)?.code !== code ? currentAddress() : undefined;

  const address = invite ?? view.address;
  const url = location.pathname + (address ? `?${address}` : "");
  try {
    if (place && next !== place && !view.pushed && !PASSING.includes(place)) history.pushState(null, "", url);
    else if (url !== location.pathname + location.search) history.replaceState(null, "", url);
  } catch {
    // Safari allows only so many in a row, as when a key is held down in a replay.
  }
  place = next;
  if (!invite || view.screen !== "SCREEN_HOME") return undefined;
  invite = undefined;
  return address;
}

/** The key leaves the address at once, so that it stays out of the history. */
export function takeKeyFromAddress() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key) history.replaceState(null, "", location.pathname + location.search);
  return key;
}
