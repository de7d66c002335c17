// Every screen, at two sizes and in both colour schemes.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { newPage, server } from "./fixture.js";
import { DESKTOP, PHONE } from "./support.js";
import { tour } from "./tour.js";

for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`${size}: every screen fits, and axe finds no violation`, async () => {
    const options = { viewport, colorScheme: size === "phone" ? "light" : "dark", reducedMotion: "reduce" };
    await tour(server, () => newPage(options), async (name, page) => {
      if (!await page.evaluate(() => "axe" in window)) await page.evaluate(axe.source);
      // Only the colours differ between the two schemes.
      for (const [colorScheme, rules] of [["light", {}], ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }]]) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate((only) => window.axe.run({ ...only, resultTypes: ["violations"] }), rules);
        assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`), []);
      }
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
    });
  });
}
