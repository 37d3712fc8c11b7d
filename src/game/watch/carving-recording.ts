import { FLOOR, type Grid, isCell, WALL } from "../../core/grid";
import type { CarveObserver } from "../../generate/carving/carving";
import { generate, type GeneratedMaze, type GenerateOptions } from "../../generate/generate";
import type { GeneratorName } from "../../generate/registry";
import { SetHistory } from "./set-history";
import { Tape } from "./tape";

const GENERATORS_WITH_SETS: readonly GeneratorName[] = ["kruskal", "eller"];

/** The making of a maze, recorded whole. Each step changes one tile. */
export class CarvingRecording {
  readonly algo: GeneratorName;
  readonly tape: Tape;
  /** It is present for the generators that work by merging sets. */
  readonly sets: SetHistory | undefined;
  /** The step at which the generator is done. The steps after it open the loops and the two ends. */
  private readonly lastStepOfGenerator: number;

  /** Makes `maze` again from its code, this time with an observer. */
  constructor(
    readonly maze: GeneratedMaze,
    mask: GenerateOptions["mask"],
  ) {
    const tape = new Tape(new Uint8Array(maze.tiles.length));
    this.algo = maze.recipe.algo;
    // Recursive division starts from one open room, and the clearing of that room is not worth watching.
    let hasBegun = this.algo !== "division";
    const observer: CarveObserver = (tile, state) => {
      hasBegun ||= state === WALL;
      if (hasBegun) tape.record(tile, state);
      else tape.states[tile] = state;
    };
    generate({ code: maze.code, mask, observer });
    this.tape = tape;
    this.sets = GENERATORS_WITH_SETS.includes(this.algo) ? new SetHistory(maze, tape) : undefined;
    this.lastStepOfGenerator = tape.length - countExtraOpenings(maze);
  }

  get isGeneratorDone(): boolean {
    return this.tape.step > this.lastStepOfGenerator;
  }
}

/** A generator opens one wall fewer than there are cells. Any other open wall is a loop or an end. */
function countExtraOpenings(grid: Grid): number {
  let cells = 0;
  let openWalls = 0;
  grid.tiles.forEach((kind, tile) => {
    if (kind !== FLOOR) return;
    if (isCell(grid, tile)) cells++;
    else openWalls++;
  });
  return openWalls - (cells - 1);
}
