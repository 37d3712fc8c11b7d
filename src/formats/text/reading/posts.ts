import { SIDE_COUNT } from "../../../core/directions";
import { option } from "../../../core/errors";
import { gcd } from "../gcd";
import { ACROSS, armsAt, BOX, HATCHES, UPRIGHT } from "../strokes";
import { commonest, type Drawing, refuse } from "./drawing";
import { sharedSpacing, spacingAlong } from "./spacing";

/** Where the posts of a line drawing stand. */
export interface Lattice {
  /** `full` has a line for each row of cells between those for the posts. The others have only the latter. */
  readonly style: "full" | "compact" | "underscore";
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** The character for a post that has no arms. */
  readonly post: string;
}

/** Finds the posts, if they make cells. Refuses a drawing in which they would but for one line. */
export function findPosts(drawing: Drawing, lines: readonly string[]): Lattice | undefined {
  const { census, width } = drawing;
  const isBoxed =
    !lines[0].includes("--") &&
    !lines[0].includes("+") &&
    [...census.keys()].some((symbol) => /[─-╿▪]/.test(symbol));
  const isHatched = [...HATCHES].some((hatch) => census.has(hatch));
  const isUnderscored = (census.get("_") ?? 0) > (census.get("-") ?? 0) && census.has("|");
  const repeated = /([^\s"|/=_-])(?: ?[-=]+ ?| +)\1/.exec(lines[0] + "\n" + lines.at(-1))?.[1];
  const post = isUnderscored ? "|" : repeated && !armsAt(repeated, 0) ? repeated : isBoxed ? BOX[0] : "+";
  const drawn = !isBoxed && !isHatched && !isUnderscored && postsAsDrawn(drawing, lines, post);
  if (drawn) return drawn;

  // Otherwise the posts stand at the widest even spacing that takes in every corner and upright wall.
  const isPost = (line: string, x: number): boolean =>
    line[x] === post || (armsAt(line, x) !== 0 && armsAt(line, x) !== ACROSS);
  const firsts = lines.map((line) => findAlong(line, isPost, 0, 1));
  const lasts = lines.map((line) => findAlong(line, isPost, line.length - 1, -1));
  const origin = isHatched ? 0 : commonest(firsts.filter((x) => x >= 0));
  const left = isHatched ? 0 : firsts.reduce((least, x) => (x < 0 ? least : Math.min(least, x)), width);
  const right = isHatched ? width - 1 : lasts.reduce((most, x) => Math.max(most, x));
  const across = sharedSpacing(
    lines.map((line) => spacingAlong(line.length, origin, (x) => isPost(line, x))),
  );
  const pitch = gcd(across.ofAll, right - left);
  if (pitch <= (isUnderscored ? 1 : 2) && across.ofOthers > pitch && lines.length > (pitch === 1 ? 3 : 5)) {
    const line = lines[across.oddLine];
    outOfLine(
      drawing,
      findAlong(line, (_, x) => isPost(line, x) && (x - origin) % across.ofOthers !== 0, 0, 1),
      across.oddLine,
    );
  }
  if (!(right > left)) return undefined;
  const columns = splitWhereWallsEnd(lines, evenly(left, right, pitch));
  if (isUnderscored)
    return pitch > 1 ? { style: "underscore", columns, rows: [...lines.keys()], post } : undefined;

  const isOnPostLine = (line: string, x: number): boolean =>
    x <= right && (line[x] === post || (armsAt(line, x) !== 0 && armsAt(line, x) !== UPRIGHT));
  const starts = lines.map((line) => findAlong(line, isOnPostLine, left, 1));
  const [top, bottom] = isHatched
    ? [0, lines.length - 1]
    : [starts.findIndex((x) => x >= 0), starts.findLastIndex((x) => x >= 0)];
  if (bottom <= top) return undefined;
  const down = sharedSpacing(starts.map((x, y) => (x >= 0 || y === bottom ? y - top : 0)));
  if (down.ofAll > 1 && pitch > 1)
    return { style: "full", columns, rows: evenly(top, bottom, down.ofAll), post };
  const compact: Lattice = { style: "compact", columns, rows: evenly(top, bottom, 1), post };
  const besideRoute = isBoxed && pitch > 1 && postsBesideRoute(lines, compact);
  if (besideRoute) return besideRoute;
  if (down.ofAll === 1 && down.ofOthers > 1 && lines.length > 4 && pitch > 1)
    outOfLine(drawing, starts[down.oddLine], down.oddLine);
  // The tightest box drawings have a post in every column, and so hardly a space.
  const isTight = (census.get(" ") ?? 0) * 8 < width * lines.length;
  return isBoxed && down.ofAll === 1 && (pitch > 1 || isTight) ? compact : undefined;
}

/** Returns the first place from `x` where the test holds, or -1. */
function findAlong(
  line: string,
  test: (line: string, x: number) => boolean,
  x: number,
  step: number,
): number {
  for (; x >= 0 && x < line.length; x += step) if (test(line, x)) return x;
  return -1;
}

function evenly(first: number, last: number, pitch: number): number[] {
  return Array.from({ length: (last - first) / pitch + 1 }, (_, post) => first + post * pitch);
}

export function outOfLine(drawing: Drawing, x: number, y: number): never {
  const strokes = [...drawing.census.keys()].filter(
    (symbol) => "+_▪".includes(symbol) || armsAt(symbol, 0) !== 0,
  );
  const advice = `Line it up, or give ${option("wall", strokes.join(""))} to read each character as a tile`;
  return refuse(
    drawing.placeOf(Math.max(x, 0), y),
    "this is not in line with the posts of the drawing",
    advice,
  );
}

/** Where every post is drawn, they may stand at any spacing, and a route may be drawn with any strokes. */
function postsAsDrawn(drawing: Drawing, lines: readonly string[], post: string): Lattice | undefined {
  const columns = [...lines[0]].flatMap((symbol, x) => (symbol === post ? [x] : []));
  const rows = lines.flatMap((line, y) =>
    line[columns[0]] === post || (!line.includes("|") && line.split(post).length >= columns.length)
      ? [y]
      : [],
  );
  const makesCells = [columns, rows].every(
    (posts) => posts.length > 2 && posts.every((at, n) => at - 1 !== posts[n - 1]),
  );
  const isWhole =
    rows.at(-1) === lines.length - 1 &&
    rows.every(
      (y) => columns.every((x) => lines[y][x] === post) && lines[y].split(post).length === columns.length + 1,
    );
  if (!makesCells || !isWhole) return undefined;
  // Besides the walls, a route may run down the middle of a wide cell.
  const middles = columns
    .slice(1)
    .flatMap((x, left) => (x - columns[left] > 3 ? [(x + columns[left]) / 2] : []));
  const inLine = new Set([...columns, ...middles]);
  lines.forEach((line, y) => {
    for (let x = line.indexOf("|"); x >= 0; x = line.indexOf("|", x + 1))
      if (!inLine.has(x)) outOfLine(drawing, x, y);
  });
  return { style: "full", columns, rows, post };
}

/** A route in box characters runs between the posts, and makes a drawing seem compact. But it never forks or stops. */
function postsBesideRoute(lines: readonly string[], { columns, rows, post }: Lattice): Lattice | undefined {
  const isForkOrEnd = (x: number, y: number): boolean => ![0, 2].includes(SIDE_COUNT[armsAt(lines[y], x)]);
  const fits = rows.every((y, row) =>
    columns.every((x, column) => (row | column) % 2 === 0 || !isForkOrEnd(x, y)),
  );
  const [across, down] = [columns, rows].map((posts) => posts.filter((_, at) => at % 2 === 0));
  const isWhole = [columns, rows].every((posts) => posts.length > 3 && posts.length % 2 === 1);
  return fits && isWhole ? { style: "full", columns: across, rows: down, post } : undefined;
}

/** A wall that stops between two posts shows that there is another post halfway. */
function splitWhereWallsEnd(lines: readonly string[], columns: number[]): number[] {
  const pitch = columns[1] - columns[0];
  if (pitch <= 2 || pitch % 2 === 1) return columns;
  const isWallThenGap = (line: string, wall: number, gap: number): boolean =>
    line[gap] === " " && (line[wall] === "_" || armsAt(line, wall) === ACROSS);
  const stopsShort = (line: string): boolean =>
    columns
      .slice(0, -1)
      .some((x) => isWallThenGap(line, x + 1, x + pitch - 1) || isWallThenGap(line, x + pitch - 1, x + 1));
  // In a drawing with several cells across, one such line alone is more likely a typo.
  if (lines.filter(stopsShort).length < (columns.length > 3 ? 2 : 1)) return columns;
  return splitWhereWallsEnd(lines, evenly(columns[0], columns.at(-1)!, pitch / 2));
}
