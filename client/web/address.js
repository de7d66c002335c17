// The address bar follows the screen. The browser's history has two entries at most: Home, and whatever is
// open above it. So the browser's Back can do just what the page's own arrow does.

/** @import {View} from "./protocol.js" */

const HOME = "screen=home";

let address = location.search.slice(1, 200);
/** @type {View | undefined} */
let shown;
/** @type {string | undefined} the screen that a link led to, from which Back leaves the site */
let landing;
/** @type {string | undefined} the address of an invite that waits until the player leaves their live table */
let invite;
/** @type {"back" | "returning" | undefined} the player has gone back, or the page is going forward again */
let travel;

export const currentAddress = () => address;

const urlOf = (/** @type {string} */ query) => location.pathname + (query && `?${query}`);

/** Chromium skips an entry that is pushed after a Back with no press in between, so that case goes forward. */
function settle() {
  const isAbove = history.state?.isAbove;
  const belongsAbove = shown?.screen !== "SCREEN_HOME" && shown?.screen !== landing;
  if (travel === "returning") return;
  try {
    if (belongsAbove && travel === "back") {
      travel = "returning";
      history.forward();
      return;
    }
    travel = undefined;
    if (belongsAbove && !isAbove) {
      history.replaceState(null, "", urlOf(HOME));
      history.pushState({ isAbove: true }, "", urlOf(address));
    } else if (urlOf(address) !== location.pathname + location.search) {
      history.replaceState(history.state, "", urlOf(address));
    }
  } catch {
    // Safari allows only so many in a row, as when a key is held down in a replay.
  }
}

/**
 * @param {View} view
 * @returns {string | undefined} an address that should now be visited
 */
export function followView(view) {
  const code = new URLSearchParams(address).get("join")?.toUpperCase();
  const isAtTable = new URLSearchParams(view.address).has("table");
  if (!shown) {
    invite = code && isAtTable && (view.invite ?? view.table)?.code !== code ? address : undefined;
    landing = isAtTable || history.state?.isAbove ? undefined : view.screen;
  }
  if (view.screen !== landing) landing = undefined;
  shown = view;
  address = invite ?? view.address ?? "";
  settle();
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

/** @param {{goUp: () => unknown, visit: (address: string) => void, foundKey: (key: string) => void}} deeds */
export function watchHistory({ goUp, visit, foundKey }) {
  addEventListener("popstate", async () => {
    const key = takeKeyFromAddress();
    const wasReturning = travel === "returning";
    travel = undefined;
    if (key) {
      foundKey(key);
    } else if (wasReturning) {
      settle();
    } else if (history.state?.isAbove) {
      visit(location.search.slice(1, 200));
    } else if (shown?.screen === "SCREEN_HOME") {
      history.back(); // Both entries had become Home.
    } else {
      travel = "back";
      await goUp();
      settle();
    }
  });
}
