// A browser makes six connections to a server at most, and each event stream keeps one for good.

const MOST_STREAMS = 3;
const NEWEST = "noughts-newest-stream";

/**
 * Tells this browser's other tabs that this one has a stream. Returns a function that stops listening to them.
 * @param {() => void} crowded called whenever so many have opened since that this one should close
 */
export function claimStream(crowded) {
  let newer = 0;
  const listen = (/** @type {StorageEvent} */ { key }) => key === NEWEST && ++newer >= MOST_STREAMS && crowded();
  addEventListener("storage", listen);
  try {
    localStorage.setItem(NEWEST, String(Math.random()));
  } catch {
    // Storage is turned off, so the tabs cannot hear each other.
  }
  return () => removeEventListener("storage", listen);
}
