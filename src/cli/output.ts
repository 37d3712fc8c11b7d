import { type Command, Option } from "commander";
import { MazeError, oneOf, printable } from "../core/errors";
import type { Maze } from "../core/maze";
import { FORMAT_NAMES, formatBytes, type FormatName, formatOfFile, rowsOf } from "../formats/writers";
import type { DrawOptions } from "../formats/types";
import { capabilitiesOf } from "../tui/terminal/capabilities";
import { checkExtension, promisedKind } from "./extensions";
import { toNumber } from "./options";
import { tell } from "./report";
import { clearActivity, progress } from "./activity";
import { isTerminal, STDOUT, writeStandardOutput } from "./streams";

/** What `addOutputFlags` parses. */
export interface OutputFlags {
  readonly format?: string;
  readonly json?: boolean;
  readonly output?: string;
  readonly scale?: number;
  readonly wallWidth?: number;
}

/** The kind of file that each format makes, where that is not plain text. */
const KINDS: Record<string, string> = { png: "png", svg: "svg", json: "json", matrix: "csv" };
const EXTENSION_ADVICE = 'Use .png, .svg, .txt, .csv or .json. A PDF comes from "maze print".';

export function addOutputFlags(command: Command): Command {
  return command
    .optionsGroup("Output:")
    .option("--format <name>", `${FORMAT_NAMES.join(", ")} (default: blocks on a terminal, otherwise text)`)
    .addOption(new Option("--json", "write JSON").conflicts("format"))
    .option("-o, --output <file>", "write to a file, in the format of its extension")
    .option("--scale <pixels>", "pictures: from one wall to the next", toNumber("--scale"))
    .option("--wall-width <pixels>", "pictures: the thickness of a wall", toNumber("--wall-width"))
    .optionsGroup("Options:");
}

/** Call this before the work starts, so that a mistake in the flags costs no waiting. */
export function chosenFormat(flags: OutputFlags): FormatName | "json" {
  const name = askedFormat(flags) ?? usualFormat(flags.output);
  if (name === "png") refuseTerminal(flags.output, "A PNG", "maze.png");
  checkExtension(flags.output, KINDS[name] ?? "text", askedFormat(flags) ? undefined : EXTENSION_ADVICE);
  return name;
}

export function askedFormat({ format, json }: OutputFlags): FormatName | "json" | undefined {
  if (json) return "json";
  return format === undefined ? undefined : oneOf("format", format, FORMAT_NAMES);
}

function usualFormat(output: string | undefined): FormatName | "json" {
  if (goesToTerminal(output)) return capabilitiesOf(process.env).unicode ? "blocks" : "text";
  if (output === undefined) return "text";
  return promisedKind(output) === "json" ? "json" : (formatOfFile(output) ?? "text");
}

export function refuseTerminal(output: string | undefined, what: string, example: string): void {
  if (goesToTerminal(output)) throw new MazeError(`${what} would garble the terminal. Add -o ${example}.`);
}

export async function writeMaze(
  maze: Maze,
  name: FormatName | "json",
  { output, scale, wallWidth }: OutputFlags,
  overlay: DrawOptions = {},
): Promise<void> {
  const { code, width, height, start, goal } = maze;
  if (name === "json") {
    const weighted = maze.costs && true;
    return writeJson({ code, width, height, start, goal, weighted, rows: rowsOf(maze) }, output);
  }
  const colour = goesToTerminal(output) && capabilitiesOf(process.env).colours > 0;
  const onProgress = progress("Drawing");
  await write(formatBytes(maze, name, { ...overlay, colour, scale, wallWidth, onProgress }), output);
  if (goesToTerminal(output) && name === "blocks" && 2 * width > (process.stdout.columns || Infinity)) {
    await tell(
      "aside",
      'The maze is wider than this window. "maze play" scrolls, and -o maze.png makes a picture.',
    );
  }
}

export function writeJson(value: unknown, output?: string): Promise<void> {
  return write(`${JSON.stringify(value)}\n`, output);
}

/** Writes to standard output, or to a file that is replaced whole or not at all. */
export async function write(data: string | Uint8Array, output?: string): Promise<void> {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  clearActivity();
  try {
    await (isFile(output)
      ? (await import("./write-file")).writeFile(output, bytes)
      : writeStandardOutput(bytes));
  } catch (error) {
    if (error instanceof MazeError) throw error;
    // The reader has all it wants, as with `| head`.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit();
    const { reasonOf } = await import("../core/system-errors");
    const name = isFile(output) ? `"${printable(output)}"` : "Standard output";
    throw new MazeError(`${name} cannot be written: ${reasonOf(error)}. Choose another place with -o.`);
  }
}

function isFile(output?: string): output is string {
  return output !== undefined && output !== "-" && output !== "/dev/stdout";
}

export function goesToTerminal(output?: string): boolean {
  return !isFile(output) && isTerminal(STDOUT);
}
