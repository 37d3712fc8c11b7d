import { statSync, writeFileSync } from "node:fs";
import { type Command, Option } from "commander";
import { MazeError, oneOf, printable } from "../core/errors";
import { reasonOf } from "../core/system-errors";
import type { Maze } from "../core/maze";
import { FORMAT_NAMES, formatBytes, type FormatName, formatOfFile, rowsOf } from "../formats/format";
import type { DrawOptions } from "../formats/types";
import { capabilitiesOf } from "../tui/terminal/capabilities";
import { toNumber } from "./options";
import { clearProgress, tell } from "./report";
import { isTerminal, STDOUT, writeStandardOutput } from "./streams";

/** What `addOutputFlags` parses. */
export interface OutputFlags {
  readonly format?: string;
  readonly json?: boolean;
  readonly output?: string;
  readonly scale?: number;
  readonly wallWidth?: number;
}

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

/** Settled before the work starts, so that a mistake costs no waiting. */
export function chosenFormat({ format, json, output }: OutputFlags): FormatName | "json" {
  if (json) return "json";
  if (format !== undefined) {
    const name = oneOf("format", format, FORMAT_NAMES);
    if (name === "png") refuseTerminal(output, "A PNG", "maze.png");
    return name;
  }
  if (goesToTerminal(output)) return capabilitiesOf(process.env).unicode ? "blocks" : "text";
  if (output === undefined) return "text";
  if (/\.json$/i.test(output)) return "json";
  if (/\.pdf$/i.test(output)) throw new MazeError('A PDF comes from "maze print". Here, use .svg or .png.');
  if (/\.(jpe?g|gif|bmp|webp|tiff?)$/i.test(output)) {
    throw new MazeError(`"${printable(output)}" names a kind of picture that maze lacks. Use .png or .svg.`);
  }
  return formatOfFile(output) ?? "text";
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
  if (name === "json") return writeJson({ code, width, height, start, goal, rows: rowsOf(maze) }, output);
  const colour = goesToTerminal(output) && capabilitiesOf(process.env).colours > 0;
  await write(formatBytes(maze, name, { ...overlay, colour, scale, wallWidth }), output);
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

/** To standard output, or to a file that is replaced whole or not at all. */
export async function write(data: string | Uint8Array, output?: string): Promise<void> {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  clearProgress();
  try {
    await (isFile(output) ? writeFile(output, bytes) : writeStandardOutput(bytes));
  } catch (error) {
    // The reader has all it wants, as with `| head`.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit();
    const name = isFile(output) ? `"${printable(output)}"` : "Standard output";
    throw new MazeError(`${name} cannot be written: ${reasonOf(error)}. Choose another place with -o.`);
  }
}

async function writeFile(path: string, data: Uint8Array): Promise<void> {
  // A device or a named pipe must be written to, never replaced.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(path, data);
  (await import("../core/replace-file")).replaceFile(path, data);
}

function isFile(output?: string): output is string {
  return output !== undefined && output !== "-" && output !== "/dev/stdout";
}

function goesToTerminal(output?: string): boolean {
  return !isFile(output) && isTerminal(STDOUT);
}
