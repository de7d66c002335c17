// What every file of browser tests begins with: a browser, and a fresh server for each test.
import assert from "node:assert/strict";
import { after, afterEach, beforeEach } from "node:test";
import { Server, fill, hurry, inviteLink, launch, onScreen, place, press, says } from "./support.js";

const browser = await launch();
export let server;
let errors;

beforeEach(async () => {
  server = await new Server().start();
  errors = [];
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  await server.close();
  assert.deepEqual(errors, []);
});
after(() => browser.close());

/** With `isCareful`, the page keeps its guard against presses that come too soon. */
export async function newPage({ isCareful, ...options } = {}) {
  const page = await (await browser.newContext({ serviceWorkers: "block", ...options })).newPage();
  if (!isCareful) await hurry(page);
  page.context().setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security") && errors.push(message.text()));
  page.on("request", (request) => /^\w+:\/\/(127\.0\.0\.1|localhost):/.test(request.url()) || errors.push(request.url()));
  return page;
}

export async function open(options = {}) {
  const page = await newPage(options);
  await page.goto(server.url);
  return page;
}

export async function pair(options) {
  const page = await open(options);
  await press(page, "Two players, one keyboard");
  await fill(page, { "Name for X": "Alice", "Name for O": "Bob" });
  await press(page, "Start");
  await onScreen(page, "GAME");
  return page;
}

export async function friends(options, name = "Bob") {
  const [alice, bob] = [await open(options), await newPage(options)];
  await press(alice, "Invite a friend");
  await fill(alice, { "Your name": "Alice" });
  await bob.goto(await inviteLink(alice));
  await says(bob, "Alice has invited you to play.");
  await fill(bob, { "Your name": name });
  await press(alice, "Start");
  await onScreen(bob, "GAME");
  return [alice, bob];
}

export async function finished(options, name) {
  const players = await friends(options, name);
  for (const [turn, cell] of [..."14253"].entries()) await place(players[turn % 2], cell);
  await onScreen(players[1], "RESULT");
  return players;
}
