// A browser keeps its player: across tabs, servers, doors and lost replies.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newPage, open, server } from "./fixture.js";
import { freePort, startNginx } from "./nginx.js";
import {
  Server, Typist, button, certify, fill, hurry, inviteLink, launch, loseReply, onScreen, place, press, row, says, tells,
} from "./support.js";

async function become(page, name) {
  await press(page, "Invite a friend");
  await fill(page, { "Your name": name });
  await onScreen(page, "INVITE");
  await press(page, "Cancel the invite");
  await tells(page, `You are ${name} #`);
  return page;
}

async function isStill(page, name, url = page.url()) {
  await page.goto(url);
  await tells(page, `You are ${name} #`);
}

async function tabBeside(page) {
  const tab = await page.context().newPage();
  await tab.goto(server.url);
  await onScreen(tab, "HOME");
  return tab;
}

async function readKey(page) {
  await press(page, "My record", "Show my key");
  return page.locator(".TONE_SECRET strong").innerText();
}

async function renew(page) {
  await press(page, "My record", "Get a new key", "Yes, get a new key");
}

test("two tabs of a new visitor are one player", async () => {
  const first = await open();
  const second = await tabBeside(first);
  await press(second, "Invite a friend");
  await become(first, "Alice");
  await fill(second, { "Your name": "Bob" });
  await tells(second, "You are Alice #");
  await second.getByText("has changed in another tab").waitFor();
  await isStill(first, "Alice");
});

test("a signed-out device says why, and its old tab harms no new player", async () => {
  const laptop = await become(await open(), "Alice");
  const phone = await open();
  await press(phone, "Sign in with your key");
  await fill(phone, { Key: await readKey(laptop) });
  await renew(phone);
  await says(phone, "Your old key no longer works");
  await press(phone, "Back");
  await onScreen(phone, "RECORD");

  await laptop.getByText("its key was replaced. To get back in").waitFor();
  const second = await become(await tabBeside(laptop), "Bob");
  await press(laptop, "Leaderboard");
  await onScreen(laptop, "LEADERBOARD");
  await isStill(second, "Bob");
  await isStill(phone, "Alice", server.url);
});

test("signing out reaches a tab that shows a replay, which then harms no one", async () => {
  const page = await become(await open(), "Alice");
  await press(page, "Two players, one keyboard");
  await fill(page, { "Name for X": "Ann", "Name for O": "Ben" });
  await press(page, "Start");
  for (const cell of "14253") await place(page, cell);
  await press(page, "Review");
  await onScreen(page, "REVIEW");
  const other = await page.context().newPage();
  await other.goto(page.url().replace("review", "move"));
  await onScreen(other, "REPLAY");
  await press(page, "Back", "End the game");
  const reconnected = other.waitForEvent("websocket");
  await press(page, "My record", "Sign out", "Yes, sign out");
  await (await reconnected).waitForEvent("framereceived");
  await press(other, "Back");
  await onScreen(other, "HOME");
  assert.equal(await other.getByText("You are Alice").count(), 0);
  await become(other, "Bob");
  await isStill(page, "Bob", server.url);
});

test("a sign-out is not called done until the cookie has changed", async () => {
  const page = await become(await open(), "Alice");
  await page.route("**/device", (route) => route.abort());
  await press(page, "My record", "Sign out", "Yes, sign out");
  await page.getByText("You are not signed out yet").waitFor();
  assert.equal(await page.getByText("You are signed out").count(), 0);
  await page.unroute("**/device");
  await says(page, "You are signed out.");
  await page.reload();
  await onScreen(page, "HOME");
  assert.equal(await page.getByText("You are Alice").count(), 0);
});

test("a tab that has been closed by the server keeps nothing of the key that it showed", async () => {
  const page = await become(await open(), "Alice");
  const key = await readKey(page);
  server.order("kick", "8919");
  await page.getByText("has closed your connection").waitFor();
  assert.ok(!(await page.content()).includes(key) && await page.title() === "Noughts");
});

test("each device has its kind, the question names it, and it is signed out at once", async () => {
  const agents = [
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/130.0.0.0 Safari/537.36 Edg/130.0.0.0",
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_6 like Mac OS X) AppleWebKit/605.1.15 Version/17.6 Mobile/15E148 Safari/604.1",
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"];
  const [laptop, ...phones] = await Promise.all(agents.map((userAgent) => open({ userAgent })));
  const key = await readKey(await become(laptop, "Alice"));
  for (const phone of phones) {
    await press(phone, "Sign in with your key");
    await fill(phone, { Key: key });
    await tells(phone, "You are Alice #");
  }
  await press(laptop, "Back", "My devices");
  for (const kind of [/Edge on Windows.*in use here/, /Chrome on Android.*connected now/]) await row(laptop, kind).waitFor();
  await row(laptop, "Safari on iPhone").getByRole("button").click();
  await laptop.getByText(/^Sign out Safari on iPhone, last used/).waitFor();
  await press(laptop, "Yes");
  await phones[0].getByText("signed out from another").waitFor();
});

test("a second server on the same host has a cookie of its own", async (t) => {
  const other = await new Server().start();
  t.after(() => other.close());
  const page = await become(await open(), "Alice");
  await page.goto(other.url);
  await become(page, "Bob");
  await isStill(page, "Alice", server.url);
  await isStill(page, "Bob", other.url);
});

test("the wrong database, and then the right one", async () => {
  const page = await become(await open(), "Alice");
  for (const db of ["wrong.db", "games.db"]) {
    await server.stop();
    server.db = db;
    await server.start();
    await page.reload();
    if (db === "wrong.db") await become(page, "Bob");
  }
  await tells(page, "You are Alice #");
});

test("http, then https, then http again", async (t) => {
  const [chain, key] = certify(server.folder);
  const both = await new Server("--tls-cert", chain, "--tls-key", key, "--tls-port", "off", "--https-port", 0).start();
  t.after(() => both.close());
  const secure = `https://127.0.0.1:${both.ports.https}/`;
  const page = await newPage({ ignoreHTTPSErrors: true });
  await page.goto(both.url);
  await become(page, "Alice");
  await isStill(page, "Alice", secure);
  await isStill(page, "Alice", both.url);

  await isStill(page, "Alice", secure);
  await press(page, "My record", "Sign out", "Yes, sign out");
  await become(page, "Bob");
  await page.goto(both.url); // a key that was made under TLS does not come down
  await become(page, "Carol");
  await isStill(page, "Bob", secure);
});

test("the first release's cookie keeps its player, until they sign out", async () => {
  const typist = new Typist(server);
  await typist.answers("Quit", "5\r\nAlice");
  await typist.hears("Your key: ");
  const page = await newPage();
  await page.context().addCookies([{ name: "noughts_key", value: typist.heard.slice(0, 19), url: server.url }]);
  await isStill(page, "Alice", server.url);
  await press(page, "My record", "Sign out", "Yes, sign out", "Leaderboard");
  await onScreen(page, "LEADERBOARD");
  await page.goto(server.url);
  await onScreen(page, "HOME");
  assert.equal(await page.getByText("You are Alice").count(), 0);
});

test("the reply to a renewal is lost", async (t) => {
  const page = await newPage();
  await page.goto(await loseReply(t, server, "Your old key no longer works"));
  await become(page, "Alice");
  const [socket] = await Promise.all([page.waitForEvent("websocket"), renew(page)]);
  await socket.waitForEvent("framereceived");
  await isStill(page, "Alice", server.url);
});

test("the reply to a new friend's join is lost", async (t) => {
  const [host, guest] = [await open(), await newPage()];
  await press(host, "Invite a friend");
  await fill(host, { "Your name": "Mara" });
  const { search } = new URL(await inviteLink(host));
  await guest.goto(await loseReply(t, server, "to pick who starts") + search);
  await fill(guest, { "Your name": "Nora" });
  await tells(guest, "Mara (X) v Nora (O)");
  assert.equal(await guest.locator("#complaint").textContent(), "");
});

test("a link signs a phone in, once it has asked, and leaves the history", async () => {
  const laptop = await become(await open(), "Alice");
  const phone = await become(await open(), "Bob");
  const key = await readKey(laptop);
  assert.equal(await laptop.getByRole("img", { name: "QR code" }).count(), 0);
  await press(laptop, "Show a link and QR code");
  await laptop.getByRole("img", { name: "QR code" }).waitFor();
  const link = await laptop.getByLabel("Link", { exact: true }).textContent();
  assert.equal(link, `${server.url}#key=${key}`);

  for (const [answer, name] of [["No", "Bob"], ["Yes, sign in", "Alice"]]) {
    await phone.goto(link);
    await says(phone, "in as Alice #");
    await says(phone, "It signs out Bob #");
    assert.ok(!phone.url().includes(key));
    assert.equal(await phone.locator("#screen button").first().innerText(), "No");
    await press(phone, answer);
    await tells(phone, `You are ${name} #`);
  }
  await press(phone, "Leaderboard");
  await onScreen(phone, "LEADERBOARD");
  await isStill(phone, "Alice", server.url);
});

test("to go to another site is to leave the queue", async (t) => {
  const other = await new Server().start();
  t.after(() => other.close());
  // Playwright turns the back/forward cache off, but people have it on.
  const whole = await launch({ ignoreDefaultArgs: ["--disable-back-forward-cache"] }, "chromium");
  t.after(() => whole.close());
  const [page, typist] = [await whole.newPage(), new Typist(server)];
  await hurry(page);
  await page.goto(server.url);
  await typist.answers("Quit", "u\r\nBob");
  await press(page, "Quick match");
  await fill(page, { "Your name": "Alice" });
  await typist.looksFor("Players online: 2");
  await page.goto(other.url.replace("127.0.0.1", "localhost"));
  await typist.looksFor("Players online: 1");
  await page.goBack({ waitUntil: "commit" });
  await typist.looksFor("Players online: 2");
});

test("a browser with no AbortSignal.timeout or dialog plays", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    delete AbortSignal.timeout;
    delete HTMLDialogElement.prototype.showModal;
  });
  await page.goto(server.url);
  await press(await become(page, "Alice"), "Help");
  await button(page, "Close").waitFor();
});

test("behind the documented nginx, under a sub-path, a forged address is not believed", async (t) => {
  const port = await freePort();
  const url = `https://127.0.0.1:${port}/noughts/`;
  const behind = await new Server("--public-url", url, "--proxy", "localhost", "--trust", "192.0.2.7",
    "--max-per-address", 1).start();
  const stopNginx = await startNginx(behind, port);
  t.after(() => stopNginx().then(() => behind.close()));

  const options = { ignoreHTTPSErrors: true, extraHTTPHeaders: { "X-Forwarded-For": "192.0.2.7" } };
  const [page, second] = [await newPage(options), await newPage(options)];
  await page.goto(url);
  const key = await readKey(await become(page, "Alice"));
  assert.deepEqual((await page.context().cookies()).map(({ secure, path }) => [secure, path]), [[true, "/noughts"]]);
  await second.goto(`${url}#key=${key}`);
  await second.getByText("too many connections from your address").waitFor();
  assert.ok(!readFileSync(join(behind.folder, "access.log"), "utf8").includes(key));
});
