import { DescentGame } from "../../src/game/hunt/descent/descent-game";
import { nextMoves } from "../../src/game/hunt/autoplay";
import { RELICS } from "../../src/game/hunt/descent/relics";
import { nextHint } from "../../src/game/hunt/hint";
import { planWalk } from "../../src/game/hunt/plan";
import { TileKind } from "../../src/game/hunt/tile-kinds";
import { landingLines } from "../../src/tui/hunt/descent/landing-lines";
import { SavedData } from "../../src/game/saved/saved-data";
import { withinReach } from "../game/hunt/support";
import { COLOURS_256, KEY, PAD, Screen } from "../support/screen";

const SEED = 11;

const keysFor = (moves) => moves.map((move) => PAD[move] ?? "").join("");
const wordsOn = (screen) => screen.text.replace(/\s+/g, " ");

/** The moves of one run by the computer, which takes the first relic and the safe stair. */
const RUN = (() => {
  const game = new DescentGame(SEED);
  const landings = [];
  while (!game.isOver) {
    if (game.descent.landing) {
      landings.push(game.moves);
      game.choose(game.descent.landing.relics[0]);
      game.choose("safe");
    }
    nextMoves(game.hunt.known).forEach((move) => game.move(move));
  }
  return { landings, moves: game.moves, score: game.score.total };
})();

async function opened(moves, options) {
  const screen = new Screen(options);
  const game = new DescentGame(SEED, moves);
  screen.arcade.play(game);
  await screen.settle();
  return { screen, game };
}

async function select(screen, label) {
  const selected = new RegExp(`>.. ${label}`);
  for (let tries = 0; tries < 12 && !selected.test(screen.text); tries++) await screen.press(KEY.down);
  expect(screen.text).toMatch(selected);
}

test("the first floor teaches, and its landing gives a relic, sells a probe and leads down", async () => {
  const { screen, game } = await opened([]);
  expect(screen.text).toMatch(/Floor 1\/10[^]*Numbers[^]*counts the traps/);
  await screen.press(KEY.enter);
  while (!game.descent.landing) await screen.press(keysFor(nextMoves(game.hunt.known)));
  await screen.press(KEY.enter);
  expect(screen.text).toMatch(/Floor 1 cleared[^]*Take one relic[^]*Shop[^]*Go down/);

  await select(screen, "Rich stair");
  await screen.press(KEY.enter);
  expect(screen.text).toContain("Leave the relics?");
  const [relic] = game.descent.landing.relics;
  await screen.press("n");
  await select(screen, RELICS[relic].title);
  await screen.press(KEY.enter, KEY.enter);
  expect([game.descent.relics, game.descent.goldSpent]).toEqual([[relic], 0]);

  const probe = screen.find("Probe");
  await screen.click(...probe);
  await screen.click(...probe);
  await select(screen, "Rich stair");
  await screen.press(KEY.enter, KEY.enter);
  expect(screen.text).toMatch(/Floor 2\/10.*Tools probe/);
});

test("a run goes on where it was left, with what it had chosen", async () => {
  const { screen, game } = await opened(RUN.landings[2]);
  await select(screen, "Probe");
  await screen.press(KEY.enter);
  const before = screen.lines[0];
  await screen.press("q");
  const next = new Screen({ folder: screen.folder });
  next.arcade.resume(["descent"]);
  await next.settle();
  expect([next.lines[0], game.descent.carried.probes]).toEqual([before, 1]);
});

test("the last exit ends the run with its score, and another try at the seed pays for the floors seen", async () => {
  const { screen, game } = await opened(RUN.moves.slice(0, -1));
  await screen.press(keysFor(nextMoves(game.hunt.known)));
  expect(wordsOn(screen)).toMatch(/Won.*Another try costs 18 hints.*10 floors \+1,000/);
  expect(screen.saved.wins).toMatchObject([{ game: "descent", score: RUN.score, floors: 10 }]);
  expect(screen.saved.games.list()).toEqual([]);
  await screen.press("q");
  const again = await opened([], { folder: screen.folder });
  expect([again.game.hints, again.screen.text]).toEqual([18, expect.stringContaining("counts as 18 hints")]);
});

test("a lost run is scored before its warning is read, so quitting brings no life back", async () => {
  const { screen, game } = await opened(RUN.landings[4]);
  await select(screen, "Rich stair");
  await screen.press(KEY.enter);
  while (!game.isOver) {
    const { known, level } = game.hunt;
    const [trap] = withinReach(
      game.hunt,
      (kind, tile) => kind === TileKind.Covered && level.contents[tile] === TileKind.Trap,
    );
    await screen.press(keysFor(trap ? planWalk(known, trap) : nextMoves(known)));
  }
  expect(wordsOn(screen)).toContain("That was your last life");
  await screen.press("q");
  const saved = new SavedData(screen.folder);
  expect([saved.games.list(), saved.wins]).toMatchObject([
    [],
    [{ stars: 0, floors: 5, score: game.score.total }],
  ]);
});

describe.each([
  [30, 10],
  [60, 16],
  [80, 24],
  [300, 80],
])("at %ix%i", (columns, rows) => {
  test("each line of the landing shows with all its details", async () => {
    const { screen, game } = await opened(RUN.landings[6], { columns, rows, capabilities: COLOURS_256 });
    for (const { label, note, details } of landingLines(game.descent)) {
      for (const words of [`${label} ${note}`, details]) expect(wordsOn(screen)).toContain(words);
      await screen.press(KEY.down);
    }
  });

  test("a long hint shows every word, beside the clues that it names", async () => {
    const game = new DescentGame(SEED, RUN.landings[4]);
    game.choose("rich");
    const isLong = ({ steps }) => steps.length > 1 && steps.some(({ clues }) => clues.length > 1);
    while (!isLong(nextHint(game.hunt.known))) nextMoves(game.hunt.known).forEach((move) => game.move(move));
    const { screen } = await opened(game.moves, { columns, rows });
    expect(screen.lines[0]).toMatch(new RegExp(`\\+\\+\\+ +(Gold |\\$)${game.descent.gold}`));

    const read = [];
    do {
      await screen.press(" ");
      const lastOfBoard = screen.lines.findLastIndex((line) => line.includes("##") || line.includes("...."));
      expect(screen.lines.slice(1, lastOfBoard + 1).join()).toMatch(/\da/);
      read.push(screen.lines.slice(lastOfBoard + 1, -1).join(" "));
    } while (screen.text.includes("[Space]"));
    const said = read
      .join(" ")
      .replace(/\[Space\]|\d+\/\d+:/g, "")
      .replace(/\s+/g, " ")
      .trim();
    expect(said).toBe(
      nextHint(game.hunt.known)
        .steps.map(({ sentence }) => sentence)
        .join(" "),
    );
  });
});
