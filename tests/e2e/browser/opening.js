// opening.js [RUNS]   how long Play now takes to appear, on Chromium's emulation of a slow link
import { Server, launch } from "./support.js";

const LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const runs = Number(process.argv[2] ?? 7);
const browser = await launch();
const server = await new Server().start();

/** Runs in the page, and notes the first frame that has the button. */
function watch() {
  const look = () => {
    const isThere = [...document.querySelectorAll("button")].some(({ textContent }) => textContent.startsWith("Play now"));
    if (isThere) window.appearedAt = performance.now();
    else requestAnimationFrame(look);
  };
  look();
}

async function visit(context) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const fetched = new Set();
  session.on("Network.requestWillBeSent", ({ requestId }) => fetched.add(requestId));
  session.on("Network.webSocketCreated", ({ requestId }) => fetched.add(requestId));
  session.on("Network.requestServedFromCache", ({ requestId }) => fetched.delete(requestId));
  session.on("Network.responseReceived", ({ requestId, response }) => response.fromDiskCache && fetched.delete(requestId));
  await session.send("Network.enable");
  await session.send("Network.setBypassServiceWorker", { bypass: true }); // The emulation would not slow its fetch.
  await session.send("Network.emulateNetworkConditions", LINK);
  await page.goto(server.url, { waitUntil: "commit" });
  const ms = await (await page.waitForFunction(() => window.appearedAt)).jsonValue();
  const requests = fetched.size;
  await page.evaluate(() => document.fonts.ready);
  await page.close();
  return { ms, requests };
}

const visits = { "The first visit": [], "The next": [] };
for (let run = 0; run < runs; run++) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
  await context.addInitScript(watch);
  for (const results of Object.values(visits)) results.push(await visit(context));
  await context.close();
}
for (const [name, results] of Object.entries(visits)) {
  const { ms, requests } = results.sort((a, b) => a.ms - b.ms)[Math.floor(runs / 2)];
  const seconds = (time) => (time / 1000).toFixed(2);
  console.log(`${name}: ${seconds(ms)} s and ${requests} requests; the slowest took ${seconds(results.at(-1).ms)} s`);
}
await browser.close();
await server.close();
