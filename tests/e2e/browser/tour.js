// Goes through every screen, and calls `visit(name, page)` on each.
import { entrant, fill, onScreen, place, press, says } from "./support.js";

export async function tour(server, newPage, visit) {
  const [alice, bob, carol] = [await newPage(), await newPage(), await newPage()];
  const see = async (page, screen, name = screen) => {
    await onScreen(page, screen);
    await visit(name.toLowerCase(), page);
  };
  const go = async (page, label, screen, name) => {
    await press(page, label);
    await see(page, screen, name);
  };

  for (const page of [alice, bob, carol]) await page.goto(server.url);
  await see(alice, "HOME");
  await go(alice, "Two players, one keyboard", "FORM", "names");
  await press(alice, "Back");
  await go(alice, "Play the computer", "LEVEL");
  await press(alice, "Back");
  await go(alice, "Invite a friend", "FORM", "name");
  await fill(alice, { "Your name": "Alice" });
  await see(alice, "INVITE");
  await bob.goto(await alice.getByLabel("Invite link").inputValue());
  await fill(bob, { "Your name": "Bob Stone" });
  await see(alice, "WHO_STARTS");
  await go(alice, "Change the rules", "RULES");
  await press(alice, "Spectators: allowed", "Move clock: 60 seconds");
  await says(alice, "Move clock: 60 seconds.");
  await press(alice, "Back");
  await go(carol, "Watch a game", "TABLES");
  await press(alice, "Start");
  for (const [turn, cell] of [..."1234687"].entries()) await place(turn % 2 ? bob : alice, cell);
  await see(bob, "GAME");
  await go(carol, "Watch Alice v Bob Stone", "WATCH");
  await go(alice, "Say something", "SAY");
  await press(alice, "Good luck");
  await go(alice, "End the game", "RESIGN");
  await press(alice, "Back");
  await place(bob, 5);
  await see(bob, "RESULT");
  await go(bob, "Review", "REVIEW");
  await press(bob, "Back");
  await go(bob, "Score", "SCORE");

  await press(alice, "End the game");
  await go(alice, "Quick match: ultimate", "QUEUE");
  await press(bob, "End the game", "Quick match: ultimate");
  await says(bob, "to move.");
  const pair = await bob.locator(".offered").count() ? [bob, alice] : [alice, bob];
  for (const [turn, cell] of [51, 15, 52, 25, 53, 37, 74, 49, 95, 11, 18].entries()) await place(pair[turn % 2], cell);
  await says(pair[1], "In play: board 8.");
  await see(pair[1], "GAME", "ultimate");
  await press(bob, "End the game", "Yes, resign", "Leaderboard", "Board: ultimate");
  await says(bob, "Leaderboard: ultimate");
  await see(bob, "LEADERBOARD");
  await press(bob, "Back");
  await go(bob, "My record", "RECORD");
  await go(bob, "Recent games", "HISTORY");
  await go(bob, "Replay game 2", "REPLAY");
  await press(bob, "Review");
  await says(bob, "A mistake: it");
  await press(bob, "Back");
  await onScreen(bob, "REPLAY");
  await press(bob, "Back");
  await onScreen(bob, "HISTORY");
  const underRecord = {
    "Head-to-head": "RIVALS", "Show my key": "KEY", "My devices": "DEVICES", "Get a new key": "RENEW_KEY", "Delete me": "DELETE",
  };
  for (const [label, screen] of Object.entries(underRecord)) {
    await press(bob, "Back");
    await go(bob, label, screen);
  }
  await press(bob, "Yes, delete me");
  await bob.getByRole("dialog").waitFor();
  await visit("question", bob);
  await press(bob, "No", "Help");
  await bob.getByRole("dialog").waitFor();
  await visit("help", bob);

  await onScreen(carol, "TABLES");
  await press(carol, "Back");
  await go(carol, "Who is here", "HERE");
  await press(carol, "Challenge Alice");
  await fill(carol, { "Your name": "Carol" });
  await see(carol, "CHALLENGE");
  await says(alice, "challenges you.");
  await see(alice, "RESULT", "challenged");
  await press(alice, "Decline the challenge");
  await onScreen(carol, "HERE");
  await press(carol, "Back", "Tournaments");
  await go(carol, "Host a tournament", "HOST");
  await go(carol, "Round robin", "TOURNAMENT");
  const code = await carol.locator(".TONE_SECRET strong").textContent();
  for (const name of ["Dan", "Eve", "Fay", "Gus Longname Smith"]) await entrant(server, code, name, { moves: 9 });
  await go(carol, "Change the rules", "TOURNAMENT_RULES");
  await press(carol, "Back");
  await go(carol, "Remove an entrant", "ENTRANTS");
  await press(carol, "Back");
  await go(carol, "Projector", "PROJECTOR", "gathering");
  await press(carol, "Back", "Start the tournament");
  await says(carol, "Round 2 of 3.");
  await see(carol, "TOURNAMENT", "running");
  for (const [label, screen] of Object.entries({ Standings: "STANDINGS", Matches: "MATCHES", Projector: "PROJECTOR" })) {
    await go(carol, label, screen);
    await press(carol, "Back");
    await onScreen(carol, "TOURNAMENT");
  }
  await go(carol, "Back", "TOURNAMENTS");
  await press(carol, "Back", "Play now");
  await go(carol, "Leave it for now", "HOME", "returning");
  await go(carol, "My games", "MY_GAMES");
}
