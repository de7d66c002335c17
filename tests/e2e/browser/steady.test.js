// Nothing is lost to a second press, by real touches across the whole of each control.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, pair, server } from "./fixture.js";
import { PHONE, SHORT_PHONE, button, fill, onScreen, place, press, says, spy, square } from "./support.js";

const SIZES = [PHONE, SHORT_PHONE, { width: 390, height: 720 }];
const marks = (page) => page.locator(".square:not(.free)").count();
const byTouch = (viewport = PHONE) => ({ viewport, hasTouch: true, isMobile: true, isCareful: true });

const settled = (page) =>
  page.waitForFunction(() => !document.body.getAnimations().length && !document.querySelector(".held"));

/** The corners of a control, just inside it, and its middle. */
async function pointsOf(control) {
  await control.waitFor();
  await settled(control.page());
  const { x, y, width, height } = await control.boundingBox();
  return [[0.5, 0.5], [0.04, 0.1], [0.96, 0.1], [0.04, 0.9], [0.96, 0.9]]
    .map(([right, down]) => ({ x: x + right * width, y: y + down * height }));
}

/**
 * A finger that taps at each point. However slow this machine is, every tap is stamped as having come
 * `gapMs` after the finger was made, which the page then judges by.
 */
async function finger(page, gapMs = 150) {
  const session = await page.context().newCDPSession(page);
  const timestamp = (await page.evaluate(() => Date.now()) + gapMs) / 1000;
  return async (...points) => {
    for (const point of points) {
      const touchPoints = [{ ...point, radiusX: 12, radiusY: 12 }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", timestamp, touchPoints });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", timestamp, touchPoints: [] });
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

/** Taps the middle of a control, waits for what that brings, and then taps all over where the control was. */
async function tapTwice(page, control, brought) {
  const points = await pointsOf(control);
  const tap = await finger(page);
  await tap(points[0]);
  await brought();
  await tap(...points);
}

for (const viewport of SIZES) {
  test(`at ${viewport.width}x${viewport.height}, a double tap makes one pick`, async () => {
    const page = await open(byTouch(viewport));
    await onScreen(page, "HOME");
    const sent = await spy(page);
    await tapTwice(page, button(page, "Play now"), () => onScreen(page, "GAME"));
    await press(page, "Restart");
    await tapTwice(page, button(page, "No"), () => page.getByRole("dialog").waitFor({ state: "hidden" }));
    await press(page, "Back", "Two players, one keyboard");
    assert.deepEqual(sent.slice(0, 2).map(({ action }) => Object.keys(action).at(-1)), ["playNow", "leaveForNow"]);

    await fill(page, { "Name for X": "Ann", "Name for O": "Ben" });
    await press(page, "Start");
    await tapTwice(page, button(page, "Play"), () => says(page, "Ann put X on 1."));
    for (const cell of "425") await place(page, cell);
    sent.length = 0;
    await tapTwice(page, button(page, "Play"), () => onScreen(page, "RESULT"));
    await press(page, "Score");
    await onScreen(page, "SCORE");
    assert.deepEqual(sent.map(({ action }) => action.place?.cell ?? action.open.screen), [3, "SCREEN_SCORE"]);
  });
}

test("a quick player's next move is never swallowed, even before the last one is answered", async () => {
  const page = await pair(byTouch());
  const points = [];
  for (const cell of "14253") points.push((await pointsOf(square(page, cell)))[0]);
  await (await finger(page))(...points);
  await says(page, "Alice wins!");
});

test("Enter twice makes one pick, on Home and on the board", async () => {
  const page = await open({ isCareful: true });
  await button(page, "Play now").focus();
  const session = await page.context().newCDPSession(page);
  const enterAt = async (timestamp) => {
    const key = { key: "Enter", windowsVirtualKeyCode: 13, timestamp };
    await session.send("Input.dispatchKeyEvent", { ...key, type: "keyDown", text: "\r" });
    await session.send("Input.dispatchKeyEvent", { ...key, type: "keyUp" });
  };
  const enterTwice = async (brought, lead = 0) => {
    const now = Date.now() / 1000 + lead;
    await enterAt(now);
    await brought();
    await enterAt(now + 0.2);
  };
  const sent = await spy(page);
  await enterTwice(() => onScreen(page, "GAME"));
  await settled(page);
  // The hold's animation goes by frames, and so may end just before the hold does.
  await enterTwice(() => says(page, "Computer put O"), 0.1);
  await press(page, "Hint");
  await says(page, "Hint: put");
  assert.deepEqual([sent.length, await marks(page)], [3, 2]);
});

test("steps repeat freely", async () => {
  const page = await pair(byTouch());
  for (const cell of "14253") await place(page, cell);
  await press(page, "Replay");
  const points = await pointsOf(button(page, "Next move"));
  await (await finger(page))(points[0], points[0], points[0]);
  await says(page, "Move 3 of 5.");
});

test("a tap that was meant for a solo board is ignored, under the name of the opponent who has come", async () => {
  const [alice, bob] = [await open(byTouch()), await open()];
  await press(alice, "Quick match");
  await fill(alice, { "Your name": "Alice" });
  await onScreen(alice, "QUEUE");
  await press(alice, "Back", "Play now");
  await says(alice, "You are still waiting");
  const points = await pointsOf(square(alice, 5));
  const [sent, tap] = [await spy(alice), await finger(alice)];
  await press(bob, "Quick match");
  await fill(bob, { "Your name": "Bob" });
  await alice.locator(".introduction", { hasText: "Bob" }).waitFor({ state: "attached" });
  await tap(...points);
  await press(alice, "End the game");
  await onScreen(alice, "RESIGN");
  assert.equal(sent.length, 1);
});

test("a score of several games is not ended without a question", async () => {
  const page = await pair();
  for (const cell of "14253") await place(page, cell);
  await press(page, "Play again?", "Start");
  for (const cell of "14253") await place(page, cell);
  await press(page, "End the game");
  await page.getByRole("dialog", { name: "End the game, and lose the score?" }).waitFor();
});

// The announcement lasts a minute, so this test comes last.
test("a second tap does not land on what slides into the place of an answered card", async () => {
  const page = await open(byTouch());
  await press(page, "Play now");
  await place(page, "5");
  await button(page, "Take back").waitFor();
  server.order("announce", "Lunch at noon.");
  const dismiss = page.locator("#cards button");
  const sent = await spy(page);
  await tapTwice(page, dismiss, () => dismiss.waitFor({ state: "detached" }));
  await settled(page);
  assert.deepEqual(sent.map(({ action }) => Object.keys(action).at(-1)), ["dismiss"]);
});
