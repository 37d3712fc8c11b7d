import { MazeError } from "../../core/errors";
import type { Census, Drawing } from "./drawing";
import { gcd } from "./gcd";
import { ACROSS, BOX, HATCHES, UPRIGHT } from "./strokes";

/** Where the posts of a line drawing stand along one axis. */
export interface Spacing {
  readonly first: number;
  readonly pitch: number;
  readonly cells: number;
}

export interface Lattice {
  /**
   * `full` has lines for the cells between those for the posts. The other two have only a line
   * for each row of posts, and show an upright wall by the arms of a post or by the `|` below it.
   */
  readonly style: "full" | "compact" | "underscore";
  readonly columns: Spacing;
  readonly rows: Spacing;
  /** What is drawn for a post that has no arms. */
  readonly post: string;
}

const POSTED = 1;
const HATCHED = 2;

/** The even spacing of a drawing's posts, if it has one. */
export function latticeOf(drawing: Drawing, census: Census, arms: Uint8Array): Lattice | undefined {
  const isBoxed = [...census.keys()].some((name) => /[─-╿▪]/.test(name));
  const repeated = /([^\s|/=_-])(?: ?[-=]+ ?| +)\1/.exec(drawing.rows[0])?.[1];
  const post = repeated && !arms[repeated.charCodeAt(0)] ? repeated : isBoxed ? BOX[0] : "+";
  if (census.has("|") && (census.get("_") ?? 0) > (census.get("-") ?? 0)) {
    const [columns] = spacingOfStrokes(drawing, arms, "|");
    const rows = { first: 0, pitch: 1, cells: drawing.rows.length - 1 };
    return columns.pitch > 1 && rows.cells > 0 ? { style: "underscore", columns, rows, post } : undefined;
  }
  const hasEveryPost = !isBoxed && ![...HATCHES].some((hatch) => census.has(hatch));
  const [columns, rows] =
    (hasEveryPost && spacingOfPosts(drawing, post)) || spacingOfStrokes(drawing, arms, post);
  // The tightest box drawings have a post in every column, and so hardly a space.
  const isTight =
    isBoxed && rows.pitch === 1 && (census.get(" ") ?? 0) * 8 < drawing.width * drawing.rows.length;
  if (columns.pitch < (isTight ? 1 : 2) || rows.pitch < (isBoxed ? 1 : 2)) return undefined;
  return { style: rows.pitch > 1 ? "full" : "compact", columns, rows, post };
}

/** Where every post is drawn, they alone give the spacing, whatever a route between them is drawn with. */
function spacingOfPosts(drawing: Drawing, post: string): [Spacing, Spacing] | undefined {
  const [top] = drawing.rows;
  const columns = spacingOf(Uint8Array.from(top.split(""), (symbol) => +(symbol === post)));
  const rows = spacingOf(Uint8Array.from(drawing.rows, (row) => +(row[columns.first] === post)));
  if (!(columns.cells > 1 && rows.cells > 1 && columns.pitch > 1 && rows.pitch > 1)) return undefined;
  if (rows.cells * rows.pitch !== drawing.rows.length - 1) return undefined;
  const last = columns.first + columns.cells * columns.pitch;
  for (let y = 0; y < drawing.rows.length; y += rows.pitch) {
    for (let x = columns.first; x <= last; x += columns.pitch)
      if (drawing.rows[y][x] !== post) return undefined;
  }
  drawing.rows.forEach((row, y) => {
    for (let x = row.indexOf("|", columns.first); x >= 0; x = row.indexOf("|", x + 1)) {
      // A route may run down the middle of a cell.
      const offset = (x - columns.first) % columns.pitch;
      if (x <= last && (offset === 0 || (columns.pitch > 3 && offset * 2 === columns.pitch))) continue;
      throw new MazeError(
        `${drawing.placeOf(x, y)}: this wall is not in line with the posts.\n` +
          `Line it up, or give --wall '${post}-|' to read each character as a tile.`,
      );
    }
  });
  return [columns, rows];
}

function spacingOfStrokes(drawing: Drawing, arms: Uint8Array, post: string): [Spacing, Spacing] {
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
  return [spacingOf(columns), spacingOf(rows)];
}

function spacingOf(drawn: Uint8Array): Spacing {
  const first = drawn.findIndex(Boolean);
  const last = drawn.findLastIndex(Boolean);
  let pitch = last - first;
  for (let at = first; at < last; at++) if (drawn[at] & POSTED) pitch = gcd(pitch, at - first);
  return { first, pitch, cells: (last - first) / pitch };
}
