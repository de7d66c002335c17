// Games over days on the page, without notifications.
import assert from "node:assert/strict";
import { test } from "node:test";
import { friends, newPage, open, server } from "./fixture.js";
import { PHONE, button, inviteLink, place, press, row, says, slowFriends, spy, square } from "./support.js";

const hasTitle = (page, title) => page.waitForFunction((wanted) => document.title === wanted, title);

test("a tap or a key only chooses a square, and Play makes the move", async () => {
  const [alice, bob] = await slowFriends(await open(), await newPage({ viewport: PHONE, hasTouch: true }));
  const sent = await spy(bob);
  assert.equal(await button(bob, "Play").getAttribute("aria-disabled"), "true");
  await press(bob, "Say something", "Hello");
  await says(bob, "Hello");
  assert.equal(await bob.locator("option:checked").textContent(), "Choose a square");
  sent.length = 0;
  await square(bob, 1).tap();
  await square(bob, 1).tap();
  await bob.keyboard.press("9");
  await square(bob, 5).tap();
  assert.equal(await bob.getByLabel("Your move", { exact: true }).inputValue(), "5");
  await press(bob, "Play");
  await says(alice, "Bob put O on 5.");
  assert.deepEqual(sent.map(({ action }) => action.place.cell), [5]);
  await alice.keyboard.press("3");
  await alice.keyboard.press("Enter");
  await says(bob, "Alice put X on 3.");
  await says(bob, "3 days left.");
});

test("the title and the badge count the games that wait, whatever the page shows", async () => {
  const alice = await newPage();
  await alice.addInitScript(() => (navigator.setAppBadge = async (count) => void (window.badge = count)));
  await alice.goto(server.url);
  const [, bob] = await slowFriends(alice, await newPage());
  await press(alice, "Back", "Play a friend over days");
  const link = await inviteLink(alice);
  await press(alice, "Leave it for now", "Leaderboard");
  await square(bob, 5).click();
  await press(bob, "Play");
  await hasTitle(alice, "(1) Leaderboard: classic - Noughts");
  await bob.goto(link);
  await square(bob, 1).click();
  await press(bob, "Play");
  await hasTitle(alice, "(2) Leaderboard: classic - Noughts");
  assert.equal(await alice.evaluate(() => window.badge), 2);

  await press(alice, "Back");
  await row(alice, "your move").click();
  await square(alice, 9).click();
  await press(alice, "Play", "Next game");
  await says(alice, "Bob put O on 1.");
  await square(alice, 9).click();
  await press(alice, "Play");
  await hasTitle(alice, "Game - Noughts");
  assert.equal(await alice.evaluate(() => window.badge), 0);
});

test("whoever is left carries on over days, and the friend finds the game on Home", async () => {
  const [alice, bob] = await friends();
  await place(alice, 5);
  await bob.goto("about:blank");
  await press(alice, "Carry on over days", "Yes");
  await says(alice, "Until Bob has opened this game again, running out of time is void.");
  await bob.goto(server.url);
  await row(bob, "your move").click();
  await says(bob, "While you were away, this table was carried on over days.");
  await alice.getByText("Until Bob has opened").first().waitFor({ state: "detached" });
});

test("a move that could not be sent outlasts a reload", async () => {
  const [alice, bob] = await slowFriends(await open(), await newPage());
  await square(bob, 5).click();
  await server.stop("SIGKILL");
  await press(bob, "Play");
  await bob.getByText("Your move will be sent again.").waitFor();
  const address = bob.url();
  await bob.goto("about:blank");
  await server.start();
  await bob.goto(address);
  await says(alice, "Bob put O on 5.");
});
