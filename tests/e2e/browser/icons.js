// icons.js FOLDER   the icons of the installed page, from icon.svg in that folder, with room for a round mask
import { readFileSync } from "node:fs";
import { launch } from "./support.js";

const folder = process.argv[2];
const browser = await launch();

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 22vw; background: #f4f5f7">${readFileSync(`${folder}/icon.svg`, "utf8")}`);
  await page.screenshot({ path: `${folder}/icon-${size}.png` });
}
await browser.close();
