// Keeps a press that was meant for one thing from landing on another. The rule is one of time: whatever
// has just been pressed, has just appeared or has changed its meaning takes no press for a moment.

const MOMENT_MS = Number(getComputedStyle(document.documentElement).getPropertyValue("--moment-ms"));
const CONTROLS = "button, a, summary";
const REPEATABLE = ".step, [aria-pressed]";
const FINGER_PX = 24; // A touch is snapped to a control that is this near.

/** @type {Map<Element, number>} the controls that take no press, and until when */
const held = new Map();
let screenHold = { until: 0, isUnasked: false };
/** @type {{control: Element, at: number, box: DOMRect} | undefined} */
let lastPress;
let lastKey = { key: "", at: 0 };

/** Marks them for assistive software, again after each drawing. */
export function markHeld() {
  for (const [control, until] of held) {
    const isOver = until <= performance.now();
    // A busy phone may yet deliver a press that was made in time to be ignored.
    if (isOver && !control.isConnected) held.delete(control);
    if (isOver ? !control.classList.contains("held") : control.matches(".square, [aria-disabled]")) continue;
    control.classList.toggle("held", !isOver);
    if (isOver) control.removeAttribute("aria-disabled");
    else control.setAttribute("aria-disabled", "true");
  }
}

/** @param {Element} control */
function hold(control) {
  if (control.matches(REPEATABLE)) return;
  held.set(control, performance.now() + MOMENT_MS);
  setTimeout(markHeld);
  setTimeout(markHeld, MOMENT_MS + 2);
}

/**
 * All that is on show has a new meaning. The player who did not ask for that gets longer to see it.
 * @param {boolean} isUnasked
 */
export function holdScreen(isUnasked = false, moments = isUnasked ? 1.5 : 1) {
  screenHold = { until: performance.now() + moments * MOMENT_MS, isUnasked };
  document.body.animate({ pointerEvents: ["none", "none"] }, moments * MOMENT_MS);
}

const meaningOf = (/** @type {Element} */ control) => control.getAttribute("aria-label") ?? control.textContent;

/**
 * Runs `draw`, and holds each control that it adds or renames. A square always means the same, so a
 * quick player's next move is never held.
 * @param {() => void} draw
 */
export function holdNewControls(draw) {
  const controls = () => [...document.querySelectorAll(CONTROLS)].filter((control) => !control.matches(".square"));
  const meanings = new Map(controls().map((control) => [control, meaningOf(control)]));
  draw();
  for (const control of controls()) if (meanings.get(control) !== meaningOf(control)) hold(control);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * When a card is answered it goes, and other controls slide into its place.
 * @param {MouseEvent} event
 */
function isMeantForWhatHasGone({ detail, timeStamp, clientX, clientY }) {
  if (!detail || !lastPress || lastPress.control.isConnected || timeStamp >= lastPress.at + MOMENT_MS) return false;
  const { left, right, top, bottom } = lastPress.box;
  return Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) <= FINGER_PX;
}

/** @param {MouseEvent} event */
function guardClick(event) {
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  const isTooSoon = event.timeStamp < Math.max(event.detail ? screenHold.until : 0, (control && held.get(control)) ?? 0);
  if (isTooSoon || isMeantForWhatHasGone(event)) {
    swallow(event);
  } else if (control) {
    hold(control);
    lastPress = { control, at: event.timeStamp, box: control.getBoundingClientRect() };
  }
}

/**
 * A hotkey that differs from the last key was typed on purpose, so it may go ahead of a screen that was asked for.
 * @param {KeyboardEvent} event
 */
function guardKey(event) {
  const { key, timeStamp, repeat } = event;
  const target = /** @type {Element} */ (event.target);
  const isAgain = key === lastKey.key && (repeat || timeStamp < lastKey.at + MOMENT_MS);
  const presses = key === "Enter" || (key === " " && target.matches(CONTROLS));
  const isHotkey = key.length === 1 && !target.matches("input") && !event.ctrlKey && !event.metaKey;
  const isHeld = timeStamp < screenHold.until;
  if (presses ? isHeld || (isAgain && !target.matches(REPEATABLE)) : isHotkey && isHeld && (isAgain || screenHold.isUnasked)) {
    swallow(event);
  } else {
    lastKey = { key, at: timeStamp };
  }
}

export function guardInput() {
  addEventListener("click", guardClick, true);
  addEventListener("keydown", guardKey, true);
  // A press that is ignored must not take the focus either.
  addEventListener("mousedown", (event) => event.timeStamp < screenHold.until && swallow(event), true);
  // To choose in the list is to mean the next press.
  addEventListener("change", () => {
    for (const control of held.keys()) held.set(control, 0);
    markHeld();
  }, true);
}
