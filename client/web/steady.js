// Keeps a tap or a key that was meant for one thing from landing on another.

const SETTLE_MS = 500;
const REACH_PX = 24; // a browser moves a touch that just misses a button onto it

/** @type {Map<Element, number>} the controls that take no tap, and until when */
const unsettled = new Map();
let tap = { x: 0, y: 0, until: 0 };

const liveButtons = () => [...document.querySelectorAll("button:not(.square):not([aria-disabled]), .settling")];

const labelOf = (/** @type {Element} */ button) => button.getAttribute("aria-label") ?? button.textContent;

/** @param {Element} button */
function isNearTap(button) {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.max(left - tap.x, tap.x - right, top - tap.y, tap.y - bottom) <= REACH_PX;
}

/** Marks them, since drawing takes the marks off. */
function mark() {
  for (const [control, until] of unsettled) {
    const isDue = until <= performance.now();
    if (isDue) unsettled.delete(control);
    if (isDue ? !control.classList.contains("settling") : control.hasAttribute("aria-disabled")) continue;
    control.classList.toggle("settling", !isDue);
    if (isDue) control.removeAttribute("aria-disabled");
    else control.setAttribute("aria-disabled", "true");
  }
}

/**
 * @param {Element} control
 * @param {number} until
 */
function unsettle(control, until) {
  unsettled.set(control, until);
  setTimeout(mark, until - performance.now() + 2);
}

/**
 * Runs `draw`. What then lies under the last tap takes no other for a moment, and nor does a button
 * that has appeared unasked.
 * @param {() => void} draw
 * @param {"asked" | "unasked" | "same"} cause
 */
export function steadily(draw, cause) {
  const labels = new Map(liveButtons().map((button) => [button, labelOf(button)]));
  draw();
  const under = cause !== "same" && tap.until > performance.now() && document.elementFromPoint(tap.x, tap.y)?.closest("button");
  const staysLive = under && labels.has(under) && (cause === "unasked" || under.matches(".step, [aria-pressed]"));
  if (under && !staysLive) unsettle(under, tap.until);
  for (const button of cause === "same" ? [] : liveButtons()) {
    if (labels.get(button) === labelOf(button)) continue;
    if (cause === "unasked") unsettle(button, performance.now() + SETTLE_MS);
    else if (tap.until > performance.now() && isNearTap(button)) unsettle(button, tap.until);
  }
  mark();
}

export function guardInput() {
  addEventListener("click", (event) => {
    if (!event.detail) return; // it came from the keyboard
    if (/** @type {Element} */ (event.target).closest(".settling")) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      tap = { x: event.clientX, y: event.clientY, until: performance.now() + SETTLE_MS };
    }
  }, true);
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const presses = event.key === "Enter" || (event.key === " " && target.matches("button"));
    if (event.repeat && presses && !target.matches(".step")) event.preventDefault();
  }, true);
}
