import { clamp } from "../../core/clamp";
import { parse } from "../../formats/parse";
import { generate, type GenerateOptions } from "../../generate/generate";
import { checkCells, checkTiles } from "../size-limit";
import { CarvingRecording } from "./carving-recording";
import { entriesOf, type WatchOptions, withRaceDefaults } from "./options";
import { Race } from "./race";
import { READY_SCENES } from "./ready-scenes";

/** Everything that `watch` plays back: the carving, if the maze is new, and then the race. */
export class Timeline {
  step = 0;

  constructor(
    readonly race: Race,
    private readonly carving?: CarvingRecording,
  ) {
    this.seek(0);
  }

  /** The step at which the race starts. */
  get carvingLength(): number {
    return this.carving?.tape.length ?? 0;
  }

  get length(): number {
    return this.carvingLength + this.race.length;
  }

  /** The carving if the current step is part of it, and otherwise undefined. */
  get carvingInProgress(): CarvingRecording | undefined {
    return this.step < this.carvingLength ? this.carving : undefined;
  }

  get isOver(): boolean {
    return this.step === this.length;
  }

  seek(step: number): void {
    this.step = clamp(step, 0, this.length);
    this.carving?.tape.seek(this.step);
    this.race.seek(this.step - this.carvingLength);
  }
}

/** Records what the options ask for. `withSize` gives a new maze its size, where the user gave none. */
export function recordTimeline(
  options: WatchOptions,
  withSize: (mazeOptions: GenerateOptions) => GenerateOptions,
): Timeline {
  const { readyScene, mazeOptions = {}, diagonal = false } = options;
  const entries = entriesOf(options);
  if (readyScene) {
    const { rows, diagonal = false } = READY_SCENES[readyScene];
    return new Timeline(new Race(parse(rows.join("\n"), { weighted: true }), entries, diagonal));
  }
  if (options.maze) return new Timeline(new Race(options.maze, entries, diagonal));

  const sized = withSize(entries.length > 1 ? withRaceDefaults(mazeOptions) : mazeOptions);
  checkCells("watch", sized);
  // A mask or a difficulty may pick the size, which is then known only once the maze is made.
  const maze = generate(sized);
  checkTiles("watch", maze);
  const carving = options.skipCarving ? undefined : new CarvingRecording(maze, sized.mask);
  return new Timeline(new Race(maze, entries, diagonal), carving);
}
