// The page's two ways to the server: a WebSocket, and where that cannot pass, events and POSTs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, server } from "./fixture.js";
import { freePort, startNginx } from "./nginx.js";
import { Server, fill, onScreen, place, press, says } from "./support.js";

const WITHOUT_UPGRADE = (block) => block.replace(/.*(Upgrade|Connection).*\n/g, "");

for (const [name, edit, posts] of [["passes", undefined, false], ["will not pass", WITHOUT_UPGRADE, true]]) {
  test(`a game behind an nginx that ${name} the upgrade`, async (t) => {
    const port = await freePort();
    const url = `https://127.0.0.1:${port}/noughts/`;
    const behind = await new Server("--public-url", url, "--proxy", "localhost").start();
    const stopNginx = await startNginx(behind, port, edit);
    t.after(() => stopNginx().then(() => behind.close()));
    const page = await newPage({ ignoreHTTPSErrors: true });
    let hasPosted = false;
    page.on("request", (request) => (hasPosted ||= request.url().includes("/actions")));
    await page.goto(url);
    await press(page, "Two players, one keyboard");
    await fill(page, { "Name for X": "Alice", "Name for O": "Bob" });
    await press(page, "Start");
    for (const cell of "1425") await place(page, cell);
    await page.reload();
    await place(page, 3);
    await says(page, "Alice wins!");
    assert.equal(hasPosted, posts);
  });
}

for (const wire of ["a socket", "events"]) {
  test(`eight visitor tabs all answer, over ${wire}`, async () => {
    const context = (await newPage()).context();
    if (wire === "events") await context.addInitScript(() => delete window.WebSocket);
    const tabs = [];
    for (let count = 0; count < 8; count++) {
      tabs.push(await context.newPage());
      await tabs[count].goto(server.url);
      await onScreen(tabs[count], "HOME");
    }
    for (const tab of tabs) {
      await press(tab, "Leaderboard");
      await onScreen(tab, "LEADERBOARD");
    }
  });
}
