import { MazeError } from "../../core/errors";
import { isFloor, type Point } from "../../core/grid";
import type { Ends } from "../../core/maze";
import type { ParseOptions } from "../parse";
import type { Reading } from "../types";
import { checkUprights, latticeOf } from "./lattice";
import { type Census, SOLIDS } from "./legend";
import { wholeBlocks } from "./part-blocks";
import { readLines } from "./read-lines";
import { readTiles } from "./read-tiles";
import { armsTable } from "./strokes";
import { censusOf, type Drawing } from "./symbols";

/** Picks the family of a drawing. `--wall` makes any drawing a grid of tiles. */
export function readDrawing(drawing: Drawing, options: ParseOptions): Reading {
  const census = censusOf(drawing);
  if (options.wall !== undefined) return readTiles(drawing, census, options);
  const blocks = wholeBlocks(drawing, census);
  if (blocks) return { ...readTiles(blocks, censusOf(blocks), options), readAs: "half blocks" };
  if (!isLineDrawing(drawing, census)) return readTiles(drawing, census, options);

  const arms = armsTable();
  const underscored = census.has("|") && (census.get("_") ?? 0) > (census.get("-") ?? 0);
  const lattice = latticeOf(drawing, arms, underscored);
  const solids = SOLIDS.filter((name) => census.has(name));
  const isFrame = lattice?.columns.cells === 1 && lattice.rows.cells === 1 && solids.length > 0;
  if (lattice && lattice.rows.cells > 0 && !isFrame) return readLines(drawing, census, lattice, arms);
  checkUprights(drawing);
  const strokes = [...census.keys()].filter((name) => arms[name.charCodeAt(0)] || "+▪".includes(name));
  return readTiles(drawing, census, { ...options, wall: [...strokes, ...solids].join("") });
}

function isLineDrawing({ rows: [top] }: Drawing, census: Census): boolean {
  if (SOLIDS.some((solid) => top.includes(solid)) || census.has("█")) return false;
  const hasUprights = [...census.keys()].some((name) => /[|─-╿▪]/.test(name));
  return (hasUprights && /[-_+/─-╿▪░]/.test(top)) || /^(\+[- ]|\/\/\/|o-+o)/.test(top);
}

/** Reads with the ends that a file states as numbers. Its own marks come before them. */
export function withStatedEnds(
  stated: Ends,
  options: ParseOptions,
  read: (clues: ParseOptions) => Reading,
): Reading {
  const reading = read({ ...options, from: options.from ?? stated.from, to: options.to ?? stated.to });
  const needed = [
    reading.starts.length === 0 && !options.from ? stated.from : undefined,
    reading.goals.length === 0 && !options.to ? stated.to : undefined,
  ];
  // Some files put the row first, which shows when the ends fit no other way.
  const swapped = needed.map((end): Point | undefined => end && [end[1], end[0]]);
  const fitting = [needed, swapped].find((ends) =>
    ends.every((end) => !end || isFloor(reading.grid, ...end)),
  );
  if (!fitting) {
    const ends = needed.filter(Boolean).join(" and ");
    throw new MazeError(
      `The file gives its ends as ${ends}, not all on the floor. Give --from and --to instead.`,
    );
  }
  const [start, goal] = fitting;
  return { ...reading, starts: start ? [start] : reading.starts, goals: goal ? [goal] : reading.goals };
}
