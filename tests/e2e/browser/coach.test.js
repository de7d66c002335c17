import assert from "node:assert/strict";
import { test } from "node:test";
import { open, pair, server } from "./fixture.js";
import { button, onScreen, place, press, says, square } from "./support.js";

const SHORT_PHONE = { width: 360, height: 640 };

async function assertAllInSight(page) {
  for (const each of await page.locator(".board, .side button").all()) {
    const { y, height } = await each.boundingBox();
    assert.ok(y >= 0 && y + height <= SHORT_PHONE.height, await each.innerText());
  }
}

test("on a short phone, a result and its review have the board and every button in sight", async () => {
  const page = await pair({ viewport: SHORT_PHONE });
  for (const cell of "1259467") await place(page, cell);
  await onScreen(page, "RESULT");
  await assertAllInSight(page);
  await press(page, "Review");
  await says(page, "Square 5 would have held the draw.");
  await assertAllInSight(page);
  assert.match(await square(page, 5).getAttribute("aria-label"), /suggested/);
  await page.keyboard.press("End");
  await says(page, "Move 7 of 7.");
  assert.equal(await button(page, "Next move").getAttribute("aria-disabled"), "true");
});

test("a review's address that is wrong says so, and the player is still there", async () => {
  const page = await open();
  await press(page, "Play now");
  await onScreen(page, "GAME");
  await page.goto(`${server.url}?game=${"0".repeat(32)}&review=3`);
  await says(page, "No game here has that address.");
  await press(page, "Back");
  await onScreen(page, "HISTORY");
});

test("a review that is reloaded still knows which side was yours", async () => {
  const page = await open();
  await press(page, "Play now");
  await onScreen(page, "GAME");
  const next = page.locator(".square.offered").or(button(page, "Review")).first();
  for (let cell; (cell = await next.getAttribute("data-number")); ) await place(page, cell);
  await press(page, "Review");
  await onScreen(page, "REVIEW");
  await page.reload();
  await onScreen(page, "REVIEW");
  assert.match(await page.locator("#screen").innerText(), /\bYou\b/);
  assert.doesNotMatch(await page.locator("#screen").innerText(), /Guest/);
});
