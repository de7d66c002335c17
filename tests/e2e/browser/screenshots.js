// screenshots.js FILE.png   the README's picture: a phone, light and dark, on three screens
// screenshots.js FOLDER     every screen, on a phone both ways up and on a desktop, to look at
import { mkdirSync, writeFileSync } from "node:fs";
import { DESKTOP, PHONE, SIDEWAYS, Server, launch } from "./support.js";
import { tour } from "./tour.js";

const target = process.argv[2];
const browser = await launch();

async function shoot(viewport, colorScheme) {
  const server = await new Server().start();
  const shots = {};
  await tour(server, () => browser.newPage({ viewport, colorScheme, reducedMotion: "reduce" }), async (name, page) => {
    shots[name] = await page.screenshot();
  });
  for (const context of browser.contexts()) await context.close();
  await server.close();
  return shots;
}

const light = await shoot(PHONE, "light");
const dark = await shoot(target.endsWith(".png") ? PHONE : DESKTOP, "dark");

if (target.endsWith(".png")) {
  const page = await browser.newPage({ viewport: { width: 1520, height: 720 } });
  const pictures = [light.home, dark.game, light.result, dark.ultimate].map((shot) =>
    `<img src="data:image/png;base64,${shot.toString("base64")}">`);
  await page.setContent(`<style>
    body { display: flex; gap: 16px; margin: 16px; }
    img { height: 688px; width: 360px; object-fit: none; object-position: top; border-radius: 18px; outline: 1px solid #889; }
  </style>${pictures.join("")}`);
  await page.screenshot({ path: target, omitBackground: true });
} else {
  mkdirSync(target, { recursive: true });
  for (const [size, shots] of Object.entries({ phone: light, desktop: dark, sideways: await shoot(SIDEWAYS, "light") })) {
    for (const [name, shot] of Object.entries(shots)) writeFileSync(`${target}/${size}-${name}.png`, shot);
  }
}
await browser.close();
