// Challenges and tournaments, across the doors.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { newPage, open, server } from "./fixture.js";
import { Server, button, entrant, fill, host, onScreen, press, says, tells } from "./support.js";

/** `noughts` in a real terminal. */
function terminal(t, ...flags) {
  const home = mkdtempSync(join(tmpdir(), "noughts-home-")); // It outlasts the server, and writes here when it tries again.
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" };
  const name = `noughts-${randomUUID()}`;
  const tmux = (...words) => execFileSync("tmux", ["-u", "-L", name, ...words], { env }).toString();
  tmux("-f", "/dev/null", "new-session", "-d", "-x", "100", "-y", "30",
    join(process.env.NOUGHTS_BUILD ?? "build", "noughts"), ...flags, `127.0.0.1:${server.ports.proto}`);
  t.after(() => {
    tmux("kill-server");
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  return { screen: () => tmux("capture-pane", "-p"), type: (...keys) => tmux("send-keys", ...keys) };
}

test("a browser, a terminal and telnet play one tournament, which a projector follows", { timeout: 180_000 }, async (t) => {
  const [teacher, phone, wall] = [await open(), await newPage(), await newPage()];
  const code = await host(teacher, "Round robin");
  await wall.goto(`${server.url}?tournament=${code.toLowerCase()}`);
  await wall.getByRole("img", { name: "QR code of the link" }).waitFor();
  await phone.goto(await teacher.getByLabel("Link", { exact: true }).textContent());
  await says(phone, "You are entering Round robin.");
  await fill(phone, { "Your name": "Ann" });
  await entrant(server, code, "Bob", { choose: (squares) => squares.at(-1) });
  const pane = terminal(t, "--join", code);
  while (!pane.screen().includes("Your name")) await pause(20);
  pane.type("Cat", "Enter");
  await says(wall, "3 players have entered.");
  await press(teacher, "Start the tournament", "Yes");
  await wall.locator(".game .board").waitFor();
  await teacher.close();

  while (!await wall.locator(".STAGE_FINISHED").count()) {
    const screen = pane.screen();
    if (screen.includes("Going on in")) pane.type("n");
    else if (/Cat \([XO]\) to move/.test(screen)) pane.type(screen.match(/Put [XO] on (\d)/)[1]);
    await phone.locator(".square.offered").or(button(phone, "Next game")).first().click({ timeout: 100 }).catch(() => {});
  }
  const verdict = await wall.locator(".status").textContent();
  await says(phone, verdict);
  while (!pane.screen().includes(verdict)) await pause(20);

  await press(wall, "Standings");
  const [download] = await Promise.all([wall.waitForEvent("download"), wall.getByRole("link", { name: "CSV" }).click()]);
  const rows = readFileSync(await download.path(), "utf8").trim().split("\r\n").slice(1).map((line) => line.split(","));
  assert.deepEqual(rows.map(([, name]) => name).sort(), ["Ann", "Bob", "Cat"]);
  assert.equal(rows.reduce((sum, row) => sum + Number(row[4]), 0), 6);
  assert.deepEqual(rows.map((row) => row[8]), ["0", "0", "0"]);
});

test("a host goes back, lets someone in again, and runs it again, while a guest just watches", async () => {
  const [teacher, parent, wall] = [await open(), await open(), await newPage()];
  const code = await host(teacher, "Knock-out");
  await wall.goto(await teacher.locator("strong", { hasText: `/tv/${code}` }).textContent());
  await press(parent, "Join with a code");
  await parent.getByLabel("Code").fill(code);
  await press(parent, "Just watch");
  for (const name of ["Ann", "Ann", "Wendy"]) await entrant(server, code, name, { moves: 0 });
  await says(teacher, "3 players have entered.");
  await press(teacher, "Start the tournament");
  await teacher.getByText("Start with 3 entrants?").waitFor();
  await press(teacher, "Yes");
  await wall.locator(".bracket .pair.playing", { hasText: /Ann#\d+.*Wendy/ }).waitFor();
  await press(teacher, "Back to the waiting room", "Yes", "Remove an entrant");
  await teacher.getByRole("button", { name: /Remove Wendy/ }).click();
  await press(teacher, "Yes");
  await says(wall, "2 players have entered.");
  await press(teacher, "Back", "Let Wendy back in");
  await says(parent, "3 players have entered.");
  await press(teacher, "End the tournament", "Yes", "Run it again");
  await says(teacher, "0 players have entered.");
  await says(wall, await teacher.locator(".TONE_SECRET strong").textContent());
  await button(parent, "Play in the next one").waitFor();
});

test("a challenge chimes, shows in the title, and leaves the main control where it was", async () => {
  const [alice, bob] = [await open(), await open()];
  await press(bob, "Invite a friend");
  await fill(bob, { "Your name": "Bob" });
  await onScreen(bob, "INVITE");
  await press(bob, "Cancel the invite", "Play now");
  await bob.evaluate(() => {
    Object.assign(OscillatorNode.prototype, { start: () => (window.hasChimed = true), stop() {} });
  });
  const before = await button(bob, "Play").boundingBox();
  await press(alice, "Who is here", "Challenge Bob");
  await fill(alice, { "Your name": "Alice" });
  await says(bob, "challenges you.");
  assert.match(await bob.title(), /^You are challenged/);
  assert.equal(await bob.evaluate(() => window.hasChimed), true);
  assert.deepEqual(await button(bob, "Play").boundingBox(), before);
  await press(bob, "Accept the challenge");
  await tells(alice, "Alice (X) v Bob (O).");
  await press(bob, "End the game");
  await says(bob, "Here is the game that was set aside for you.");
});

test("an entrant's hidden tab stays connected with no timer of its own, comes back after a cut, and chimes", async (t) => {
  const slow = await new Server().withClock().start();
  t.after(() => slow.close());
  const [teacher, phone] = [await newPage(), await newPage()];
  const sockets = [];
  phone.on("websocket", (socket) => sockets.push(socket));
  await phone.clock.install();
  await phone.addInitScript(() => (window.setInterval = () => 0)); // Chromium all but stops these in a hidden tab.
  await teacher.goto(slow.url);
  const code = await host(teacher, "Round robin");
  await phone.goto(`${slow.url}?join=${code}`);
  await fill(phone, { "Your name": "Ann" });
  await says(phone, "You have entered.");
  await phone.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    Object.assign(OscillatorNode.prototype, { start: () => (window.hasChimed = true), stop() {} });
  });
  for (let beats = 0; beats < 4; beats++) {
    const beat = sockets[0].waitForEvent("framereceived", ({ payload }) => payload === "{}");
    slow.advance(11);
    await beat;
    await phone.clock.runFor(11_000);
  }
  assert.deepEqual(sockets.map((socket) => socket.isClosed()), [false]);

  await slow.stop();
  await phone.getByText("Reconnecting").waitFor();
  await slow.start();
  await phone.getByText("Reconnecting").waitFor({ state: "hidden" });
  await entrant(slow, code, "Bob", { moves: 0 });
  await press(teacher, "Start the tournament", "Yes");
  await onScreen(phone, "GAME");
  assert.equal(await phone.evaluate(() => window.hasChimed), true);
});

test("a wait behind a solo game outlasts a reload", async () => {
  const [alice, bob] = [await open(), await open()];
  await press(alice, "Quick match");
  await fill(alice, { "Your name": "Alice" });
  await onScreen(alice, "QUEUE");
  await press(alice, "Play the computer", "Easy");
  await onScreen(alice, "WHO_STARTS");
  await alice.reload();
  await says(alice, "You are still waiting for a quick match");
  await press(bob, "Quick match");
  await fill(bob, { "Your name": "Bob" });
  await tells(alice, "Alice (X) v Bob (O).");
});
