import { countSides, DX, DY, opposite, SIDES } from "../../../core/directions";
import { gcd } from "../gcd";
import { ACROSS, armsAt, armsOf, BOX, HATCHES, UPRIGHT } from "../strokes";
import { SPACE } from "./blocks";
import { commonest, type Drawing, placeOfSymbol, refuse } from "./drawing";
import { sharedSpacing, spacingOfColumns } from "./spacing";

/** Where the posts of a line drawing stand. */
export interface Lattice {
  /** `full` has a line for each row of cells between the lines of posts. The others have only the latter. */
  readonly style: "full" | "compact" | "underscore";
  readonly lines: readonly string[];
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** The character for a post that has no arms. */
  readonly post: string;
}

/** Finds the posts, if they make cells. Refuses a drawing in which they would, but for one line. */
export function findPosts(drawing: Drawing, lines: readonly string[]): Lattice | undefined {
  const { census, width } = drawing;
  if (census.has("|") && (census.get("_") ?? 0) > (census.get("-") ?? 0))
    return postsOfUnderscores(drawing, lines);
  const isBoxed = !/--|\+.*\+/.test(lines[0]) && [...census.keys()].some((symbol) => /[─-╿▪]/.test(symbol));
  const repeated = /([^\s"|/=_-])(?: ?[-=]+ ?| +)\1/.exec(`${lines[0]}\n${lines.at(-1)}`)?.[1];
  const post = repeated && !armsAt(repeated, 0) ? repeated : isBoxed ? BOX[0] : "+";
  const asDrawn = !isBoxed && !isHatched(drawing) && postsAsDrawn(drawing, lines, post);
  if (asDrawn) return asDrawn;

  const columns = columnsOfPosts(drawing, lines, post);
  const starts = lines.map((line) => findAlong(line, columns[0], columns.at(-1)!, post, UPRIGHT));
  const hasPosts = starts.map(
    (x, y) => x >= 0 || (isHatched(drawing) && (y === 0 || y === lines.length - 1)),
  );
  const [top, bottom] = [hasPosts.indexOf(true), hasPosts.lastIndexOf(true)];
  if (columns.length < 2 || bottom <= top) return undefined;
  const { ofAll, ofOthers, oddLine } = sharedSpacing(hasPosts.map((has, y) => (has ? y - top : 0)));
  const lattice: Lattice = { style: "full", lines, columns, rows: evenly(top, bottom, ofAll), post };
  if (ofAll > 1) return areApart(columns) ? lattice : undefined;
  const besideRoute = isBoxed && areApart(columns) && postsBesideRoute(lattice);
  if (besideRoute) return besideRoute;
  // A short drawing shows its style only by having several cells that a compact one would not have.
  const isClear = lines.length > 4 || (columns.length > 2 && (!isBoxed || columns[1] - columns[0] > 2));
  if (ofOthers > 1 && isClear && areApart(columns) && !joinsUp(lines, oddLine))
    outOfLine(drawing, starts[oddLine], oddLine);
  // The tightest box drawings have a post in every column, and so hardly a space.
  const isTight = (census.get(" ") ?? 0) * 8 < width * lines.length;
  // Two lines have no third to show which of them is out of step, so they must meet.
  if (isBoxed && lines.length === 2 && !lines.every((_, y) => joinsUp(lines, y)))
    refuse(drawing.placeOf(0, 1), "the strokes of this line and the one above do not meet", "Line them up");
  return isBoxed && (areApart(columns) || isTight) ? { ...lattice, style: "compact" } : undefined;
}

function postsOfUnderscores(drawing: Drawing, lines: readonly string[]): Lattice | undefined {
  const byBars = columnsOfPosts(drawing, lines, "|");
  const columns =
    (byBars.length > 3 && areApart(byBars) ? byBars : columnsByFloors(drawing, lines)) ?? byBars;
  const isOneWideCell = lines.length === 2 && columns.length === 2 && drawing.width > 5;
  const overhangs = (line: string): boolean =>
    line.slice(0, columns[0]).includes("_") || line.includes("_", columns.at(-1)! + 1);
  const makesCells = areApart(columns) && !isOneWideCell && !overhangs(lines.at(-1)!);
  if (makesCells) return { style: "underscore", lines, columns, rows: [...lines.keys()], post: "|" };
  // Where bars stand side by side, they are tiles.
  if (lines.filter((line) => line.includes("||")).length > 1) return undefined;
  return refuse(placeOfSymbol(drawing, "|"), "the | and _ of this drawing make no cells", "Line them up");
}

export function outOfLine({ placeOf }: Drawing, x: number, y: number): never {
  return refuse(placeOf(x, y), "this is not in line with the posts of the drawing", "Line it up");
}

/** Whether every arm of the box characters in a line meets another, which a typo hardly ever leaves so. */
function joinsUp(lines: readonly string[], y: number): boolean {
  const has = (x: number, y: number, side: number): boolean => (armsAt(lines[y] ?? "", x) & (1 << side)) > 0;
  const meets = (x: number): boolean =>
    SIDES.every((side) => has(x, y, side) === has(x + DX[side], y + DY[side], opposite(side)));
  return /^[ SEG─-╿]+$/.test(lines[y]) && [...lines[y]].every((_, x) => meets(x));
}

/** Hatching hides the posts, but always fills a drawing out to its edges. */
function isHatched({ census }: Drawing): boolean {
  return [...HATCHES].some((hatch) => census.has(hatch));
}

/** Whether there is room for a cell between each two posts. */
function areApart(posts: readonly number[]): boolean {
  return posts.length > 1 && posts.every((at, index) => at - 1 !== posts[index - 1]);
}

function evenly(first: number, last: number, spacing: number): number[] {
  return Array.from({ length: (last - first) / spacing + 1 }, (_, post) => first + post * spacing);
}

/** Whether there is a post at `x`, or any stroke but a straight one with the `passing` arms. */
function isStroke(line: string, x: number, post: string, passing: number): boolean {
  const code = x < line.length ? line.charCodeAt(x) : SPACE;
  if (code === SPACE) return false;
  const arms = armsOf(code);
  return arms === 0 ? code === post.charCodeAt(0) : arms !== passing;
}

/** Returns the first such stroke on the way between two columns, or -1. */
function findAlong(line: string, from: number, to: number, post: string, passing: number): number {
  const step = from <= to ? 1 : -1;
  for (let x = from; (to - x) * step >= 0; x += step) if (isStroke(line, x, post, passing)) return x;
  return -1;
}

/** The posts stand at the widest even spacing that takes in every corner and upright wall. */
function columnsOfPosts(drawing: Drawing, lines: readonly string[], post: string): number[] {
  const last = drawing.width - 1;
  const ends = lines.flatMap((line) => [
    findAlong(line, 0, last, post, ACROSS),
    findAlong(line, last, 0, post, ACROSS),
  ]);
  const drawn = isHatched(drawing) ? [0, last] : ends.filter((x) => x >= 0);
  const [left, right] = [Math.min, Math.max].map((pick) => drawn.reduce((a, b) => pick(a, b), drawn[0]));
  if (!(left < right)) return [];
  const origin = commonest(drawn);
  const isDrawn = (line: string, x: number): boolean => isStroke(line, x, post, ACROSS);
  const { ofAll, ofOthers, oddColumn, oddLine } = spacingOfColumns(lines, origin, isDrawn);
  const spacing = gcd(gcd(ofAll, right - left), origin - left);
  // A typo shifts a line by one, or puts a stroke in the middle of a cell. A short drawing may be either way.
  const hasSeveralCells = ofOthers < right - left;
  const isSuspect =
    spacing === 1
      ? lines.length > (post === "+" && !hasSeveralCells ? 3 : 2)
      : spacing === 2 &&
        post !== "|" &&
        (lines.length > 5 || hasSeveralCells || hasMarkMidway(lines, origin, 4));
  if (isSuspect && ofOthers > spacing && !joinsUp(lines, oddLine)) outOfLine(drawing, oddColumn, oddLine);
  return splitWhereWallsEnd(lines, evenly(left, right, spacing));
}

/** A mark halfway between two posts shows that they have one cell between them, and not two. */
function hasMarkMidway(lines: readonly string[], origin: number, spacing: number): boolean {
  const isMidway = (x: number): boolean => x >= 0 && Math.abs(x - origin) % spacing === spacing / 2;
  return lines.some((line) => [..."SEG"].some((mark) => isMidway(line.indexOf(mark))));
}

/** A small drawing has too few bars to show its cells. But where no two `_` touch, each is the width of a cell. */
function columnsByFloors(drawing: Drawing, lines: readonly string[]): number[] | undefined {
  const touching = lines.filter((line) => line.includes("__"));
  const isTypo = touching.length === 1 && lines.some((line) => line !== touching[0] && line.includes("_ _"));
  if (lines[0].indexOf("_") % 2 !== 1 || (touching.length > 0 && !isTypo)) return undefined;
  let right = 0;
  lines.forEach((line, y) => {
    for (let x = 1; x < line.length; x += 2) if (line[x] === "|") outOfLine(drawing, x, y);
    right = Math.max(right, line.lastIndexOf("|"), line.lastIndexOf("_"));
  });
  return evenly(0, right + (right % 2), 2);
}

/** A wall that stops between two posts shows that there is another post halfway. */
function splitWhereWallsEnd(lines: readonly string[], columns: number[]): number[] {
  const spacing = columns[1] - columns[0];
  if (spacing <= 2 || spacing % 2 === 1) return columns;
  const lefts = columns.slice(0, -1);
  const stops = (line: string, x: number): boolean => {
    if (x + spacing > line.length) return false;
    const [first, last] = [line.charCodeAt(x + 1), line.charCodeAt(x + spacing - 1)];
    const other = first === SPACE ? last : last === SPACE ? first : SPACE;
    return first !== last && (armsOf(other) === ACROSS || String.fromCharCode(other) === "_");
  };
  const stopping = lines.filter((line) => lefts.some((x) => stops(line, x)));
  // One such line alone is more likely a typo, if it is an outer wall or if other posts or a mark show the spacing.
  const isTypo = (line: string): boolean =>
    lefts.length > 1 ||
    line === lines[0] ||
    line === lines.at(-1) ||
    hasMarkMidway(lines, columns[0], spacing);
  if (stopping.length < 2 && stopping.every(isTypo)) return columns;
  return splitWhereWallsEnd(lines, evenly(columns[0], columns.at(-1)!, spacing / 2));
}

/** Where every post is drawn, they may stand at any spacing, and a route may be drawn with any strokes. */
function postsAsDrawn(drawing: Drawing, lines: readonly string[], post: string): Lattice | undefined {
  const columns = [...lines[0]].flatMap((symbol, x) => (symbol === post ? [x] : []));
  const isInLine = new Uint8Array(drawing.width);
  for (const x of columns) isInLine[x] = 1;
  const strayIn = (line: string, symbol: string): number => {
    let x = line.indexOf(symbol);
    while (x >= 0 && isInLine[x]) x = line.indexOf(symbol, x + 1);
    return x;
  };
  const isPostLine = (line: string): boolean =>
    line[columns[0]] === post ||
    columns.every((x) => line[x + 1] === post) ||
    (!line.includes("|") && line.split(post).length >= columns.length);
  const isWhole = (line: string): boolean =>
    columns.every((x) => line[x] === post) && strayIn(line, post) < 0;
  const rows = [...lines.keys()].filter((y) => isPostLine(lines[y]));
  const makesCells = [columns, rows].every((places) => places.length > 2 && areApart(places));
  if (!makesCells || rows.at(-1) !== lines.length - 1 || !rows.every((y) => isWhole(lines[y])))
    return undefined;
  // Besides the walls, a route may run down the middle of a wide cell.
  for (const [n, x] of columns.entries()) if (columns[n + 1] - x > 3) isInLine[(x + columns[n + 1]) / 2] = 1;
  lines.forEach((line, y) => {
    const x = strayIn(line, "|");
    if (x >= 0) outOfLine(drawing, x, y);
  });
  return { style: "full", lines, columns, rows, post };
}

/** A route in box characters runs between the posts and looks like more of them, but never forks or stops. */
function postsBesideRoute(lattice: Lattice): Lattice | undefined {
  const { lines, columns, rows } = lattice;
  const forksOrStops = (x: number, y: number): boolean => ![0, 2].includes(countSides(armsAt(lines[y], x)));
  const isRoute = rows.every((y, row) =>
    columns.every((x, column) => (row | column) % 2 === 0 || !forksOrStops(x, y)),
  );
  if (!isRoute || [columns, rows].some(({ length }) => length < 5 || length % 2 === 0)) return undefined;
  const everyOther = (posts: readonly number[]): number[] => posts.filter((_, index) => index % 2 === 0);
  return { ...lattice, columns: everyOther(columns), rows: everyOther(rows) };
}
