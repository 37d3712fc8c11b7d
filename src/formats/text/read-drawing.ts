import type { ParseOptions } from "../parse";
import type { Reading } from "../types";
import { type Census, censusOf, type Drawing } from "./drawing";
import { withoutBoxRoute } from "./drawn-route";
import { type Lattice, latticeOf } from "./lattice";
import { SOLIDS } from "./legend";
import { wholeBlocks } from "./part-blocks";
import { readLines } from "./read-lines";
import { readTiles } from "./read-tiles";
import { armsTable } from "./strokes";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use
const hiddenTiles = (): typeof import("./hidden-tiles") => require("./hidden-tiles");

/** Picks the family of a drawing. `--wall` makes any drawing a grid of tiles. */
export function readDrawing(drawing: Drawing, options: ParseOptions): Reading {
  const census = censusOf(drawing);
  if (options.wall !== undefined) return readTiles(drawing, census, options);
  const blocks = wholeBlocks(drawing, census);
  if (blocks) {
    const reading = readTiles(blocks, censusOf(blocks), options);
    const grid = hiddenTiles().withHiddenTiles(reading, blocks);
    return { ...reading, grid, readAs: "half or quarter blocks" };
  }
  if (!isLineDrawing(drawing, census)) return readTiles(drawing, census, options);

  const arms = armsTable();
  const lattice = latticeOf(drawing, census, arms);
  // A route runs between the posts, so it makes them seem closer than they are.
  const bare = withoutBoxRoute(drawing, census, arms);
  const wider = bare && latticeOf(bare, censusOf(bare), arms);
  if (wider?.style === "full" && postsIn(wider) < postsIn(lattice))
    return readLines(bare!, censusOf(bare!), wider, arms);
  const solids = SOLIDS.filter((name) => census.has(name));
  const isFrameRoundTiles = lattice?.columns.length === 2 && lattice.rows.length === 2 && solids.length > 0;
  if (lattice && !isFrameRoundTiles) return readLines(drawing, census, lattice, arms);
  // With no cells between them, each character is a tile.
  const strokes = [...census.keys()].filter(
    (name) => (name.length === 1 && arms[name.charCodeAt(0)]) || "+_▪".includes(name),
  );
  return readTiles(drawing, census, options, [...strokes, ...solids]);
}

function postsIn(lattice?: Lattice): number {
  return lattice ? lattice.columns.length * lattice.rows.length : Infinity;
}

function isLineDrawing({ rows, separated }: Drawing, census: Census): boolean {
  // A mark may stand alone above a gap.
  const top = (rows[0].trim().length === 1 && rows[1]) || rows[0];
  if (separated || SOLIDS.some((solid) => top.includes(solid)) || census.has("█")) return false;
  const hasStrokes = [...census.keys()].some((name) => /[|─-╿▪]/.test(name));
  return (hasStrokes && /[-_+/─-╿▪░]/.test(top)) || /^(\+[-/ ]|\/\/\/|o-+o)/.test(top);
}
