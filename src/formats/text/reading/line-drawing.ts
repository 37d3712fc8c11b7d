import { DOWN, LEFT, RIGHT, UP } from "../../../core/directions";
import { option } from "../../../core/errors";
import { quoted } from "../decode";
import { ACROSS, armsAt, HATCHES, UPRIGHT } from "../strokes";
import { type Drawing, drawingOf, isNumber, refuse, type Row, rowOfCodes, rowOfSymbols } from "./drawing";
import { isUsualMark } from "./marks";
import { findPosts, type Lattice, outOfLine } from "./posts";
import { SOLIDS } from "./walls";

const [SPACE, BLOCK] = [0x20, 0x2588];

/** Returns the code of what a tile shows: a block, a space, or the stroke of a route. */
type TileCodes = (x: number, y: number) => number;

/** Turns each post, wall and cell of a line drawing into one tile. Returns nothing for other drawings. */
export function linesToTiles(drawing: Drawing, weighted = false): Drawing | undefined {
  if (!isLineDrawing(drawing)) return undefined;
  const lines = drawing.rows.map((row) =>
    typeof row === "string" ? row : row.map((symbol) => symbol[0]).join(""),
  );
  const lattice = findPosts(drawing, lines);
  const isFrame =
    lattice?.columns.length === 2 && lattice.rows.length === 2 && (drawing.width > 5 || lines.length > 3);
  if (!lattice || isFrame) return strokesAsTiles(drawing, lines);

  const { style, columns, rows, post } = lattice;
  const [xs, ys] = [columns, rows].map(middlesOf);
  const codeAt = { full, compact, underscore }[style](lines, xs, ys, drawing);
  const isWall = (x: number, y: number): boolean => !(x in xs && y in ys) || codeAt(x, y) === BLOCK;
  // A post that is not drawn is still there where a wall ends, and along the outside.
  const hasPost = (x: number, y: number): boolean =>
    lines[ys[y]][xs[x]] === post ||
    isWall(x, y) ||
    isWall(x - 1, y) ||
    isWall(x + 1, y) ||
    isWall(x, y - 1) ||
    isWall(x, y + 1);
  const walls = ys.map((_, y) =>
    rowOfCodes(xs.length, (x) => ((x | y) % 2 === 1 ? codeAt(x, y) : hasPost(x, y) ? BLOCK : SPACE)),
  );
  const posted = post === "+" || drawing.census.has("|") ? `${post}--${post} lines` : "box lines";
  return drawingOf(withSymbols(walls, drawing, lines, lattice, weighted), {
    format: { full: posted, compact: "compact box lines", underscore: "_ and | lines" }[style],
    walls: ["█"],
    placeOf: (x, y) => drawing.placeOf(xs[x], style === "underscore" ? (y + 1) >> 1 : ys[y]),
  });
}

function isLineDrawing({ rows, census, separated }: Drawing): boolean {
  // A mark may stand alone above a gap, and a typo may fall anywhere in the top line.
  const edges = [rows[0], rows[1] ?? "", rows.at(-1)!].map((row) => [...row.slice(0, 200)].join(""));
  const top = edges[0].trim().length === 1 ? edges[1] : edges[0];
  if (separated || [top, edges[2]].every((edge) => SOLIDS.some((solid) => edge.includes(solid))))
    return false;
  const hasUprights = [...census.keys()].some((symbol) => /[|─-╿▪]/.test(symbol));
  return hasUprights
    ? /[-_+/─-╿▪░]/.test(top) && !/^[#█]{2}/.test(top)
    : /^(\+[-/ ]|\/\/\/|o-+o)/.test(top) && (census.has(" ") || census.has("/"));
}

/** Lines that make no cells are a tile a character, unless they look like cells that have slipped out of line. */
function strokesAsTiles(drawing: Drawing, lines: string[]): Drawing {
  const inner = lines.slice(1, -1);
  const keepsLinesApart =
    inner.some((line) => /[+-]/.test(line)) && !inner.some((line) => /\|/.test(line) && /[+-]/.test(line));
  if (keepsLinesApart && lines[0].includes("+") && inner.some((line) => line.includes("|"))) {
    const isAstray = (line: string, x: number): boolean =>
      /[+|]/.test(line[x]) !== (lines[0][x] === "+") && /[+|]/.test(line[x]);
    const y = Math.max(
      lines.findIndex((line) => [...line].some((_, x) => isAstray(line, x))),
      0,
    );
    outOfLine(
      drawing,
      [...lines[y]].findIndex((_, x) => isAstray(lines[y], x)),
      y,
    );
  }
  const isStroke = (symbol: string): boolean =>
    armsAt(symbol, 0) !== 0 || [..."+_▪", ...SOLIDS].includes(symbol);
  return { ...drawing, walls: [...drawing.census.keys()].filter(isStroke) };
}

/** Returns the column or line at the middle of each tile. */
function middlesOf(posts: readonly number[]): number[] {
  return Array.from(
    { length: posts.length * 2 - 1 },
    (_, tile) => (posts[tile >> 1] + posts[(tile + 1) >> 1]) >> 1,
  );
}

/** Each tile shows in the character at its middle. */
function full(lines: string[], xs: number[], ys: number[], drawing: Drawing): TileCodes {
  return (x, y) => {
    const line = lines[ys[y]];
    const arms = armsAt(line, xs[x]);
    if (
      x % 2 === 1 &&
      y % 2 === 0 &&
      (armsAt(line, xs[x - 1] + 1) === ACROSS) !== (armsAt(line, xs[x + 1] - 1) === ACROSS)
    ) {
      refuse(drawing.placeOf(xs[x], ys[y]), "this wall is only partly drawn", "Draw all of it, or none");
    }
    if (arms === 0) return line[xs[x]] === HATCHES[0] || line[xs[x]] === HATCHES[1] ? BLOCK : SPACE;
    const wallArms = (y % 2 === 0 ? ACROSS : 0) | (x % 2 === 0 ? UPRIGHT : 0);
    return arms & wallArms ? BLOCK : line.charCodeAt(xs[x]);
  };
}

/** Each wall shows in the arms of the posts at its ends, or in a stroke between them. */
function compact(lines: string[], xs: number[], ys: number[]): TileCodes {
  const has = (x: number, y: number, direction: number): number =>
    armsAt(lines[ys[y]], xs[x]) & (1 << direction);
  const isWall = (x: number, y: number): number => {
    if (y % 2 === 1) return x % 2 === 0 ? has(x, y - 1, DOWN) | has(x, y + 1, UP) : 0;
    if (x % 2 === 0) return armsAt(lines[ys[y]], xs[x]);
    return xs[2] - xs[0] > 1
      ? has(x, y, LEFT) | has(x, y, RIGHT)
      : has(x - 1, y, RIGHT) | has(x + 1, y, LEFT);
  };
  return (x, y) => (isWall(x, y) ? BLOCK : SPACE);
}

/** Each line has a row of cells, with the walls beside and beneath them. */
function underscore(lines: string[], xs: number[], ys: number[], drawing: Drawing): TileCodes {
  return (x, y) => {
    const line = lines[(y + 1) >> 1];
    if (x % 2 === 0 && line[xs[x]] === "_" && !`${line[xs[x] - 1] ?? ""}${line[xs[x] + 1] ?? ""}`.trim())
      outOfLine(drawing, xs[x], (y + 1) >> 1);
    if (x % 2 === 0) return y % 2 === 0 || line[xs[x]] === "|" ? BLOCK : SPACE;
    if (y % 2 === 1) return SPACE;
    const cell = line.slice(xs[x - 1] + 1, xs[x + 1]);
    if (cell.includes("_")) return BLOCK;
    if (cell.includes(" ") || cell === "" || y === 0) return SPACE;
    if (y === ys.length - 1) return BLOCK;
    const advice = `Draw the wall or the space there, and give the ends with ${option("from")} and ${option("to")}`;
    return refuse(drawing.placeOf(xs[x], y >> 1), `${quoted(cell)} may hide a wall beneath it`, advice);
  };
}

/** Puts the marks, routes and other symbols of a drawing on the tiles where they stand, or nearest to them. */
function withSymbols(
  walls: string[],
  drawing: Drawing,
  lines: string[],
  lattice: Lattice,
  weighted: boolean,
): Row[] {
  const { style, columns, rows, post } = lattice;
  const [across, down] = [tilesAlong(columns, drawing.width), tilesAlong(rows, lines.length)];
  // Cells may be numbered, as by their distance from the start, and such numbers go on into the small letters.
  const isNumbered = !weighted && [..."123"].every((digit) => drawing.census.has(digit));
  const changed = new Map<number, string[]>();
  lines.forEach((line, at) => {
    const y = style === "underscore" ? Math.max(at * 2 - 1, 0) : down[at];
    for (const match of line.matchAll(
      /\d+(\.\d+)?|([A-Za-np-uy])(?!\2)[A-Za-np-uy][A-Za-z]*|[^ |+_=/░▪¦–—─-╿-]/g,
    )) {
      const symbol = match[0].length > 1 ? match[0] : drawing.rows[at][match.index];
      const x = across[match.index + (match[0].length >> 1)];
      const isMark = symbol.length <= 2 && isUsualMark(symbol);
      const isOnEdge = x === 0 || y === 0 || x === walls[0].length - 1 || y === walls.length - 1;
      const isLabel =
        (isNumbered && /^[\da-z]+$/.test(symbol)) ||
        (isOnEdge && /^([<>^v:]|\w\w+)$/.test(symbol) && !isNumber(symbol));
      const isPost =
        symbol === post ||
        (x % 2 === 0 && (style === "underscore" ? /[.,]/.test(symbol) : y % 2 === 0 && !isMark));
      if (isLabel || isPost) continue;
      if (walls[y][x] === "█" && isMark)
        refuse(drawing.placeOf(match.index, at), `the mark ${quoted(symbol)} is in a wall`, "Move it");
      if (walls[y][x] === "█") continue;
      const row = changed.get(y) ?? changed.set(y, [...walls[y]]).get(y)!;
      if (!/^[A-Z\d]/.test(row[x]) || isMark) row[x] = symbol;
    }
  });
  return walls.map((row, y) => (changed.has(y) ? rowOfSymbols(changed.get(y)!) : row));
}

/** Returns, for each of `count` columns or lines, the tile that it falls in or is nearest to. */
function tilesAlong(posts: readonly number[], count: number): Int32Array {
  const tiles = new Int32Array(count).fill(posts.length * 2 - 2, posts.at(-1));
  for (let post = 0; post < posts.length - 1; post++) {
    tiles[posts[post]] = post * 2;
    tiles.fill(post * 2 + 1, posts[post] + 1, posts[post + 1]);
  }
  return tiles;
}
