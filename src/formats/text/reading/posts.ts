// Finds where the posts of a line drawing stand.
import { countSides, DX, DY, hasSide, opposite, SIDES } from "../../../core/directions";
import { option } from "../../../core/errors";
import { ACROSS, armsAt, UPRIGHT } from "../strokes";
import { commonest, type Drawing, refuse, tableOf } from "./drawing";
import { sharedSpacing, spacingAlong } from "./spacing";

export interface LineDrawing extends Drawing {
  readonly rows: string[];
  readonly style: "dashes" | "boxes" | "underscores";
  /** The character for a post that has no arms. */
  readonly post: string;
  /** The character that fills solid parts, if there are any. */
  readonly hatch?: string;
}

/** The columns and lines that have posts. They are side by side where a drawing has no room for cells. */
export interface Lattice {
  readonly columns: number[];
  readonly rows: number[];
}

export function findPosts(drawing: LineDrawing): Lattice {
  const { rows, width, hatch } = drawing;
  // Hatching hides posts, but only our own formats have it.
  if (hatch) return { columns: evenly(0, width - 1, 4), rows: evenly(0, rows.length - 1, 2) };
  return (drawing.style === "dashes" && postsAsDrawn(drawing)) || postsAtCorners(drawing);
}

export const IF_TILES = `If each character is a tile, name the walls with ${option("wall")}`;

export function outOfLine({ placeOf }: Drawing, x: number, y: number): never {
  return refuse(
    placeOf(x, y),
    "this is not in line with the posts of the drawing",
    `Line it up. ${IF_TILES}`,
  );
}

function evenly(first: number, last: number, spacing: number): number[] {
  return Array.from({ length: (last - first) / (spacing || 1) + 1 }, (_, post) => first + post * spacing);
}

/** Where every post is drawn, they may stand at any spacing, and a route may be drawn with any strokes. */
function postsAsDrawn({ rows: lines, post }: LineDrawing): Lattice | undefined {
  const postsIn = (line = ""): number[] => [...line].flatMap((symbol, x) => (symbol === post ? x : []));
  const left = lines.find((line) => line.includes(post))?.indexOf(post) ?? 0;
  const rows = [...lines.keys()].filter((y) => lines[y][left] === post);
  const [top, bottom] = [lines[rows[0]], lines[rows.at(-1)!]];
  const columns = postsIn(top).filter((x) => bottom[x] === post);
  const strays = postsIn(top).length + postsIn(bottom).length - columns.length * 2;
  const isEveryPost = strays <= 1 && rows.every((y) => columns.every((x) => lines[y][x] === post));
  const areApart = (places: number[]): boolean =>
    places.length > 1 && places.every((at, n) => at - 1 !== places[n - 1]);
  const makesCells = areApart(columns) && areApart(rows) && (columns.length > 2 || top.length <= 5);
  return isEveryPost && makesCells ? { columns, rows } : undefined;
}

/** Otherwise the posts stand at the widest even spacing that takes in every corner and every end of a wall. */
function postsAtCorners(drawing: LineDrawing): Lattice {
  const { rows: lines, style, post, census } = drawing;
  // A post stands in the column of any stroke but a level one, and in the line of any but an upright.
  const [showsColumn, showsRow] = [ACROSS, UPRIGHT].map((passing) =>
    tableOf(census, (symbol) => Number(symbol === post || ![0, passing].includes(armsAt(symbol, 0)))),
  );
  const sides = lines
    .flatMap((line) => [find(line, showsColumn), find(line, showsColumn, -1)])
    .filter((x) => x >= 0);
  const origin = commonest(sides);
  const [left, right] = [Math.min, Math.max].map((pick) => sides.reduce((a, b) => pick(a, b), origin));
  const across = sharedSpacing(
    lines,
    (line) => spacingAlong(line, origin, showsColumn),
    Math.max(1, lines.length / 5),
  );
  const starts = lines.map((line) => (style === "underscores" ? 0 : find(line, showsRow)));
  const [top, bottom] = [starts.findIndex((x) => x >= 0), starts.findLastIndex((x) => x >= 0)];
  const down = sharedSpacing(starts, (x, y) => (x >= 0 ? y - top : 0));
  const lattice = {
    columns: splitWhereWallsEnd(lines, left, right, across.spacing),
    rows: evenly(top, bottom, down.spacing),
  };
  const halved =
    style === "boxes" && down.spacing === 1 && across.spacing > 1 && postsBesideRoute(lines, lattice);
  if (halved) return halved;

  // A typo shifts a line by one column, or puts a loose stroke in the middle of a cell.
  const isLoose = (y: number): boolean => style !== "underscores" && !joinsUp(lines, y);
  const [shifted, another] = across.oddLines;
  const isInCell = across.spacing === 2 && shifted >= 0 && another === undefined && isLoose(shifted);
  if (isInCell || (across.spacing === 1 && shifted >= 0)) {
    const isOdd = (symbol: string, x: number): boolean =>
      showsColumn[symbol.charCodeAt(0)] > 0 && (x - origin) % across.wider !== 0;
    outOfLine(drawing, [...lines[shifted]].findIndex(isOdd), shifted);
  }
  const stray = down.spacing === 1 && across.spacing > 1 ? down.oddLines.find(isLoose) : undefined;
  return stray === undefined ? lattice : outOfLine(drawing, starts[stray], stray);
}

/** Returns the first column, or with a `step` of -1 the last, whose character is in the table. Returns -1 if none is. */
function find(line: string, table: Uint16Array, step = 1): number {
  for (let x = step > 0 ? 0 : line.length - 1; x >= 0 && x < line.length; x += step)
    if (table[line.charCodeAt(x)]) return x;
  return -1;
}

/** Whether every arm of the box characters in a line meets another, which a typo hardly ever leaves so. */
export function joinsUp(lines: readonly string[], y: number): boolean {
  const has = (x: number, y: number, side: number): boolean => hasSide(armsAt(lines[y] ?? "", x), side);
  const meets = (x: number): boolean =>
    SIDES.every((side) => has(x, y, side) === has(x + DX[side], y + DY[side], opposite(side)));
  return /^[ SEG─-╿]+$/.test(lines[y]) && [...lines[y]].every((_, x) => meets(x));
}

/** A wall that stops between two corners shows that there is a post there. One such line is more likely a typo. */
function splitWhereWallsEnd(lines: string[], left: number, right: number, widest: number): number[] {
  const stopsIn = (line: string, spacing: number): boolean => {
    for (let post = left; post < right; post += spacing) {
      for (let x = post + 2; x < post + spacing; x++)
        if ((armsAt(line, x) === ACROSS) !== (armsAt(line, x - 1) === ACROSS)) return true;
    }
    return false;
  };
  // A sample is enough, since any other wall that stops is refused later.
  const sample = lines.slice(0, 40);
  const typos = widest === right - left && !lines.some((line) => /[SE&]/.test(line)) ? 0 : 1;
  const fits = (spacing: number): boolean =>
    widest % spacing === 0 && sample.filter((line) => stopsIn(line, spacing)).length <= typos;
  return evenly(left, right, widest > 3 ? ([widest, 4, 2, 3].find(fits) ?? widest) : widest);
}

/** A route in box characters runs between the posts and looks like more of them, but it never forks or stops. */
function postsBesideRoute(lines: string[], { columns, rows }: Lattice): Lattice | undefined {
  const forksOrStops = (x: number, y: number): boolean => ![0, 2].includes(countSides(armsAt(lines[y], x)));
  const isRoute = rows.every((y, row) =>
    columns.every((x, column) => (row | column) % 2 === 0 || !forksOrStops(x, y)),
  );
  if (!isRoute || [columns, rows].some(({ length }) => length < 5 || length % 2 === 0)) return undefined;
  return { columns: columns.filter((_, at) => at % 2 === 0), rows: rows.filter((_, at) => at % 2 === 0) };
}
