// Goes through every screen, and calls `visit(name, page)` on each.
import { button, entrant, fill, inviteLink, onScreen, place, press, row, says, square, tells } from "./support.js";

const USUAL_NAMES = {
  alice: "Alice", bob: "Bob Stone", carol: "Carol", entrants: ["Dan", "Eve", "Fay", "Gus Longname Smith"],
};

const widest = (last) => "W".repeat(31) + last;
export const LONGEST_NAMES = { alice: widest("a"), bob: widest("b"), carol: widest("c"), entrants: [..."defg"].map(widest) };

const ULTIMATE_MOVES = [51, 15, 52, 25, 53, 37, 74, 49, 95, 11, 18];

class Tour {
  constructor(server, visit, names) {
    Object.assign(this, { server, visit, names });
  }

  async see(page, screen, name = screen) {
    await onScreen(page, screen);
    await this.visit(name.toLowerCase(), page);
  }

  async go(page, label, screen, name) {
    await press(page, label);
    await this.see(page, screen, name);
  }

  async seeDialog(page, label, name, closer = "Close") {
    await press(page, label);
    await page.getByRole("dialog").waitFor();
    await this.visit(name, page);
    await press(page, closer);
  }

  async friends({ alice, bob, carol }) {
    await this.see(alice, "HOME");
    await this.go(alice, "Two players, one keyboard", "FORM", "names");
    await press(alice, "Back");
    await this.go(alice, "Play the computer", "LEVEL");
    await press(alice, "Back");
    await this.go(alice, "Invite a friend", "FORM", "name");
    await fill(alice, { "Your name": this.names.alice });
    await this.see(alice, "INVITE");
    await bob.goto(await inviteLink(alice));
    await fill(bob, { "Your name": this.names.bob });
    await this.see(alice, "WHO_STARTS");
    await this.go(alice, "Change the rules", "RULES");
    await press(alice, "Spectators: allowed", "Move clock: 60 seconds");
    await tells(alice, "Move clock: 60 seconds.");
    await press(alice, "Back");
    await this.go(carol, "Watch a game", "TABLES");
    await press(alice, "Start");
    for (const [turn, cell] of [..."123468"].entries()) await place(turn % 2 ? bob : alice, cell);
    await this.go(bob, "Say something", "SAY");
    await press(bob, "Good luck", "Restart", "Yes");
    await says(alice, "asks to restart.");
    await this.see(alice, "GAME", "request");
    await place(alice, 7);
    await says(bob, "only 2 moves left");
    await this.see(bob, "GAME");
    await row(carol, this.names.alice).click();
    await this.see(carol, "WATCH");
    await this.go(alice, "End the game", "RESIGN");
    await press(alice, "Play on");
    await place(bob, 5);
    await this.see(bob, "RESULT");
    await this.seeDialog(bob, "Menu", "menu");
    await press(bob, "Review");
    await says(bob, "A mistake");
    await this.see(bob, "REVIEW");
    await this.seeDialog(bob, "Share", "share");
    await press(bob, "Back");
    await this.go(bob, "Score", "SCORE");
  }

  async strangers({ alice, bob }) {
    await press(alice, "End the game");
    await this.go(alice, "Quick match: ultimate", "QUEUE");
    await press(bob, "End the game", "Quick match: ultimate");
    await onScreen(bob, "GAME");
    const pair = await bob.locator(".offered").count() ? [bob, alice] : [alice, bob];
    for (const [turn, cell] of ULTIMATE_MOVES.entries()) await place(pair[turn % 2], cell);
    await says(pair[1], "in board 8");
    await pair[1].mouse.move(0, 0);
    await this.see(pair[1], "GAME", "ultimate");
    await square(pair[1], 86).hover();
    await this.see(pair[1], "GAME", "pointing");
    await press(bob, "End the game", "Yes, resign", "Leaderboard", "Board: ultimate");
    await this.see(alice, "RESULT", "rated");
    await says(bob, "Leaderboard: ultimate");
    await this.see(bob, "LEADERBOARD");
    await press(bob, "Back");
  }

  async records({ bob }) {
    await this.go(bob, "My record", "RECORD");
    await this.go(bob, "Recent games", "HISTORY");
    await row(bob, "ultimate").click();
    await this.see(bob, "REPLAY");
    await press(bob, "Review");
    await bob.locator(".graph").waitFor();
    await press(bob, "Last move");
    await says(bob, "Move 11 of 11.");
    await this.see(bob, "REVIEW", "ultimate-review");
    await press(bob, "Back", "Explore");
    await says(bob, "Best: ");
    await this.see(bob, "EXPLORE");
    for (const screen of ["REPLAY", "HISTORY"]) {
      await press(bob, "Back");
      await onScreen(bob, screen);
    }
    const underRecord = {
      "Head-to-head": "RIVALS", "Show my key": "KEY", "My devices": "DEVICES", "Get a new key": "RENEW_KEY",
      "Sign out": "SIGN_OUT", "Delete me": "DELETE",
    };
    for (const [label, screen] of Object.entries(underRecord)) {
      await press(bob, "Back");
      await this.go(bob, label, screen);
    }
    await this.seeDialog(bob, "Yes, delete me", "question", "No");
    await this.seeDialog(bob, "Help", "help");
  }

  async challenge({ alice, carol }) {
    await onScreen(carol, "TABLES");
    await press(carol, "Back");
    await this.go(carol, "Who is here", "HERE");
    await press(carol, `Challenge ${this.names.alice}`);
    await fill(carol, { "Your name": this.names.carol });
    await this.see(carol, "CHALLENGE");
    await says(alice, "challenges you.");
    await this.see(alice, "RESULT", "challenged");
    await press(alice, "Decline the challenge");
    await onScreen(carol, "HERE");
    await press(carol, "Back");
  }

  async slow({ alice, bob }) {
    await press(alice, "End the game");
    await this.go(alice, "Play a friend over days", "INVITE", "slow-invite");
    await bob.goto(await inviteLink(alice));
    await onScreen(bob, "GAME");
    await square(bob, 5).click();
    await this.see(bob, "GAME", "slow-chosen");
    await press(bob, "Play", "Say something", "Good luck", "Say something", "Nice move");
    await says(alice, "Nice move");
    await this.see(alice, "GAME", "slow-answer");
    await press(bob, "Back", "My record", "Head-to-head");
    await row(bob, this.names.alice).click();
    await this.see(bob, "RIVAL");
    await this.go(bob, "Challenge to a game over days", "SLOW_CHALLENGE", "slow-challenge");
    await square(alice, 1).click();
    await press(alice, "Play");
    await button(alice, "Next game").waitFor();
    await this.see(alice, "GAME", "slow-next");
    await this.go(alice, "Next game", "SLOW_CHALLENGE", "slow-challenged");
    await this.go(alice, "Back", "HOME", "slow-home");
  }

  async tournament({ carol }) {
    await press(carol, "Tournaments");
    await this.go(carol, "Host a tournament", "HOST");
    await this.go(carol, "Round robin", "TOURNAMENT");
    const code = await carol.locator(".TONE_SECRET strong").textContent();
    for (const name of this.names.entrants) await entrant(this.server, code, name, { moves: 9 });
    await this.go(carol, "Change the rules", "TOURNAMENT_RULES");
    await press(carol, "Back");
    await this.go(carol, "Remove an entrant", "ENTRANTS");
    await press(carol, "Back");
    await this.go(carol, "Projector", "PROJECTOR", "gathering");
    await press(carol, "Back", "Start the tournament", "Yes");
    await says(carol, "Round 2 of 3.");
    await this.see(carol, "TOURNAMENT", "running");
    const lists = { Standings: "STANDINGS", Matches: "MATCHES", Games: "TOURNAMENT_GAMES", Projector: "PROJECTOR" };
    for (const [label, screen] of Object.entries(lists)) {
      await this.go(carol, label, screen);
      await press(carol, "Back");
      await onScreen(carol, "TOURNAMENT");
    }
    await this.go(carol, "Back", "TOURNAMENTS");
    await press(carol, "Back");
  }

  async alone({ carol }) {
    await press(carol, "Play now");
    await place(carol, 5);
    await tells(carol, "Computer put");
    await press(carol, "Hint");
    await says(carol, "Hint: put");
    await this.see(carol, "GAME", "solo");
    await press(carol, "Back");
    await this.go(carol, "Play Ultimate", "GAME", "first-move");
    await place(carol, 53);
    await tells(carol, "Computer put");
    await this.go(carol, "Back", "HOME", "returning");
    await this.go(carol, "My games", "MY_GAMES");
    await press(carol, "Back");
  }

  async puzzles({ carol }) {
    await this.go(carol, "Learn Ultimate", "PUZZLE", "lesson");
    await place(carol, 51);
    await says(carol, "Right!");
    await this.see(carol, "PUZZLE", "lesson-done");
    await press(carol, "Back");
    await this.go(carol, "Today's puzzle", "PUZZLE");
    await press(carol, "Show the answer", "Yes");
    await says(carol, "The answer: ");
    await this.see(carol, "PUZZLE", "answer");
    await this.seeDialog(carol, "Share", "puzzle-share");
  }
}

export async function tour(server, newPage, visit, names = USUAL_NAMES) {
  const pages = { alice: await newPage(), bob: await newPage(), carol: await newPage() };
  const guide = new Tour(server, visit, names);
  for (const page of Object.values(pages)) await page.goto(server.url);
  for (const part of ["friends", "strangers", "records", "challenge", "slow", "tournament", "alone", "puzzles"]) {
    await guide[part](pages);
  }
}
