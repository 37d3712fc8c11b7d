// Reads the tiles of a line drawing whose posts are known. Even tiles lie on the posts, and odd ones between them.
import { quoted } from "../decode";
import { ACROSS, armsOf, UPRIGHT } from "../strokes";
import { type Drawing, drawingOf, refuse } from "./drawing";
import { isUsualMark } from "./marks";
import { join } from "./pairs";
import { IF_TILES, type Lattice, type LineDrawing, outOfLine } from "./posts";
import { rowOfCodes } from "./rows";

const [SPACE, BLOCK, COLON] = [..." █:"].map((character) => character.charCodeAt(0));

/** The tiles along one side of a drawing. */
interface Axis {
  /** The first and the last column or line of each tile. */
  readonly first: Int32Array;
  readonly last: Int32Array;
  /** The tile that each column or line falls in, or is nearest to. */
  readonly tileAt: Int32Array;
}

function axisOf(posts: number[], length: number): Axis {
  const tiles = new Int32Array(posts.length * 2 - 1);
  const first = tiles.map((_, tile) => posts[tile >> 1] + (tile % 2));
  const last = tiles.map((_, tile) => posts[(tile + 1) >> 1] - (tile % 2));
  const tileAt = new Int32Array(length);
  first.forEach((start, tile) => tileAt.fill(tile, start, first[tile + 1]));
  return { first, last, tileAt };
}

/** Each character is either part of a whole wall, or a symbol on the tile where it stands. */
export function tilesBetween(drawing: LineDrawing, { columns, rows }: Lattice): Drawing {
  const [across, down] = [axisOf(columns, drawing.width), axisOf(rows, drawing.rows.length)];
  const placeOf = (x: number, y: number): string => drawing.placeOf(across.first[x], down.first[y]);
  const tiles = Array.from(down.first, () => new Uint16Array(across.first.length).fill(SPACE));
  const strokes = new Int32Array(across.first.length);
  const putWall = (x: number, y: number): void => {
    const symbol = tiles[y][x] !== SPACE && String.fromCharCode(tiles[y][x]);
    if (symbol && isUsualMark(symbol))
      refuse(placeOf(x, y), `the mark ${quoted(symbol)} is in a wall`, "Move it into a cell or a gap");
    tiles[y][x] = BLOCK;
  };

  drawing.rows.forEach((line, at) => {
    const y = down.tileAt[at];
    gatherLine(drawing, at, across, y % 2 === 0, tiles[y], strokes);
    if (down.tileAt[at + 1] === y) return;
    for (let x = 0; x < strokes.length; x++) {
      if (strokes[x] === 0) continue;
      const area = (across.last[x] - across.first[x] + 1) * (down.last[y] - down.first[y] + 1);
      const isWhole =
        strokes[x] === area || /^ [-=]+ $/.test(line.slice(across.first[x], across.last[x] + 1));
      if (!isWhole) refuse(placeOf(x, y), "this wall is only partly drawn", `Correct it. ${IF_TILES}`);
      putWall(x, y);
    }
    strokes.fill(0);
  });
  for (let y = 0; y < tiles.length; y += 2) {
    for (let x = 0; x < strokes.length; x += 2)
      if (tiles[y][x] !== BLOCK && isPost(tiles, x, y)) putWall(x, y);
  }
  return drawingOf(tiles.map(rowOfCodes).map(withoutPointers), placeOf, {
    format: drawing.format,
    walls: ["█"],
  });
}

/** Counts the `strokes` of wall that line `at` has in each tile of its `row`, and puts its other symbols there. */
function gatherLine(
  drawing: LineDrawing,
  at: number,
  across: Axis,
  hasPosts: boolean,
  row: Uint16Array,
  strokes: Int32Array,
): void {
  const [line, { first, last, tileAt }] = [drawing.rows[at], across];
  const post = hasPosts ? drawing.post.charCodeAt(0) : -1;
  const hatch = drawing.hatch?.charCodeAt(0) ?? -1;
  const [armsOnPosts, armsBetween] = hasPosts ? [ACROSS | UPRIGHT, ACROSS] : [UPRIGHT, 0];
  for (let column = 0; column < line.length; column++) {
    const code = line.charCodeAt(column);
    if (code === SPACE) continue;
    const x = tileAt[column];
    const arms = armsOf(code);
    const isOnPost = x % 2 === 0;
    if (isOnPost ? code === post || arms & armsOnPosts : arms & armsBetween) {
      if (isOnPost && column !== first[x]) outOfLine(drawing, column, at);
      strokes[x]++;
    } else if (code === hatch) strokes[x]++;
    // A route may run down the middle of a wide cell, but an upright beside a post has slipped.
    else if (arms & UPRIGHT && (column === first[x] || column === last[x])) outOfLine(drawing, column, at);
    else row[x] = row[x] === SPACE ? code : join(String.fromCharCode(row[x]), line[column]).charCodeAt(0);
    if (row[x] === 0) refuse(drawing.placeOf(column, at), "this is a second symbol in one cell", "Keep one");
  }
}

/** However a post is drawn, or if it is not, it is there where a wall ends and along the outside. */
function isPost(tiles: Uint16Array[], x: number, y: number): boolean {
  const [above, row, below] = [tiles[y - 1], tiles[y], tiles[y + 1]];
  if (!above || !below || x === 0 || x === row.length - 1 || row[x] === COLON) return true;
  return row[x - 1] === BLOCK || row[x + 1] === BLOCK || above[x] === BLOCK || below[x] === BLOCK;
}

/** An arrow in a gap of the outer wall only points the way in or out. */
function withoutPointers(row: string, y: number, rows: string[]): string {
  const blanked = (part: string): string => part.replace(/[<>^v]/g, " ");
  return y === 0 || y === rows.length - 1
    ? blanked(row)
    : blanked(row[0]) + row.slice(1, -1) + blanked(row.at(-1)!);
}
