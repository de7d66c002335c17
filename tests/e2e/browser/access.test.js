// Every screen: axe finds nothing in either colour scheme, no text is cut off, and a game fits a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { newPage, server } from "./fixture.js";
import { DESKTOP, PHONE, SHORT_PHONE, SIDEWAYS } from "./support.js";
import { LONGEST_NAMES, tour } from "./tour.js";

/** Runs in the page. Returns each text that reaches outside the window's width, its own box, or a box that would hide it. */
function findCutText() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const cut = [];
  while (walker.nextNode()) {
    const { currentNode: text, currentNode: { parentElement: parent } } = walker;
    if (!parent.checkVisibility() || parent.closest(".unseen, svg, option, .bubble, .tag")) continue;
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const frames = [parent.closest("button, .seat, .row, .panel, .card, td"), parent.closest(".sheet")];
    const isOutside = (frame) =>
      left < frame.left - 1 || right > frame.right + 1 || top < frame.top - 4 || bottom > frame.bottom + 4;
    const overflows = right > left && frames.some((frame) => frame && isOutside(frame.getBoundingClientRect()));
    if (left < 0 || right > innerWidth || overflows) cut.push(text.data);
  }
  return cut;
}

/** Runs in the page. Returns those of the elements that are below the fold, or under a card. */
const findOutOfSight = (selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { bottom, right } = each.getBoundingClientRect();
  const tray = document.querySelector("#tray").getBoundingClientRect();
  return bottom > (tray.height && tray.left < right ? tray.top : innerHeight) + 0.5;
}).map(({ className }) => className);

/** A game fits a phone whole, both ways up, and on a short one the board and the list are in sight. */
async function checkFit(name, page) {
  if (!await page.locator(".table:is(.SCREEN_GAME, .SCREEN_RESULT, .SCREEN_WHO_STARTS)").count() || name === "menu") return;
  const whole = ".board, .chooser, .main, .news, .tools";
  for (const [viewport, selector] of [[SHORT_PHONE, ".board, .chooser"], [SIDEWAYS, whole], [PHONE, whole]]) {
    await page.setViewportSize(viewport);
    assert.deepEqual(await page.evaluate(findOutOfSight, selector), [], `${name} at ${viewport.height}`);
  }
  assert.ok(await page.locator(".tools button").count() <= 3);
}

for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`${size}: every screen fits, and axe finds no violation`, async () => {
    await tour(server, () => newPage({ viewport, reducedMotion: "reduce" }), async (name, page) => {
      if (viewport === PHONE) await checkFit(name, page);
      if (!await page.evaluate(() => "axe" in window)) await page.evaluate(axe.source);
      // Only the colours differ between the two schemes.
      for (const [colorScheme, rules] of [["light", {}], ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }]]) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate((only) => window.axe.run({ ...only, resultTypes: ["violations"] }), rules);
        assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`), []);
      }
    });
  });
}

test("with the longest names, no text is cut off on any screen, at any size", async () => {
  await tour(server, () => newPage({ reducedMotion: "reduce" }), async (name, page) => {
    for (const viewport of [PHONE, SIDEWAYS, DESKTOP]) {
      await page.setViewportSize(viewport);
      assert.deepEqual(await page.evaluate(findCutText), [], `${name} at ${viewport.width}`);
    }
  }, LONGEST_NAMES);
});
