import { tileAt } from "../../src/core/grid";
import { distancesFrom } from "../../src/solve/distances";
import { forManyMaps, naiveCosts } from "./oracle";

test("gives each tile its steps to the nearest source, and -1 to the rest", () => {
  forManyMaps((maze) => {
    const sources = [maze.goal, ...maze.otherGoals];
    const costs = sources.map((source) => naiveCosts(maze, source, false));
    const expected = new Int32Array(maze.tiles.length).fill(-1);
    for (let y = 0; y < maze.height; y++) {
      for (let x = 0; x < maze.width; x++) {
        const least = Math.min(...costs.map((rows) => rows[y][x]));
        if (least < Infinity) expected[tileAt(maze, x, y)] = least;
      }
    }
    expect(
      distancesFrom(
        maze,
        sources.map((source) => tileAt(maze, ...source)),
      ),
    ).toEqual(expected);
  });
});
