import { DX, DY, firstOf, opposite, SIDE_COUNT, sidesWith, stepsOf } from "../core/directions";
import { FLOOR, tileAt } from "../core/grid";
import { goalsOf, type Maze } from "../core/maze";
import { Random } from "../core/random";

/** A visited tile holds this plus the direction that led into it. */
const VISITED = 4;

/**
 * The steps taken by someone who always tries an untried way that heads towards the exit, if there
 * is one, and walks back from dead ends. `seed` breaks their ties. Undefined if there is no route.
 */
export function walkerSteps(maze: Maze, seed: number): number | undefined {
  const { stride } = maze;
  const steps = stepsOf(maze);
  const random = new Random(seed);
  const tiles = maze.tiles.slice();
  const goals = new Set(goalsOf(maze).map(([x, y]) => tileAt(maze, x, y)));
  const onlyGoal = goals.size === 1 ? tileAt(maze, ...maze.goal) : undefined;
  const [goalX, goalY] = nearestGoal(maze);
  const start = tileAt(maze, ...maze.start);
  let [x, y] = maze.start;
  let taken = 0;
  tiles[start] = VISITED;
  for (let tile = start; onlyGoal ? tile !== onlyGoal : !goals.has(tile); taken++) {
    let ways = sidesWith(tiles, tile, 1, stride, FLOOR);
    if (SIDE_COUNT[ways] > 1) {
      const towards = +(goalY < y) | (+(goalX > x) << 1) | (+(goalY > y) << 2) | (+(goalX < x) << 3);
      ways = ways & towards || ways;
      for (let skip = random.below(SIDE_COUNT[ways]); skip > 0; skip--) ways &= ways - 1;
    }
    if (ways === 0 && tile === start) return undefined;
    const side = ways === 0 ? opposite(tiles[tile] - VISITED) : firstOf(ways);
    tile += steps[side];
    x += DX[side];
    y += DY[side];
    if (ways !== 0) tiles[tile] = VISITED + side;
  }
  return taken;
}

/** As the crow flies: the walker cannot know which is nearest on foot. */
function nearestGoal(maze: Maze): Maze["goal"] {
  const away = ([x, y]: Maze["goal"]): number => Math.abs(x - maze.start[0]) + Math.abs(y - maze.start[1]);
  return goalsOf(maze).reduce((nearest, goal) => (away(goal) < away(nearest) ? goal : nearest));
}
