import { MazeError } from "../../core/errors";
import type { Census, Drawing } from "./drawing";
import { gcd } from "./gcd";
import { ACROSS, BOX, HATCHES, UPRIGHT } from "./strokes";

/** The columns, or the lines, that the posts of a line drawing stand in. */
export type Posts = readonly number[];

export interface Lattice {
  /**
   * `full` has lines for the cells between those for the posts. The other two have only a line
   * for each row of posts, and show an upright wall by the arms of a post or by the `|` below it.
   */
  readonly style: "full" | "compact" | "underscore";
  readonly columns: Posts;
  readonly rows: Posts;
  /** What is drawn for a post that has no arms. */
  readonly post: string;
}

/** Where the posts of a drawing stand, if they make cells. */
export function latticeOf(drawing: Drawing, census: Census, arms: Uint8Array): Lattice | undefined {
  const isBoxed = [...census.keys()].some((name) => /[─-╿▪]/.test(name));
  const repeated = /([^\s"|/=_-])(?: ?[-=]+ ?| +)\1/.exec(drawing.rows[0])?.[1];
  const post = repeated && !arms[repeated.charCodeAt(0)] ? repeated : isBoxed ? BOX[0] : "+";
  if (census.has("|") && (census.get("_") ?? 0) > (census.get("-") ?? 0)) {
    const [columns] = postsByStrokes(drawing, arms, "|");
    const rows = [...drawing.rows.keys()];
    return areApart(columns) && rows.length > 1 ? { style: "underscore", columns, rows, post } : undefined;
  }
  const mayShowAll = !isBoxed && ![...HATCHES].some((hatch) => census.has(hatch));
  const [columns, rows] = (mayShowAll && postsAsDrawn(drawing, post)) || postsByStrokes(drawing, arms, post);
  if (areApart(columns) && areApart(rows)) return { style: "full", columns, rows, post };
  // The tightest box drawings have a post in every column, and so hardly a space.
  const isTight = columns.length > 1 && (census.get(" ") ?? 0) * 8 < drawing.width * drawing.rows.length;
  const isCompact = isBoxed && rows[1] - rows[0] === 1 && (areApart(columns) || isTight);
  return isCompact ? { style: "compact", columns, rows, post } : undefined;
}

/** Whether there is room for a cell between each two. */
function areApart(posts: Posts): boolean {
  return posts.length > 1 && posts.every((at, index) => at - 1 !== posts[index - 1]);
}

/** Where every post is drawn they may stand at any spacing, and a route may be drawn with any strokes. */
function postsAsDrawn(drawing: Drawing, post: string): [Posts, Posts] | undefined {
  const { rows: lines } = drawing;
  const columns = lines[0].split("").flatMap((symbol, x) => (symbol === post ? [x] : []));
  const rows = lines.flatMap((line, y) => (line[columns[0]] === post ? [y] : []));
  const isGrid = [columns, rows].every((posts) => posts.length > 2 && areApart(posts));
  if (!isGrid || rows.at(-1) !== lines.length - 1) return undefined;
  if (!rows.every((y) => columns.every((x) => lines[y][x] === post))) return undefined;

  // Besides the walls, a route may run down the middle of a wide cell.
  const middles = columns
    .slice(1)
    .flatMap((x, left) => (x - columns[left] > 3 ? [(x + columns[left]) / 2] : []));
  const inLine = new Set([...columns, ...middles]);
  lines.forEach((line, y) => {
    for (let x = line.indexOf("|", columns[0]); x >= 0; x = line.indexOf("|", x + 1)) {
      if (inLine.has(x)) continue;
      throw new MazeError(
        `${drawing.placeOf(x, y)}: this wall is not in line with the posts.\n` +
          `Line it up, or give --wall '${post}-|' to read each character as a tile.`,
      );
    }
  });
  return [columns, rows];
}

const POSTED = 1;
const HATCHED = 2;

/** Otherwise the posts stand at the widest even spacing that takes in every corner and wall. */
function postsByStrokes(drawing: Drawing, arms: Uint8Array, post: string): [Posts, Posts] {
  const postCode = post.charCodeAt(0);
  const isHatch = drawing.alphabet.tableOf(HATCHES);
  const columns = new Uint8Array(drawing.width);
  const rows = new Uint8Array(drawing.rows.length);
  drawing.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const code = row.charCodeAt(x);
      const sides = arms[code];
      const isJoint = code === postCode || (sides !== 0 && sides !== ACROSS && sides !== UPRIGHT);
      columns[x] |= isJoint || sides === UPRIGHT ? POSTED : isHatch[code] * HATCHED;
      rows[y] |= isJoint || sides === ACROSS ? POSTED : isHatch[code] * HATCHED;
    }
  });
  return [splitWhereWallsEnd(drawing, arms, evenlySpaced(columns)), evenlySpaced(rows)];
}

/** A wall that stops between two posts shows that there is another post halfway. */
function splitWhereWallsEnd(drawing: Drawing, arms: Uint8Array, columns: Posts): Posts {
  const pitch = columns[1] - columns[0];
  if (!(pitch > 2 && pitch % 2 === 0)) return columns;
  const isWallThenGap = (row: string, wall: number, gap: number): boolean =>
    row[gap] === " " && (row[wall] === "_" || arms[row.charCodeAt(wall)] === ACROSS);
  const lefts = columns.slice(0, -1);
  const stopsShort = (row: string): boolean =>
    lefts.some((x) => isWallThenGap(row, x + 1, x + pitch - 1) || isWallThenGap(row, x + pitch - 1, x + 1));
  if (!drawing.rows.some(stopsShort)) return columns;
  return splitWhereWallsEnd(drawing, arms, [
    ...lefts.flatMap((x) => [x, x + pitch / 2]),
    ...columns.slice(-1),
  ]);
}

function evenlySpaced(drawn: Uint8Array): Posts {
  const first = drawn.findIndex(Boolean);
  const span = drawn.findLastIndex(Boolean) - first;
  let pitch = span;
  for (let at = 0; at < span; at++) if (drawn[first + at] & POSTED) pitch = gcd(pitch, at);
  return span === 0 ? [] : Array.from({ length: span / pitch + 1 }, (_, post) => first + post * pitch);
}
