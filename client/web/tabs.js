// What the tabs of one browser tell each other.

// A browser makes six connections to a server at most, and each event stream keeps one for good.
const MOST_STREAMS = 3;
const NEW_STREAM = "noughts-newest-stream";
const NEW_KEY = "noughts-key-changed";

/** @param {string} news */
function tell(news) {
  try {
    localStorage.setItem(news, String(Math.random()));
  } catch {
    // Storage is turned off, so the tabs cannot hear each other.
  }
}

/**
 * Returns a function that stops listening.
 * @param {string} news
 * @param {() => unknown} heard
 */
function listen(news, heard) {
  const listener = (/** @type {StorageEvent} */ { key }) => key === news && heard();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/**
 * Tells the other tabs that this one has a stream. Returns a function that stops listening to them.
 * @param {() => void} crowded called whenever so many have opened since that this one should close
 */
export function claimStream(crowded) {
  let newer = 0;
  tell(NEW_STREAM);
  return listen(NEW_STREAM, () => ++newer >= MOST_STREAMS && crowded());
}

export const announceNewKey = () => tell(NEW_KEY);

/** @param {() => unknown} changed called when another tab has changed the cookie's key */
export const watchKey = (changed) => listen(NEW_KEY, changed);
