import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, open, pair, server } from "./fixture.js";
import {
  DESKTOP, PHONE, Typist, button, fill, inviteLink, onScreen, place, press, row, says, spy, square, tells,
} from "./support.js";

const marks = (page) => page.locator(".square:not(.free)").count();

for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`${size}: solo, by the list of moves`, async () => {
    const page = await open({ viewport });
    await press(page, "Play the computer", "Hard");
    await fill(page, { "Your name": "林小雨" });
    await page.getByLabel("Who starts?").selectOption({ label: "Computer (O) starts" });
    await press(page, "Start");
    for (let count = 1; count < 9; count += 2) {
      await page.waitForFunction((wanted) => document.querySelectorAll(".square:not(.free)").length === wanted, count);
      if (await button(page, "Play again?").count()) break;
      await press(page, "Play");
    }
    await says(page, /Computer wins!|It's a draw\./);
  });

  test(`${size}: one keyboard, through to the score`, async () => {
    const page = await pair({ viewport });
    for (const cell of "1234687") await place(page, cell);
    assert.match(await page.locator(".news.urgent").innerText(), /Warning: only 2 moves left\./);
    assert.match(await page.locator(".seat.to-move").innerText(), /Bob/);
    await place(page, 5);
    assert.equal(await page.getByRole("button", { name: "in the winning line" }).count(), 3);
    await tells(page, "Bob put O on 5. Three in a line. Bob wins! Congratulations.");
    assert.equal(await button(page, "Restart").count(), 0);
    await press(page, "Score");
    assert.match(await page.locator(".figures").textContent(), /^Alice: 0Bob: 1/);
  });

  test(`${size}: against telnet, across a reload and a restart`, async () => {
    const typist = new Typist(server);
    await typist.answers("Quit", "3");
    await typist.answers("Your name> ", "Alice");
    await typist.hears("Your key: ");
    const key = typist.heard.slice(0, 19);
    await typist.hears("?join=");
    const page = await newPage({ viewport });
    await page.goto(`${server.url}?join=${typist.heard.slice(0, 6)}`);
    await fill(page, { "Your name": "ليلى" });
    await typist.answers("Who starts?", "1\r\n1");
    await place(page, 4);

    await page.reload();
    await typist.answers("is back.", "2");
    await says(page, "Alice put X on 2.");
    await server.stop("SIGKILL");
    await page.getByText("Reconnecting").waitFor();
    await server.start();
    await says(page, "Alice is away.");
    await place(page, 5);
    await new Typist(server).answers("Quit", `9\r\n${key}\r\n3`);
    await says(page, /^Alice wins!$/);
  });
}

test("after three rematches, a click and a double click each send one move", async () => {
  const page = await pair({ isCareful: true });
  const sent = await spy(page);
  for (let game = 0; game < 3; game++) {
    for (const cell of "14253") await place(page, cell);
    await press(page, "Play again?", "Start");
  }
  await onScreen(page, "GAME");
  sent.length = 0;
  await place(page, 5);
  await square(page, 1).dblclick({ delay: 40 });
  await says(page, "Bob put O on 1.");
  await place(page, 9);
  const complaint = await page.locator("#complaint").textContent();
  assert.deepEqual([sent.map(({ action }) => action.place.cell), await marks(page), complaint], [[5, 1, 9], 3, ""]);
});

test("the keyboard alone plays, and arrowing through the list does not", async () => {
  const page = await pair();
  await page.getByLabel("Your move").focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  assert.equal(await page.locator(".current").getAttribute("data-number"), "3");
  await page.keyboard.press("Enter");
  await says(page, "Alice put X on 3.");
  for (const key of ["Shift+Tab", "ArrowDown", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await says(page, "Bob put O on 5.");
  assert.equal(await marks(page), 2);
});

test("names are checked before they are sent, and the server has the last word", async () => {
  const page = await open({ viewport: PHONE });
  await press(page, "Two players, one keyboard");
  const [x, o] = [await page.getByLabel("Name for X").boundingBox(), await page.getByLabel("Name for O").boundingBox()];
  assert.ok(x.y === o.y && x.x < o.x);
  const sent = await spy(page);
  for (const bad of ["<b>Bob</b>", "Bob\u001b[2J", "R2D2", "-Bob", ""]) {
    await fill(page, { "Name for X": "Łucja Bąk", "Name for O": bad });
    assert.equal(await page.getByLabel("Name for O").getAttribute("aria-invalid"), "true");
  }
  assert.deepEqual(sent, []);
  await fill(page, { "Name for O": "Computer" });
  await says(page, "the name Computer is taken");
  await fill(page, { "Name for O": " Nora  O’Dell" });
  await tells(page, "Łucja Bąk (X) v Nora O'Dell (O)");
});

test("two tabs show one game, and either can move", async () => {
  const first = await pair();
  const second = await first.context().newPage();
  await second.goto(server.url);
  await place(second, 5);
  await place(first, 1);
  await says(second, "Bob put O on 1.");
  assert.deepEqual([await marks(first), await first.evaluate(() => document.cookie)], [2, ""]);
});

test("a game that is left for now is under My games, and Back and reload keep to each place", async () => {
  const page = await pair();
  await place(page, 5);
  await press(page, "> Leave it for now", "Play Ultimate");
  await onScreen(page, "GAME");
  await page.goBack();
  await tells(page, "It is your move in 2 games.");
  await page.reload();
  await press(page, "My games");
  await onScreen(page, "MY_GAMES");
  await row(page, "Alice v Bob").click();
  await onScreen(page, "GAME");
  await page.reload();
  await says(page, "Alice put X on 5.");
});

test("a friend's link keeps a game of one's own, which comes back afterwards", async () => {
  const [host, guest] = [await open(), await pair()];
  await place(guest, 5);
  await press(host, "Invite a friend");
  await fill(host, { "Your name": "Mara" });
  await guest.goto(await inviteLink(host));
  await fill(guest, { "Your name": "Nora" });
  await tells(host, "Mara (X) v Nora (O)");
  await press(guest, "End the game");
  await says(guest, "Alice put X on 5.");
});

test("a link opened at a table with someone else waits until that table is left", async () => {
  const [first, second, guest] = [await open(), await open(), await newPage()];
  for (const [host, name] of [[first, "Mara"], [second, "Olga"]]) {
    await press(host, "Invite a friend");
    await fill(host, { "Your name": name });
  }
  await guest.goto(await inviteLink(first));
  await fill(guest, { "Your name": "Nora" });
  await onScreen(guest, "WHO_STARTS");
  await guest.goto(await inviteLink(second));
  await guest.getByText("You are already at a table").waitFor();
  await press(guest, "End the game");
  await tells(second, "Olga (X) v Nora (O)");
  await tells(guest, "Olga (X) v Nora (O)");
  assert.match(guest.url(), /\?table=\w+$/);
});

for (const [reducedMotion, count] of [["no-preference", 1], ["reduce", 0]]) {
  test(`the mark travels ${count} times when motion is ${reducedMotion}`, async () => {
    const page = await pair({ reducedMotion });
    await page.evaluate(() => {
      window.journeys = 0;
      Element.prototype.animate = ({ translate }) => translate && window.journeys++;
    });
    await place(page, 5);
    assert.equal(await page.evaluate(() => window.journeys), count);
  });
}
