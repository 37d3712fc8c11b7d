import { firstOf, opposite, SIDE_COUNT, sidesWith, stepsOf } from "../core/directions";
import { columnOf, FLOOR, type Point, rowOf, tileAt } from "../core/grid";
import { goalsOf, goalTilesOf, type Maze } from "../core/maze";
import { Random } from "../core/random";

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
    // The nearest as the crow flies: a walker cannot know which is nearest on foot.
    const away = ([x, y]: Point): number => Math.abs(x - maze.start[0]) + Math.abs(y - maze.start[1]);
    this.aim = goals.reduce((nearest, goal) => (away(goal) < away(nearest) ? goal : nearest));
  }

  /** The steps of one more walk, with ties broken afresh. The maze must have a route. */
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
        const side = firstOf(SIDE_COUNT[ways] === 1 ? ways : this.choose(ways, tile));
        tile += steps[side];
        tiles[tile] = VISITED + opposite(side);
      } else tile += steps[tiles[tile] - VISITED];
    }
    return taken;
  }

  /** Some of `ways`, the first of which is the one to take. */
  private choose(ways: number, tile: number): number {
    const across = this.aim[0] - columnOf(this.maze, tile);
    const down = this.aim[1] - rowOf(this.maze, tile);
    const towards = +(down < 0) | (+(across > 0) << 1) | (+(down > 0) << 2) | (+(across < 0) << 3);
    let best = ways & towards || ways;
    for (let skip = this.random.below(SIDE_COUNT[best]); skip > 0; skip--) best &= best - 1;
    return best;
  }
}
