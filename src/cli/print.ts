import type { Command } from "commander";
import { wholeNumber } from "../core/errors";
import { LIMITS } from "../core/limits";
import { counted } from "../core/words";
import type { BookletOptions } from "../formats/pictures/booklet";
import type { Size } from "../generate/recipe";
import { series } from "../generate/series";
import type { Grade } from "../solve/grade";
import { solve } from "../solve/solve";
import { checkExtension } from "./extensions";
import { addMazeFlags, examples, generateOptions, type MazeFlags, toNumber } from "./options";
import { refuseTerminal, write } from "./output";
import { progress, tell } from "./report";

type PrintFlags = MazeFlags & BookletOptions & { output: string; count: number };

/** The side of a cell in points, on a full page. The first suits a child's crayon, the last a pencil. */
const CELL_POINTS: Record<Grade, number> = { easy: 44, medium: 30, hard: 21, expert: 15 };
const FULL_PAGE_POINTS = 500 * 680;

export function define(command: Command): void {
  command
    .description("make a PDF booklet of mazes, with the answers at the back")
    .requiredOption("-o, --output <file>", "the PDF to write")
    .option(
      "--count <n>",
      "how many mazes, rising in difficulty unless --difficulty is given",
      toNumber("--count"),
      12,
    )
    .option("--per-page <n>", "1, 2, 4 or 6", toNumber("--per-page"))
    .option("--paper <size>", "a4 or letter")
    .option("--title <text>", "at the head of each page")
    .option("--no-answers", "leave out the answers");
  addMazeFlags(command)
    .addHelpText(
      "after",
      examples(
        ["maze print -o book.pdf", "12 mazes, easy to expert"],
        ['maze print -o zoe.pdf --title "Zoë" --difficulty easy', "for a young child"],
        ["maze print -o trip.pdf --count 40 --per-page 4", "for a long journey"],
      ),
    )
    .action(run);
}

async function run(flags: PrintFlags): Promise<void> {
  const { checkBooklet, mazeBox, writeBooklet } = await import("../formats/pictures/booklet");
  const count = wholeNumber("--count", flags.count, 1, LIMITS.bookletMazes);
  checkExtension(flags.output, "pdf");
  refuseTerminal(flags.output, "A PDF", "book.pdf");
  await checkBooklet(flags);
  const options = { ...(await generateOptions(flags)), onProgress: progress("Making mazes") };
  const mazes = series(count, options, (grade) => sizeToFill(mazeBox(flags), grade));
  const entries = mazes.map((entry) => ({ ...entry, route: solve(entry.maze).route }));
  await write(await writeBooklet(entries, { ...flags, onProgress: progress("Drawing pages") }), flags.output);
  const grades = [...new Set([mazes[0].grade, mazes[count - 1].grade])].join(" to ");
  await tell("result", `${counted(count, "maze")}, ${grades}${flags.answers ? ", with answers" : ""}.`);
}

/** With several to a page, cells shrink a little and the mazes get fewer of them. */
function sizeToFill({ width, height }: Size, grade: Grade): Size {
  const cell = CELL_POINTS[grade] * Math.sqrt(Math.sqrt((width * height) / FULL_PAGE_POINTS));
  return { width: Math.round(width / cell), height: Math.round(height / cell) };
}
