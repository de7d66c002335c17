// The browser's own ways: Back, reload, going offline, installing, and an upgrade of the server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { finished, friends, newPage, open, server } from "./fixture.js";
import { button, fill, onScreen, place, press, row, says, square } from "./support.js";

/** Playwright's goBack() waits for a navigation, which the page may undo. */
const goBack = (page) => page.evaluate(() => history.back());
const isAbove = (page) => page.waitForFunction(() => history.state?.isAbove);

test("Back from a game leads Home, even if the page opened on that game, and then out of the site", async () => {
  const page = await open();
  await press(page, "Play now");
  await place(page, 5);
  const tab = await page.context().newPage();
  await tab.goto(server.url);
  await onScreen(tab, "GAME");
  await goBack(tab);
  await row(tab, "Computer").click();
  await onScreen(tab, "GAME");
  await press(tab, "Back");
  await onScreen(tab, "HOME");
  await goBack(tab);
  await tab.waitForURL("about:blank");
});

test("Back from a game that followed a review does not lead to that review", async () => {
  const [alice, bob] = await finished();
  await press(alice, "Review");
  await onScreen(alice, "REVIEW");
  await goBack(alice);
  await onScreen(alice, "RESULT");
  await isAbove(alice);
  await goBack(alice);
  await alice.getByRole("dialog", { name: "Leave this table?" }).waitFor();
  await isAbove(alice);
  await press(alice, "Yes");
  await says(bob, "Alice has left.");
});

test("Back in a live game stays, and asks about resigning", async () => {
  const [alice] = await friends();
  for (const screen of ["RESIGN", "GAME", "RESIGN"]) {
    await goBack(alice);
    await onScreen(alice, screen);
    await isAbove(alice);
  }
});

test("Back from a wait keeps it, on a card that is in sight", async () => {
  const page = await open({ viewport: { width: 360, height: 640 } });
  await press(page, "Quick match");
  await fill(page, { "Your name": "Alice" });
  await onScreen(page, "QUEUE");
  await goBack(page);
  await onScreen(page, "HOME");
  const { y, height } = await button(page, "Stop waiting").boundingBox();
  assert.ok(y + height <= 640);
});

test("a reload keeps the open screen, the hint, the chosen move and the focus", async () => {
  const page = await open();
  await press(page, "Play now", "Hint");
  const hint = await page.locator(".square.hint").getAttribute("data-number");
  await square(page, hint === "6" ? 8 : 6).focus();
  await page.reload();
  await page.locator(`.square.hint[data-number="${hint}"]`).waitFor();
  await page.locator(`.square.current:focus[data-number="${hint === "6" ? 8 : 6}"]`).waitFor();
  await press(page, "> Show my key");
  await onScreen(page, "KEY");
  await page.reload();
  await onScreen(page, "KEY");
});

test("a form begins with the present name, and offers all its corrections at once", async () => {
  const page = await open();
  await press(page, "Invite a friend");
  await fill(page, { "Your name": "Alice" });
  await press(page, "Cancel the invite", "Two players, one keyboard");
  assert.equal(await page.getByLabel("Name for X").inputValue(), "Alice");
  await fill(page, { "Name for X": "ann", "Name for O": "ben" });
  await press(page, "Continue as Ann and Ben");
  await onScreen(page, "WHO_STARTS");
});

test("it can be installed, and says when it is offline, whether it is open or is being opened", async () => {
  const page = await open({ serviceWorkers: "allow" });
  await onScreen(page, "HOME");
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src } of JSON.parse(data).icons) assert.ok((await page.request.get(server.url + src)).ok());
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.getByText("You are offline").waitFor();
  await page.context().setOffline(false);
  await server.stop();
  await page.reload();
  await page.getByText("Noughts is offline").waitFor();
  await server.start();
});

test("the screen stays awake during a live game, and not after it", async () => {
  const [alice, bob] = await friends();
  await alice.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return { release: () => (window.isAwake = false) };
    };
  });
  await alice.reload();
  await alice.waitForFunction(() => window.isAwake);
  await press(bob, "End the game", "Yes, resign");
  await alice.waitForFunction(() => window.isAwake === false);
});

test("a tab that was open across an upgrade loads the new page once its game is left, and only once", async () => {
  const page = await newPage();
  let loads = 0;
  page.on("load", () => loads++);
  await page.goto(server.url);
  await press(page, "Play now");
  await place(page, 5);
  await page.route("**/device", (route) => route.fulfill({ json: {}, headers: { "Noughts-Page": "newer" } }));
  await server.stop();
  await server.start();
  await page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await press(page, "Back");
  await onScreen(page, "HOME");
  assert.equal(loads, 1);
  await Promise.all([page.waitForEvent("load"), press(page, "Leaderboard")]);
  await press(page, "Back");
  await onScreen(page, "HOME");
  assert.equal(loads, 2);
});
