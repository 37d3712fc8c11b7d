import { existsSync } from "node:fs";
import type { Command } from "commander";
import { looksLikeCode } from "../core/code";
import { MazeError, printable } from "../core/errors";
import { reasonOf } from "../core/system-errors";
import type { Grid } from "../core/grid";
import { LIMITS } from "../core/limits";
import { withEnds } from "../core/maze";
import type { ParsedMaze } from "../formats/parse";
import { inFlags } from "./flags";
import { addReadFlags, givenFlags, type ReadFlags, refuseFlags } from "./options";
import { isTerminal, readUpTo, STDIN } from "./streams";

export const STANDARD_INPUT = "-";

/** What `addSource` parses. */
export type SourceFlags = ReadFlags & { readonly mask?: string };

export function addSource(command: Command): Command {
  return addReadFlags(command.argument("[file]", "a file or a code; standard input if left out or -")).option(
    "--mask <file>",
    "with the code of a shaped maze: the mask that it was made with",
  );
}

/** The maze in a file, a code or standard input. */
export async function readMaze(source: string = STANDARD_INPUT, flags: SourceFlags): Promise<ParsedMaze> {
  const { from, to, wall, weighted, cost, mask } = flags;
  if (!isCode(source)) {
    if (mask !== undefined) throw new MazeError("A maze file has its shape already, so leave out --mask.");
    const { parse } = await import("../formats/parse");
    const maze = parse(await readBytes(source), { from, to, wall, weighted, cost });
    return { ...maze, readAs: inFlags(maze.readAs), endsFrom: inFlags(maze.endsFrom) };
  }
  refuseFlags(givenFlags(flags, ["weighted", "cost"]), "A code has no terrain");
  const { generate } = await import("../generate/generate");
  const maze = generate({ code: source, mask: mask === undefined ? undefined : await readMask(mask) });
  const endsFrom = from || to ? "as given" : "the code's own";
  return { ...withEnds(maze, { from, to }), readAs: `code ${maze.code}`, endsFrom };
}

export function describeReading({ readAs, endsFrom, start, goal }: ParsedMaze): string {
  return `Read as ${readAs}; from ${start} to ${goal} (${endsFrom}).`;
}

/** A file of the same name wins over a code. */
function isCode(source: string): boolean {
  return looksLikeCode(source) && !existsSync(source);
}

export async function readMask(path: string): Promise<Grid> {
  const { parseMask } = await import("../formats/mask");
  return parseMask(await readBytes(path));
}

export async function readBytes(path: string): Promise<Buffer> {
  const isPiped = path === STANDARD_INPUT;
  const name = isPiped ? "Standard input" : `"${printable(path)}"`;
  if (isPiped && isTerminal(STDIN)) {
    throw new MazeError("Nothing is piped in. Name a file or a code, or try: maze generate | maze solve");
  }
  const bytes = await readUpTo(LIMITS.inputBytes, isPiped ? STDIN : path).catch((error) => {
    throw new MazeError(`${name} cannot be read: ${reasonOf(error)}. Check the name and try again.`);
  });
  if (!bytes) throw new MazeError(`${name} is too large. The limit is ${LIMITS.inputBytes / 2 ** 20} MiB.`);
  if (bytes.length === 0) throw new MazeError(`${name} is empty. "maze generate" makes a maze to try.`);
  return bytes;
}
