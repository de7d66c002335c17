// Controls stand still, nothing is lost to a stray tap, and the browser's own buttons work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { finished, friends, newPage, open, pair, server } from "./fixture.js";
import {
  PHONE, SIDEWAYS, button, fill, inviteLink, onScreen, place, press, says, spy, square, stallable, tells,
} from "./support.js";

const marks = (page) => page.locator(".square:not(.free)").count();
const focused = (page) => page.evaluate(() => document.querySelector(":focus-visible")?.getAttribute("aria-label") ??
  document.querySelector(":focus-visible")?.textContent);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** On the page and not in the window, since Playwright scrolls while it waits to click. */
const placeOf = (locator) => locator.evaluate((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + scrollX, y + scrollY, width, height];
});

for (const [label, cell] of [["Play now", 5], ["Play Ultimate", 53]]) {
  test(`${label}, and one more tap, make a move`, async () => {
    const page = await open({ viewport: PHONE });
    await press(page, label);
    await place(page, cell);
    await says(page, "Computer put O");
  });
}

test("Enter takes the suggested spelling", async () => {
  const page = await open();
  await press(page, "Invite a friend");
  await fill(page, { "Your name": "éloïse" });
  await button(page, "Continue as Éloïse").waitFor();
  await page.keyboard.press("Enter");
  await onScreen(page, "INVITE");
});

test("a second tap on Hint does nothing, and Play plays the hint", async () => {
  const page = await open({ viewport: PHONE });
  await press(page, "Play now");
  await place(page, 1);
  await says(page, "Computer put O");
  const [middle, sent] = [await middleOf(button(page, "Hint")), await spy(page)];
  await press(page, "Hint");
  const hint = await page.locator(".square.hint.current").getAttribute("data-number");
  await page.mouse.click(...middle);
  await press(page, "Play");
  await page.locator(`.square.X[data-number="${hint}"]`).waitFor();
  assert.equal(sent.length, 2);
});

test("controls, the choice and a half-made click outlast pushes", async () => {
  const [alice, bob] = await friends({ viewport: PHONE });
  const places = () =>
    Promise.all(["Play", "Restart", "End the game", "Say something"].map((name) => placeOf(button(bob, name))));
  const before = await places();
  await place(alice, 5);
  await says(bob, "Alice put X on 5.");
  await bob.getByLabel("Your move").selectOption("9");
  await square(bob, 2).hover();
  await button(bob, "Play").click({ trial: true });
  await bob.mouse.move(...await middleOf(button(bob, "Play")));
  await bob.mouse.down();
  await press(alice, "Say something", "Good luck");
  await says(bob, "Good luck");
  assert.deepEqual(await places(), before);
  await bob.mouse.up();
  await says(alice, "Bob put O on 9.");
});

test("a held Enter plays one move, number keys play, and the focus always shows", async () => {
  const page = await pair();
  await page.keyboard.press("Tab");
  await square(page, 1).focus();
  await page.keyboard.down("Enter");
  await says(page, "Alice put X on 1.");
  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  for (const cell of "4253") {
    await page.keyboard.press(cell);
    await tells(page, ` on ${cell}.`);
  }
  assert.deepEqual([await marks(page), await focused(page)], [5, "Play again?"]);
});

test("Ultimate shows where a square sends, what won a board, and why a tap is out of play", async () => {
  const page = await open();
  await press(page, "Two players, one keyboard");
  await fill(page, { "Name for X": "Alice", "Name for O": "Bob" });
  await press(page, "Change the rules", "Board: ultimate", "Back", "Start");
  await square(page, 11).waitFor();
  assert.equal(await page.locator(".part.next").count(), 0);
  await square(page, 57).hover();
  assert.equal(await page.locator(".part.next", { hasText: "O goes here" }).getAttribute("data-board"), "7");
  for (const cell of [51, 15, 52, 25, 53]) await place(page, cell);
  await says(page, "That wins board 5 for X.");
  assert.equal(await page.locator(".part.next").count(), 0);
  assert.ok(await page.locator('.part.won .square.last[data-number="53"]').isVisible());
  await page.mouse.click(...await middleOf(square(page, 99)));
  await page.getByRole("alert").getByText(/board 3/).waitFor();
});

test("a replay steps as fast as it is tapped, survives a reload and Back, and can be shared", async () => {
  const [alice] = await finished();
  await press(alice, "> Replay");
  await button(alice, "Next move").click({ trial: true });
  const next = await middleOf(button(alice, "Next move"));
  for (let tap = 0; tap < 3; tap++) await alice.mouse.click(...next);
  await says(alice, "Alice put X on 2.");
  await alice.reload();
  await says(alice, "Alice put X on 2.");

  await press(alice, "Share");
  const stranger = await newPage();
  await stranger.goto(await alice.getByLabel("Link", { exact: true }).textContent());
  await says(stranger, "Move 3 of 5.");
  await press(alice, "Close");
  await press(stranger, "Last move");
  await says(stranger, "Alice wins!");
  await alice.goBack();
  await onScreen(alice, "RESULT");
});

test("a form survives a reload, and Back closes it", async () => {
  const page = await open();
  await press(page, "Join with a code");
  await onScreen(page, "FORM");
  await page.reload();
  await onScreen(page, "FORM");
  await page.goBack();
  await onScreen(page, "HOME");
});

test("a move tapped on a stalled link shows at once, and arrives", async (t) => {
  const relay = await stallable(t, server);
  const page = await newPage();
  await page.goto(relay.url);
  await press(page, "Play now");
  await onScreen(page, "GAME");
  relay.stall();
  await square(page, 5).click();
  await page.locator(".square.sent").waitFor();
  await page.getByText("Waiting for the server").waitFor();
  await page.locator('.square.X[data-number="5"]').waitFor({ timeout: 40_000 });
});

test("a hidden tab comes back to its game after a cut", async () => {
  const [alice, bob] = await friends();
  await bob.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await server.stop();
  await server.start();
  await alice.reload();
  await place(alice, 5);
  await says(bob, "Alice put X on 5.");
  assert.match(await bob.title(), /Your move/);
});

test("on its side, a phone shows the whole board and its controls", async () => {
  const [alice] = await friends({ viewport: SIDEWAYS });
  for (const part of [alice.locator(".board"), alice.locator(".tools"), button(alice, "Play")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= SIDEWAYS.height);
  }
});

test("a past game has its picture, times are local, and the games can be saved", async () => {
  const name = "W".repeat(32);
  const [alice] = await finished({ viewport: PHONE, timezoneId: "Asia/Tokyo", locale: "en-GB" }, name);
  await press(alice, "End the game", "My record", "Recent games");
  await onScreen(alice, "HISTORY");
  assert.equal(await alice.locator(".row .picture use").count(), 5);
  const [download] = await Promise.all([alice.waitForEvent("download"), alice.getByRole("link", { name: "JSON lines" }).click()]);
  const game = JSON.parse(readFileSync(await download.path(), "utf8"));
  assert.match(download.suggestedFilename(), /^Noughts - Alice's games \d{4}-\d\d-\d\d\.jsonl$/);
  assert.deepEqual([game.o, game.moves, game.result], [name, [1, 4, 2, 5, 3], "X won"]);
  const time = new Date(game.ended).toLocaleTimeString("en-GB", { timeZone: "Asia/Tokyo", timeStyle: "short" });
  await says(alice, time.replace(/^0/, ""));
});

test("Yes still counts when two requests to restart cross, and the other's request is in sight over the question", async () => {
  const [alice, bob] = await friends({ viewport: PHONE });
  await place(alice, 1);
  await press(alice, "Restart");
  await press(bob, "Restart", "Yes");
  await alice.getByRole("dialog").getByText("Bob asks to restart.").waitFor();
  await press(alice, "Yes");
  await bob.locator(".square.X").waitFor({ state: "detached" });
});

test("a travelling mark catches no tap that is meant for a square below it", async () => {
  const players = await friends({ viewport: PHONE }, "W".repeat(32));
  const [page] = players;
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      if (how[0].translate) (window.journey = animate.apply(this, how)).pause();
    };
  });
  for (const [turn, cell] of [..."1425"].entries()) await place(players[turn % 2], cell);
  await page.locator(".offered").first().waitFor();
  const hidden = await page.evaluate(() => [...Array(100).keys()].flatMap((percent) => {
    window.journey.currentTime = window.journey.effect.getTiming().duration * percent / 100;
    return [...document.querySelectorAll(".offered")].filter((free) => {
      const { x, y, width, height } = free.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) !== free;
    }).map((free) => free.dataset.number);
  }));
  assert.deepEqual([...new Set(hidden)], []);
});

test("a tie buster's cleared squares stay marked through the reply, until the player moves", async () => {
  const [alice, bob] = [await open(), await newPage()];
  await press(alice, "Invite a friend");
  await fill(alice, { "Your name": "Alice" });
  await bob.goto(await inviteLink(alice));
  await fill(bob, { "Your name": "Bob" });
  await press(alice, "Change the rules", "Full board: tie buster");
  await tells(alice, "Full board: tie buster.");
  await press(alice, "Back", "Start");
  for (const [turn, cell] of [..."12354687"].entries()) await place(turn % 2 ? bob : alice, cell);
  await says(alice, "only 1 move left");
  await square(alice, 9).click();
  await bob.locator(".square.cleared.offered").first().click();
  await says(alice, /Tie buster: squares \d and \d were cleared\./);
  assert.equal(await alice.locator(".square.cleared").count(), 2);
});
