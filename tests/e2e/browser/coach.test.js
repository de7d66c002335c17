import assert from "node:assert/strict";
import { test } from "node:test";
import { open, pair, server } from "./fixture.js";
import { PHONE, button, onScreen, place, press, says, square } from "./support.js";

async function assertAllInSight(page) {
  for (const each of await page.locator(".board, .news, .side button:visible").all()) {
    const { y, height } = await each.boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.height, await each.innerText());
  }
}

test("on a phone, a result and its review have the board and every button in sight", async () => {
  const page = await pair({ viewport: PHONE });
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

test("a wide screen lists the moves, and in a review each leads to its place", async () => {
  const page = await pair();
  for (const cell of "1259467") await place(page, cell);
  assert.equal(await page.getByRole("list", { name: "Moves" }).getByRole("listitem").count(), 7);
  await press(page, "Review");
  await page.getByRole("button", { name: /^4 O on 9/ }).click();
  await says(page, "Move 4 of 7.");
  await press(page, "Back");
  await onScreen(page, "RESULT");
});
