// A real server on free ports, and a real Chromium.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

export const PHONE = { width: 360, height: 640 };
export const SHORT_PHONE = { width: 375, height: 553 };
export const SIDEWAYS = { width: 740, height: 360 };
export const DESKTOP = { width: 1100, height: 720 };

export class Server {
  folder = mkdtempSync(join(tmpdir(), "noughts-"));
  ports = { proto: 0, telnet: 0, http: 0 };
  db = "games.db";

  env = process.env;
  seconds = 0;

  constructor(...flags) {
    this.flags = flags;
  }

  /** Lets a test move the server's time on. Call it before `start`. */
  withClock() {
    this.advance(0);
    const library = execFileSync("sh", ["-c", "ls /usr/lib/*/faketime/libfaketimeMT.so.1"]).toString().trim();
    this.env = {
      ...process.env, LD_PRELOAD: library, FAKETIME_TIMESTAMP_FILE: join(this.folder, "clock"),
      FAKETIME_NO_CACHE: "1", DONT_FAKE_MONOTONIC: "0",
    };
    return this;
  }

  advance(seconds) {
    writeFileSync(join(this.folder, "clock.new"), `+${this.seconds += seconds}`);
    renameSync(join(this.folder, "clock.new"), join(this.folder, "clock"));
  }

  async start() {
    const { proto, telnet, http } = this.ports;
    const flags = ["--db", join(this.folder, this.db), "--port", proto, "--telnet-port", telnet, "--http-port", http];
    flags.push(...this.flags);
    this.process = spawn(join(process.env.NOUGHTS_BUILD ?? "build", "noughtsd"), flags.map(String), { env: this.env });
    this.exit = once(this.process, "exit");
    this.log = "";
    this.process.stderr.on("data", (text) => (this.log += text));
    await Promise.race([once(this.process.stderr, "data"), this.exit]);
    for (const [, door, port] of this.log.matchAll(/^listening (\w+) \S+:(\d+)$/gm)) this.ports[door] = Number(port);
    if (!this.log.includes("to play")) throw new Error(this.log);
    this.url = `http://127.0.0.1:${this.ports.http}/`;
    return this;
  }

  /** Gives it a command of the operator's. */
  order(...words) {
    execFileSync(join(process.env.NOUGHTS_BUILD ?? "build", "noughtsctl"), ["--db", join(this.folder, this.db), ...words]);
  }

  async stop(signal = "SIGTERM") {
    this.process.kill(signal);
    const [status] = await this.exit;
    if (signal === "SIGTERM" && status !== 0) throw new Error(this.log);
  }

  async close() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

/** The address of a relay that loses the first reply with those words in it, and every connection with it. */
export async function loseReply(t, server, words) {
  const sockets = new Set();
  const cut = () => sockets.forEach((socket) => socket.destroy());
  const relay = createServer((client) => {
    const upstream = connect(server.ports.http, "127.0.0.1");
    for (const socket of [client, upstream]) sockets.add(socket.on("error", () => {}));
    client.pipe(upstream).on("end", () => client.end()).on("data", (data) => {
      if (!words || !data.includes(words)) return client.write(data);
      words = "";
      cut();
    });
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  t.after(() => relay.close() && cut());
  return `http://127.0.0.1:${relay.address().port}/`;
}

/** A relay whose open connections can be made to pass nothing more, without closing. */
export async function stallable(t, server) {
  const sockets = [];
  const relay = createServer((client) => {
    const upstream = connect(server.ports.http, "127.0.0.1");
    sockets.push(client.on("error", () => {}), upstream.on("error", () => {}));
    client.pipe(upstream).pipe(client);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  t.after(() => relay.close() && sockets.forEach((socket) => socket.destroy()));
  return { url: `http://127.0.0.1:${relay.address().port}/`, stall: () => sockets.forEach((socket) => socket.unpipe().pause()) };
}

/** A self-signed certificate for localhost, as the paths of its chain and its key. */
export function certify(folder) {
  const [chain, key] = [join(folder, "chain.pem"), join(folder, "key.pem")];
  execFileSync("openssl", ["req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
    "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-out", chain, "-keyout", key], { stdio: "ignore" });
  return [chain, key];
}

/** The headless shell takes half the CPU of the whole browser, but has no back/forward cache. */
export const launch = (options = {}, program = "chromium-headless-shell") => chromium.launch({
  ...options,
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", `command -v ${program}`]).toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const square = (page, number) => page.locator(`.square[data-number="${number}"]`);
export const says = (page, text) => page.locator("#bar, #screen, #cards").getByText(text).first().waitFor();
/** What a screen reader is told, which has the sentences that the page shows in other ways. */
export const tells = (page, text) => page.locator("#announcer").getByText(text).waitFor({ state: "attached" });
export const row = (page, text) => page.locator(".things .row", { hasText: text }).first();
export const inviteLink = (page) => page.getByLabel("Invite link").textContent();
export const onScreen = (page, name) => page.locator(`#screen[data-screen="SCREEN_${name}"]`).waitFor();

const addStyle = (page, rules) => page.context().addInitScript((text) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets.push(sheet);
}, rules);

/** Lets a test press sooner than a person could mean to. */
export const hurry = (page) => addStyle(page, ":root { --moment-ms: 0 !important; }");

export const enlargeText = (page) => addStyle(page, ":root { font-size: 200%; }");

/** These are behind the player's name. */
const OWN_AFFAIRS = ["My record"];

/** A name that begins with "> " is in the menu. */
export async function press(page, ...names) {
  for (const name of names) {
    if (name.startsWith("> ")) await button(page, "Menu").click();
    if (OWN_AFFAIRS.includes(name)) await page.locator("#me").click();
    await button(page, name.replace(/^> /, "")).click();
  }
}

export async function fill(page, answers) {
  for (const [label, text] of Object.entries(answers)) await page.getByLabel(label, { exact: true }).fill(text);
  await press(page, "Continue");
}

export async function place(page, number) {
  await page.locator(`.square.offered[data-number="${number}"]`).click();
  await page.locator(`.square.free[data-number="${number}"]`).waitFor({ state: "detached" });
}

/** Alice, whose page is on Home, invites Bob to a game over days. It is then his move. */
export async function slowFriends(alice, bob) {
  await press(alice, "Play a friend over days");
  await fill(alice, { "Your name": "Alice" });
  await bob.goto(await inviteLink(alice));
  await says(bob, "Alice has invited you to a game over days.");
  await fill(bob, { "Your name": "Bob" });
  await onScreen(bob, "GAME");
  return [alice, bob];
}

/** A list to which each action that the page sends from now on is added. */
export async function spy(page) {
  const sent = [];
  await page.exposeFunction("noteSent", (text) => text.includes("action") && sent.push(JSON.parse(text)));
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      window.noteSent(text);
      send.call(this, text);
    };
  });
  return sent;
}

/** A player in line mode on the telnet port. */
export class Typist {
  heard = "";

  constructor(server) {
    this.socket = connect(server.ports.telnet, "127.0.0.1").on("data", (text) => (this.heard += text));
  }

  async hears(text) {
    const signal = AbortSignal.timeout(60_000);
    while (!this.heard.includes(text)) await once(this.socket, "data", { signal });
    this.heard = this.heard.slice(this.heard.indexOf(text) + text.length);
  }

  /** Line mode does not print a count again by itself, so this asks for the screen until it has the text. */
  async looksFor(text) {
    const signal = AbortSignal.timeout(60_000);
    for (this.heard = ""; !this.heard.includes(text); await once(this.socket, "data", { signal })) {
      this.socket.write("\r\n");
    }
  }

  async answers(text, line) {
    await this.hears(text);
    this.socket.write(`${line}\r\n`);
  }
}

/** One who enters a tournament over telnet, and plays up to `moves` moves, each picked by `choose` from the squares. */
export async function entrant(server, code, name, { moves = Infinity, choose = (squares) => squares[0] } = {}) {
  const typist = new Typist(server);
  typist.socket.on("error", () => {}).unref();
  await typist.answers("> ", "Join with a code");
  await typist.answers("Code> ", code);
  await typist.answers("Your name> ", name);
  await typist.hears("You have entered.");
  let screen = "";
  typist.socket.on("data", (text) => {
    screen += text;
    if (!screen.endsWith("> ")) return;
    // A late "Next game" is refused, and that may come in one piece with the screen that wants a move.
    const last = screen.split("> ").slice(0, -1).findLast((piece) => !piece.includes("Sorry: ")) ?? "";
    const squares = [...last.matchAll(/(\d+)\) Put/g)].map(([, number]) => number);
    screen = "";
    if (squares.length && moves-- > 0) typist.socket.write(`${choose(squares)}\r\n`);
    else if (/n\) (Next game|Continue)/.test(last)) typist.socket.write("Next game\r\n");
  });
  return typist;
}

/** Has the page host a tournament. Returns its code. */
export async function host(page, format) {
  await press(page, "Tournaments", "Host a tournament", format);
  return page.locator(".TONE_SECRET strong").textContent();
}
