import { clamp } from "../../core/clamp";
import { WALL } from "../../core/grid";
import type { Maze } from "../../core/maze";
import type { CarveObserver } from "../../generate/carving/carving";
import { generate, type GenerateOptions } from "../../generate/generate";
import type { GeneratorName } from "../../generate/registry";
import { solve } from "../../solve/solve";
import { checkCells, checkTiles } from "../size-limit";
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
    checkTiles("watch", maze);
    this.racers = entries.map((entry) => new Racer(maze, entry, diagonal));
    this.leastCost = solve(maze, { diagonal }).cost;
    this.seek(0);
  }

  static ofNewMaze(options: GenerateOptions, entries: readonly Entry[], diagonal: boolean): Show {
    checkCells("watch", options);
    // A first run settles the size, which a mask or a difficulty may pick.
    const maze = generate(options);
    checkTiles("watch", maze);
    const tape = new Tape(maze.tiles.length);
    // Recursive division starts from one open room, which is not worth watching being opened.
    let hasBegun = maze.recipe.algo !== "division";
    const observer: CarveObserver = (tile, state) => tape.record(tile, state, (hasBegun ||= state === WALL));
    generate({ code: maze.code, mask: options.mask, observer });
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
    this.position = clamp(position, 0, this.length);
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
