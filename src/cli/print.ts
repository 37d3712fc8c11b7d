import type { Command } from "commander";
import { NoRouteError, wholeNumber } from "../core/errors";
import { LIMITS } from "../core/limits";
import { type AnyMaze, isShaped } from "../core/shapes/shaped-maze";
import { counted } from "../core/words";
import type { BookDesign, DesignOptions } from "../formats/book/design";
import type { Puzzle } from "../formats/book/write-book";
import { ADULT_AGE, audienceAged } from "../generate/book/ages";
import { rated, type RatedMaze, series } from "../generate/book/series";
import { generate } from "../generate/generate";
import { recipeOf } from "../generate/recipe";
import { gradeOfEffort } from "../solve/effort";
import { GRADES } from "../solve/grade";
import { routeThrough } from "../solve/shaped/solve";
import { solve } from "../solve/solve";
import { checkExtension } from "./extensions";
import { isCode, readAnyMaze } from "./input";
import {
  addMazeFlags,
  examples,
  givenFlags,
  type MazeFlags,
  RECIPE_FLAGS,
  refuseFlags,
  shapeOptions,
  toNumber,
} from "./options";
import { refuseTerminal, write } from "./output";
import { tell } from "./report";
import { progress, showActivity } from "./activity";

type PrintFlags = Omit<MazeFlags, "shape"> &
  DesignOptions & {
    readonly output: string;
    readonly shape?: MazeFlags["shape"] | "mixed";
    readonly count?: number;
    readonly age?: number;
    readonly answers: boolean;
    readonly cover: boolean;
  };

const USUAL_COUNT = 12;
/** From this age, the ends are marked with a dot and a star. */
const PLAIN_AGE = 12;
const COVER_MAZE = { shape: "round", width: 11, height: 11, seed: "cover" } as const;

export function define(command: Command): void {
  command
    .description("make a PDF book of mazes, with a cover and the answers at the back")
    .argument("[mazes...]", "the codes or files of the mazes to print (default: make new ones)")
    .requiredOption("-o, --output <file>", "the PDF to write")
    .option("--age <years>", "from 3 to adult: picks the sizes and the width of the corridors", toAge)
    .option(
      "--count <n>",
      `how many mazes, rising in difficulty (default: ${USUAL_COUNT})`,
      toNumber("--count"),
    )
    .option("--title <text>", "on the cover and at the head of each page")
    .option("--per-page <n>", "1, 2, 4 or 6", toNumber("--per-page"))
    .option("--paper <size>", "a4, a5, letter, or a trim size such as 6x9in or 150x200mm")
    .option("--landscape", "lay the paper on its side (default: only for a word, one to a page)")
    .option("--no-landscape", "keep the paper upright")
    .option("--no-cover", "leave out the cover")
    .option("--no-answers", "leave out the answers");
  addMazeFlags(command)
    .addHelpText(
      "after",
      examples(
        ["maze print -o book.pdf", "12 mazes, easy to expert"],
        ['maze print -o zoe.pdf --age 5 --title "Zoë\'s mazes"', "for a young child"],
        ["maze print -o trip.pdf --age 9 --shape mixed", "mixed varies the shapes and outlines"],
        ["maze print -o mine.pdf M1-1000-000K-G20Y", "a maze that you have played"],
      ),
    )
    .action(run);
}

function toAge(text: string): number {
  return text.toLowerCase() === "adult" ? ADULT_AGE : toNumber("--age")(text);
}

async function run(names: string[], flags: PrintFlags): Promise<void> {
  checkExtension(flags.output, "pdf");
  refuseTerminal(flags.output, "A PDF", "book.pdf");
  showActivity("Making the book");
  const design = new (await import("../formats/book/design")).BookDesign({
    ...flags,
    isWide: (flags.text?.trim().length ?? 0) > 1,
  });
  const mazes = await (names.length > 0 ? namedMazes(names, flags, design) : newMazes(flags, design));
  const puzzles = mazes.map(puzzleOf);

  // A few named mazes are a worksheet, and become a book only when they are given a title.
  const hasCover = flags.cover && (names.length === 0 || flags.title !== undefined);
  const { writeBook } = await import("../formats/book/write-book");
  const book = await writeBook(puzzles, design, {
    cover: hasCover ? generate(COVER_MAZE) : undefined,
    answers: flags.answers,
    isPlain: (flags.age ?? 0) >= PLAIN_AGE,
    onProgress: progress("Drawing pages"),
  });
  await write(book, flags.output);
  const grades = GRADES.filter((grade) => puzzles.some((puzzle) => puzzle.grade === grade));
  const range = [...new Set([grades[0], grades.at(-1)])].join(" to ");
  await tell("result", `${counted(mazes.length, "maze")}, ${range}${flags.answers ? ", with answers" : ""}.`);
  if (flags.age !== undefined) await tellOfNarrowCorridors(puzzles, flags.age, design);
}

/** A word or an outline needs a number of cells, however young the reader and however small the page. */
async function tellOfNarrowCorridors(puzzles: Puzzle[], age: number, design: BookDesign): Promise<void> {
  const narrowest = Math.round(Math.min(...puzzles.map(({ maze }) => design.corridorOf(maze))));
  const { corridor } = audienceAged(age);
  if (narrowest >= corridor) return;
  await tell(
    "result",
    `Some corridors are only ${narrowest} mm wide, and ${corridor} mm suits this age. ` +
      "A simpler outline, fewer mazes to a page or a larger --paper widens them.",
  );
}

async function newMazes(flags: PrintFlags, design: BookDesign): Promise<RatedMaze<AnyMaze>[]> {
  const { shape, age } = flags;
  const count = wholeNumber("--count", flags.count ?? USUAL_COUNT, 1, LIMITS.bookletMazes);
  if (age !== undefined)
    refuseFlags(givenFlags(flags, ["size", "difficulty"]), "--age picks the size and the difficulty");
  const audience = age === undefined ? undefined : audienceAged(age);
  const maze = await shapeOptions({ ...flags, shape: shape === "mixed" ? undefined : shape });
  return series(
    { count, maze, audience, isMixed: shape === "mixed", onProgress: progress("Making mazes") },
    design,
  );
}

async function namedMazes(
  names: string[],
  flags: PrintFlags,
  design: BookDesign,
): Promise<RatedMaze<AnyMaze>[]> {
  refuseFlags(givenFlags(flags, [...RECIPE_FLAGS, "count", "age"]), "The mazes to print are named");
  wholeNumber("The number of mazes", names.length, 1, LIMITS.bookletMazes);
  for (const code of names.filter(isCode)) design.checkSize(recipeOf(code));
  const showProgress = progress("Reading mazes");
  const mazes: RatedMaze<AnyMaze>[] = [];
  for (const name of names) {
    showProgress(mazes.length, names.length);
    const maze = await readAnyMaze(name, { mask: flags.mask });
    design.checkMaze(maze);
    mazes.push(rated(maze));
  }
  return mazes;
}

function puzzleOf({ maze, effort }: RatedMaze<AnyMaze>, index: number): Puzzle {
  const route = isShaped(maze) ? routeThrough(maze) : solve(maze).route;
  if (route.length === 0)
    throw new NoRouteError(`Maze ${index + 1} has no route, so nobody could finish it.`);
  return { maze, route, grade: gradeOfEffort(effort) };
}
