import { clamp } from "../../core/clamp";
import { Random, SEED_RANGE, seedOf } from "../../core/random";
import { type AnyMaze, countCells, isShaped, type ShapeName } from "../../core/shapes/shaped-maze";
import { effortOf } from "../../solve/effort";
import { countFloor, type Grade } from "../../solve/grade";
import { gradeNamed } from "../difficulty";
import { type AnyGeneratedMaze, generate, type ShapeOptions } from "../generate";
import type { OutlineName } from "../outlines/names";
import { planOf } from "../plan";
import { sizeWith } from "../shapes";
import type { Size } from "../size";
import { ANY_AGE, type Audience } from "./ages";
import { FormMixer, LEAST_COLUMNS, OUTLINE_FILL } from "./forms";

/** What a series needs to know of the page that it is for. Lengths are in millimetres. */
export interface PageRoom {
  readonly room: Size;
  corridorOf(maze: AnyMaze): number;
  /** These two throw for a maze that is too fine to print. */
  checkSize(size: Size): void;
  checkMaze(maze: AnyMaze): void;
}

export interface SeriesOptions {
  readonly count: number;
  /** The options that every maze shares. */
  readonly maze: ShapeOptions;
  readonly audience?: Audience;
  /** Varies the shapes and outlines. */
  readonly isMixed?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface RatedMaze<Maze = AnyGeneratedMaze> {
  readonly maze: Maze;
  readonly effort: number;
}

/** The cells of a book that has one difficulty, which is also then its printed grade. */
const CELLS_FOR_GRADE: Record<Grade, number> = { easy: 120, medium: 350, hard: 750, expert: 1500 };
const FEWEST_CELLS = 9;
/** At this share of its usual size, a word's strokes are two corridors wide, which still leaves a choice of way. */
const LEAST_WORD_SCALE = 0.66;
/** A maze that is too fine for its reader is made again with this share of its cells. */
const SHRINK_STEP = 0.9;
/** Sizes are chosen for corridors this much wider than needed, as the pictures may take more room than expected. */
const SPARE_ROOM = 1.2;

/** From the gentlest to the trickiest. Each makes every shape, in any outline. */
const ALGOS = ["kruskal", "growing-tree", "backtracker"];
/** The steps for each cell that the first maze and the last should take someone who cannot see the way. */
const EFFORT_PER_CELL = [0.55, 1] as const;
const MOST_CANDIDATES = 6;
const CELLS_FOR_CANDIDATES = 4000;

/** Mazes that suit their reader and their page, each harder than the one before. */
export function series(options: SeriesOptions, page: PageRoom): RatedMaze[] {
  const { count, maze: shared, isMixed, onProgress } = options;
  const audience = options.audience ?? audienceFor(shared.difficulty);
  const random = new Random(seedOf(shared.seed));
  const mixer = new FormMixer(shared.mask !== undefined || shared.text !== undefined);
  const mostCells = (page.room.width * page.room.height) / audience.corridor ** 2;
  const mostColumns = Math.min(page.room.width, page.room.height) / (SPARE_ROOM * audience.corridor);
  const [first, last] = audience.cells.map((cells) => clamp(mostCells, FEWEST_CELLS, cells));

  const mazes = Array.from({ length: count }, (_, index) => {
    onProgress?.(index, count);
    const progress = index / Math.max(1, count - 1);
    const cells = first * (last / first) ** progress;
    const columns = shared.width ?? Math.min(Math.sqrt(cells / OUTLINE_FILL), mostColumns);
    const form = { ...shared, ...(isMixed && mixer.next(columns)) };
    const chosen = chooseMaze(fitted(form, cells, audience, page), progress, random);
    page.checkMaze(chosen.maze);
    return chosen;
  });
  return mazes.sort((a, b) => a.effort - b.effort);
}

function audienceFor(difficulty: string | undefined): Audience {
  if (difficulty === undefined) return ANY_AGE;
  const cells = CELLS_FOR_GRADE[gradeNamed(difficulty)];
  return { ...ANY_AGE, cells: [cells, cells] };
}

/** Adds a size of about `cells` cells, or fewer if the corridors would be too narrow for the reader. */
function fitted(options: ShapeOptions, cells: number, { corridor }: Audience, page: PageRoom): ShapeOptions {
  const { width, text, mask, shape } = options;
  if (width !== undefined || typeof mask === "object") {
    page.checkSize(plannedSize(options));
    return options;
  }
  const { least, most, sizeFor } = sizingOf(options, page);
  const wanted = mask || text ? cells / OUTLINE_FILL : cells;
  for (let box = Math.min(wanted, most); ; box *= SHRINK_STEP) {
    const size = sizeFor(Math.max(box, least));
    const isRoomy = (): boolean =>
      page.corridorOf(generate({ shape, mask, text, ...size, seed: 0 })) >= SPARE_ROOM * corridor;
    if (box <= least || isRoomy()) return { ...options, ...size };
  }
}

/** The sizes that suit a maze's outline. They are counted in the cells of the box round it. */
interface Sizing {
  readonly least: number;
  readonly most: number;
  sizeFor(cells: number): Size;
}

function sizingOf(options: ShapeOptions, { room }: PageRoom): Sizing {
  const { text, mask, shape = "square" } = options;
  if (text !== undefined) {
    const { width, height } = plannedSize(options);
    const most = width * height;
    const scaled = (side: number, cells: number): number => Math.ceil(side * Math.sqrt(cells / most));
    return {
      least: most * LEAST_WORD_SCALE ** 2,
      most,
      sizeFor: (cells) => ({ width: scaled(width, cells), height: scaled(height, cells) }),
    };
  }
  const proportion = mask ? 1 : clamp(room.width / room.height, 0.8, 1.6);
  return {
    least: mask ? LEAST_COLUMNS[mask as OutlineName] ** 2 : FEWEST_CELLS,
    most: Infinity,
    sizeFor: (cells) => sizeWith(cells, proportion, shape as ShapeName),
  };
}

/** The size that the options give by themselves. The difficulty is left out, as it would start a search. */
function plannedSize(options: ShapeOptions): Size {
  return planOf({ ...options, difficulty: undefined }).recipe;
}

/** Of a few candidates, the one whose effort is nearest to what suits this far through the book. */
function chooseMaze(options: ShapeOptions, progress: number, random: Random): RatedMaze {
  const make = (algo?: string): AnyGeneratedMaze =>
    generate({ ...options, algo, seed: random.below(SEED_RANGE) });
  if (options.difficulty !== undefined) return rated(make(options.algo));

  const isAlgoFree = options.algo === undefined && options.branches === undefined;
  const candidate = (at: number): AnyGeneratedMaze =>
    make(isAlgoFree ? ALGOS[at % ALGOS.length] : options.algo);
  const sample = candidate(0);
  const cells = isShaped(sample) ? countCells(sample) : countFloor(sample) / 2;
  const others = clamp(Math.floor(CELLS_FOR_CANDIDATES / cells), 1, MOST_CANDIDATES) - 1;
  const candidates = [sample, ...Array.from({ length: others }, (_, at) => candidate(at + 1))];
  const [gentle, tricky] = EFFORT_PER_CELL;
  const wanted = cells * (gentle + progress * (tricky - gentle));
  const suitable = candidates.filter(hasEndsApart);
  const missOf = ({ effort }: RatedMaze): number => Math.abs(effort - wanted);
  return (suitable.length > 0 ? suitable : [sample])
    .map(rated)
    .reduce((best, next) => (missOf(next) < missOf(best) ? next : best));
}

export function rated<Maze extends AnyMaze>(maze: Maze): RatedMaze<Maze> {
  return { maze, effort: effortOf(maze) };
}

/** The longest route of a square maze may end beside its start, where the two pictures would jostle. */
function hasEndsApart(maze: AnyMaze): boolean {
  if (isShaped(maze)) return true;
  const { start, goal, width, height } = maze;
  return Math.hypot(start[0] - goal[0], start[1] - goal[1]) >= Math.min(width, height) / 2;
}
