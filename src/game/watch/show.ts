import { MazeError } from "../../core/errors";
import { WALL } from "../../core/grid";
import { LIMITS } from "../../core/limits";
import type { Maze } from "../../core/maze";
import { grouped } from "../../core/words";
import type { CarveObserver } from "../../generate/carving";
import { generate, type GenerateOptions } from "../../generate/generate";
import type { GeneratorName } from "../../generate/registry";
import { solve } from "../../solve/solve";
import { type Entry, Racer } from "./racer";
import { Tape } from "./tape";

/** Sums of √2 in different orders differ in their last bits. */
const COST_TOLERANCE = 1e-6;

/** All that `watch` plays back: the carving, if the maze is new, then the searches in step with each other. */
export class Show {
  readonly racers: Racer[];
  position = 0;
  private readonly leastCost: number;

  constructor(
    readonly maze: Maze,
    entries: readonly Entry[],
    diagonal: boolean,
    readonly carving?: { readonly algo: GeneratorName; readonly tape: Tape },
  ) {
    checkSize(maze.width * maze.height);
    this.racers = entries.map((entry) => new Racer(maze, entry, diagonal));
    this.leastCost = solve(maze, { diagonal }).cost;
    this.seek(0);
  }

  static ofNewMaze(options: GenerateOptions, entries: readonly Entry[], diagonal: boolean): Show {
    const { width = 0, height = 0, mask } = options;
    checkSize((2 * width + 1) * (2 * height + 1));
    // A first run settles the size, which a mask or a difficulty may pick.
    const maze = generate(options);
    checkSize(maze.width * maze.height);
    const tape = new Tape(maze.tiles.length);
    // Recursive division starts from one open room, which is not worth watching being opened.
    let hasBegun = maze.recipe.algo !== "division";
    const observer: CarveObserver = (tile, state) => tape.record(tile, state, (hasBegun ||= state === WALL));
    generate({ code: maze.code, mask, observer });
    return new Show(maze, entries, diagonal, { algo: maze.recipe.algo, tape });
  }

  /** Where the searches start. */
  get carvingLength(): number {
    return this.carving?.tape.length ?? 0;
  }

  /** After its last expansion, a search takes one more step to show its route. */
  get length(): number {
    return this.carvingLength + Math.max(...this.racers.map(({ tape }) => tape.length)) + 1;
  }

  get isCarving(): boolean {
    return this.position < this.carvingLength;
  }

  get isOver(): boolean {
    return this.position === this.length;
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(position, this.length));
    this.carving?.tape.seek(this.position);
    for (const { tape } of this.racers) tape.seek(this.position - this.carvingLength);
  }

  hasFinished({ tape }: Racer): boolean {
    return this.position - this.carvingLength > tape.length;
  }

  foundShortest({ solution }: Racer): boolean {
    return solution.solved && solution.cost < this.leastCost + COST_TOLERANCE;
  }

  /** 1 for the fewest expansions; searches that tie share a place. */
  placeOf(racer: Racer): number {
    return 1 + this.racers.filter(({ tape }) => tape.length < racer.tape.length).length;
  }
}

function checkSize(tiles: number): void {
  if (tiles <= LIMITS.watchTiles) return;
  throw new MazeError(
    `This maze is too large to watch, as every step is kept for rewinding. The limit is ${grouped(LIMITS.watchTiles)} tiles (500x500 cells).`,
  );
}
