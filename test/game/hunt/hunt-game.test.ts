import { HuntGame } from "../../../src/game/hunt/hunt-game";
import { nextMoves } from "../../../src/game/hunt/autoplay";
import { createHuntLevel } from "../../../src/game/hunt/level";
import { flagMove } from "../../../src/game/hunt/moves";

test("a hunt earns a star each for the exit, the gold and the lives", () => {
  const game = new HuntGame(createHuntLevel({ width: 10, height: 6, seed: 1 }));
  expect(game.stars).toBe(0);
  while (game.hunt.outcome === "playing") nextMoves(game.hunt.known).forEach((move) => game.move(move));
  expect([game.stars, game.clock.isRunning]).toEqual([3, false]);
  expect(game.shortest).toBeGreaterThan(0);
  expect(game.shortest).toBeLessThan(game.hunt.steps);
  game.hunt.lives--;
  expect(game.stars).toBe(2);
  game.hunt.gold--;
  expect(game.stars).toBe(1);
});

test("a blocked move does not start the clock of a hunt that was brought back", () => {
  const level = createHuntLevel({ width: 10, height: 6, seed: 1 });
  const game = new HuntGame(level, nextMoves(new HuntGame(level).hunt.known));
  game.move(flagMove(game.hunt.position));
  expect([game.isStarted, game.clock.isRunning]).toEqual([true, false]);
});
