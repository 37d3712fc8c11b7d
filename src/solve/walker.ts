import { countSides, firstOf, opposite, sidesWith, stepsOf, withoutFirst } from "../core/directions";
import { columnOf, FLOOR, type Point, rowOf, tileAt } from "../core/grid";
import { goalsOf, goalTilesOf, type Maze } from "../core/maze";
import { Random } from "../core/random";
import { movesTowards } from "./tie-break";

/** A tile that has been visited holds this plus the direction that leads back. */
const VISITED = 4;

/**
 * Someone who sees only the next tile and where the exit lies. At each choice they try a way that
 * heads towards the exit, if an untried one does, and they walk back from dead ends.
 */
export class Walker {
  private readonly random = new Random(0);
  private readonly tiles: Uint8Array;
  private readonly goals: Set<number>;
  private readonly aim: Point;

  constructor(private readonly maze: Maze) {
    const goals = goalsOf(maze);
    this.tiles = new Uint8Array(maze.tiles.length);
    this.goals = new Set(goalTilesOf(maze));
    // It aims at the nearest exit as the crow flies, since a walker cannot know which is nearest on foot.
    const away = ([x, y]: Point): number => Math.abs(x - maze.start[0]) + Math.abs(y - maze.start[1]);
    this.aim = goals.reduce((nearest, goal) => (away(goal) < away(nearest) ? goal : nearest));
  }

  /** Walks once more, with ties broken afresh, and returns the steps taken. The maze must have a route. */
  walk(): number {
    const { maze, tiles, goals } = this;
    const steps = stepsOf(maze);
    const start = tileAt(maze, ...maze.start);
    const aim = tileAt(maze, ...this.aim);
    const hasOtherGoals = goals.size > 1;
    tiles.set(maze.tiles);
    tiles[start] = VISITED;
    let taken = 0;
    for (let tile = start; tile !== aim && !(hasOtherGoals && goals.has(tile)); taken++) {
      const ways = sidesWith(tiles, tile, 1, maze.stride, FLOOR);
      if (ways !== 0) {
        const side = countSides(ways) === 1 ? firstOf(ways) : this.choose(ways, tile);
        tile += steps[side];
        tiles[tile] = VISITED + opposite(side);
      } else tile += steps[tiles[tile] - VISITED];
    }
    return taken;
  }

  /** Picks at random among the `ways` that head towards the exit, or among all of them if none does. */
  private choose(ways: number, tile: number): number {
    const across = this.aim[0] - columnOf(this.maze, tile);
    const down = this.aim[1] - rowOf(this.maze, tile);
    let best = ways & movesTowards(across, down) || ways;
    for (let skip = this.random.below(countSides(best)); skip > 0; skip--) best = withoutFirst(best);
    return firstOf(best);
  }
}
