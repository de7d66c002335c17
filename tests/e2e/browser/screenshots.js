// screenshots.js FILE.png            the README's picture: a phone, light and dark, on four screens
// screenshots.js FOLDER [MANNER...]  every screen in each of the manners below, to look at
import { mkdirSync, writeFileSync } from "node:fs";
import { DESKTOP, PHONE, SHORT_PHONE, SIDEWAYS, Server, enlargeText, hurry, launch } from "./support.js";
import { LONGEST_NAMES, tour } from "./tour.js";

const MANNERS = {
  "phone": { viewport: PHONE },
  "phone-dark": { viewport: PHONE, colorScheme: "dark" },
  "short": { viewport: SHORT_PHONE },
  "sideways": { viewport: SIDEWAYS },
  "desktop": { viewport: DESKTOP },
  "desktop-dark": { viewport: DESKTOP, colorScheme: "dark" },
  "large-text": { viewport: PHONE, hasLargeText: true },
  "long-names": { viewport: PHONE, names: LONGEST_NAMES },
};

const [target, ...wanted] = process.argv.slice(2);
const browser = await launch();

async function shoot({ hasLargeText, names, ...options }) {
  const server = await new Server().start();
  const shots = {};
  const newPage = async () => {
    const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
    await hurry(page);
    if (hasLargeText) await enlargeText(page);
    return page;
  };
  try {
    await tour(server, newPage, async (name, page) => (shots[name] = await page.screenshot({ fullPage: hasLargeText })), names);
  } finally {
    for (const context of browser.contexts()) await context.close();
    await server.close();
  }
  return shots;
}

if (target.endsWith(".png")) {
  const sharp = { deviceScaleFactor: 2, viewport: { width: 360, height: 668 } }; // Home ends on a whole row.
  const [light, dark] = [await shoot({ ...MANNERS.phone, ...sharp }), await shoot({ ...MANNERS["phone-dark"], ...sharp })];
  const page = await browser.newPage({ viewport: { width: 1520, height: 700 } });
  const pictures = [light.home, dark.request, light.ultimate, dark.review].map((shot) =>
    `<img src="data:image/png;base64,${shot.toString("base64")}">`);
  await page.setContent(`<style>
    body { display: flex; gap: 16px; margin: 16px; }
    img { width: 360px; border-radius: 18px; outline: 1px solid #889; }
  </style>${pictures.join("")}`);
  await page.screenshot({ path: target, omitBackground: true });
} else {
  mkdirSync(target, { recursive: true });
  for (const manner of wanted.length ? wanted : Object.keys(MANNERS)) {
    const shots = await shoot(MANNERS[manner]);
    for (const [name, shot] of Object.entries(shots)) writeFileSync(`${target}/${manner}.${name}.png`, shot);
  }
}
await browser.close();
