import assert from "node:assert/strict";
import { test } from "node:test";
import { open, pair, server } from "./fixture.js";
import { PHONE, onScreen, place, press, says, square } from "./support.js";

test("a puzzle opens by its address, outlasts a reload, and its shared line names no move", async () => {
  const page = await open({ viewport: PHONE });
  await page.goto(`${server.url}?puzzle=6`);
  await says(page, "X to move and win in 1.");
  await press(page, "Hint");
  await says(page, "Hint: play in board 8, at the bottom.");
  await page.reload();
  await says(page, "Hint: play in board 8, at the bottom.");
  await press(page, "Hint");
  await place(page, await page.locator(".square.hint").getAttribute("data-number"));
  await says(page, "Solved!");
  await press(page, "Share");
  assert.ok((await page.getByRole("dialog").innerText())
    .includes(`Noughts puzzle 6: X to move and win in 1. I solved it with a hint. ${server.url}?puzzle=6`));
});

test("a stranger explores a shared review, and each square has its figure", async () => {
  const [page, stranger] = [await pair(), await open({ viewport: PHONE })];
  for (const cell of "1259467") await place(page, cell);
  await press(page, "Review");
  await says(page, "Square 5 would have held the draw.");
  await stranger.goto(page.url());
  await press(stranger, "Explore");
  await says(stranger, "Best: square 5, a draw.");
  assert.deepEqual([await square(stranger, 5).innerText(), await square(stranger, 2).innerText()], ["D", "L"]);
  await press(stranger, "Back");
  await onScreen(stranger, "REVIEW");
  await press(stranger, "Try a better move");
  await place(stranger, 5);
  await says(stranger, "Better!");
});
