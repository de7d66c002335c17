// projector-picture.js FILE.png [FORMAT [ENTRANTS [BOARD]]]   a tournament of random movers, half-way through
import { Server, entrant, host, launch, onScreen, press, says, tells } from "./support.js";

const NAMES = ["Red", "Orange", "Gold", "Green", "Teal", "Blue", "Violet", "Silver"];
const [target, format = "Round robin", count = NAMES.length, board = "classic"] = process.argv.slice(2);
const browser = await launch();
const server = await new Server().start();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, colorScheme: "dark", reducedMotion: "reduce" });
const choose = (squares) => squares[Math.floor(Math.random() * squares.length)];

await page.goto(server.url);
const code = await host(page, format);
await press(page, "Change the rules", `Board: ${board}`);
await tells(page, `Board: ${board}.`);
await press(page, "Change the name");
await page.getByRole("textbox").fill("Friday Cup");
await press(page, "Continue");
await onScreen(page, "TOURNAMENT_RULES");
await press(page, "Back");
for (let i = 0; i < count; i++) {
  const name = `Team ${NAMES[i % NAMES.length]}${i < NAMES.length ? "" : ` ${String.fromCharCode(64 + i / NAMES.length)}`}`;
  await entrant(server, code, name, { choose, moves: format === "Round robin" ? 26 + i % 3 : 12 });
}
await says(page, `${count} players have entered.`);
await press(page, "Start the tournament", "Yes", "Projector");
await page.locator(".game").first().waitFor();
await page.waitForTimeout(8000); // until the movers have used up their moves
await page.screenshot({ path: target });
await browser.close();
await server.close();
