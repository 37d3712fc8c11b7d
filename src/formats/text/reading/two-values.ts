import type { Ends } from "../../../core/maze";

/** The symbols of a drawing, or the rows of numbers that a program gives. */
interface Table<Value> {
  readonly rows: readonly ArrayLike<Value>[];
  readonly width: number;
}

/** An edge with fewer tiles than this can be mostly wall by chance. */
const SHORT_EDGE = 24;

/**
 * Returns the value that makes an outer wall, or else the one that the ends do not stand on, or else nothing.
 * `usual` is the customary wall. `ends` has the ends that are given as numbers, in each order that they may be in.
 */
export function wallOfTwo<Value>(
  table: Table<Value>,
  [usual, other]: readonly Value[],
  ends: readonly Ends[],
  isMarked: boolean,
): Value | undefined {
  const rim = outerWallOf(table) ?? wallOfPosts(table, [usual, other]);
  const given = valuesUnder(table, ends);
  // The clear rim of an open field looks like an outer wall, but has the ends on it or no maze inside.
  const hasEndsOnRim = given.length > 1 && given.every((value) => value === rim);
  if (rim === usual && (!hasEndsOnRim || enclosesMaze(table, usual, other))) return usual;
  if (rim === other && !hasEndsOnRim && enclosesMaze(table, other, usual)) return other;

  // With no other ends, a grid is crossed from corner to corner, unless those are in a broken outer wall.
  const hasOtherEnds =
    given.length > 0 || isMarked || rim !== undefined || isMostlyWalledIn(table, usual, other);
  const under = hasOtherEnds ? given : [table.rows[0][0], table.rows.at(-1)![table.width - 1]];
  const floor = under.every((value) => value === under[0]) ? under[0] : undefined;
  return floor === usual ? other : floor === other ? usual : undefined;
}

/**
 * Whether two thirds of the edge are wall, and not by chance: it has just two gaps, or it is long and has a maze
 * inside, or it has every post.
 */
function isMostlyWalledIn<Value>(table: Table<Value>, wall: Value, floor: Value): boolean {
  const { rows, width } = table;
  const edge = edgeOf(table);
  const gaps = gapsIn(edge, wall);
  if (gaps * 3 >= edge.length) return false;
  if (gaps <= 2) return true;
  if (edge.length >= SHORT_EDGE) return enclosesMaze(table, wall, floor);
  return (width * rows.length) % 2 === 1 && gapsIn(everyOther(rows, 0), wall) === 0;
}

/** A typo can break a small outer wall. It still shows in the posts between the cells, with one out of place at most. */
function wallOfPosts<Value>(table: Table<Value>, values: readonly Value[]): Value | undefined {
  const { rows, width } = table;
  if ([width, rows.length].some((side) => side % 2 === 0 || side < 5 || side > SHORT_EDGE)) return undefined;
  const [posts, cells] = [everyOther(rows, 0), everyOther(rows, 1)];
  const edge = edgeOf(table);
  const faultsIf = (wall: Value): number => gapsIn(posts, wall) + cells.length - gapsIn(cells, wall);
  return values.find((wall) => faultsIf(wall) <= 1 && gapsIn(edge, wall) <= 3);
}

/** Returns the values in every second row and column, from the `first` of each. */
function everyOther<Value>(rows: Table<Value>["rows"], first: number): Value[] {
  return rows.flatMap((row, y) => Array.from(row).filter((_, x) => x % 2 === first && y % 2 === first));
}

function valuesUnder<Value>({ rows }: Table<Value>, ends: readonly Ends[]): Value[] {
  return ends
    .map(({ from, to }) => [from, to].flatMap((end) => (end ? [rows[end[1]]?.[end[0]]] : [])))
    .filter((values) => values.every((value) => value !== undefined))
    .flat();
}

/** Returns the value that makes an outer wall with at most a few gaps, if one does. */
export function outerWallOf<Value>(table: Table<Value>): Value | undefined {
  const edge = edgeOf(table);
  const corners = [table.rows[0], table.rows.at(-1)!].flatMap((row) => [row[0], row[table.width - 1]]);
  const [gaps, openCorners] = edge.length < SHORT_EDGE ? [2, 0] : [Math.max(3, edge.length / 10), 1];
  return corners.find(
    (wall) => edge.length > 0 && gapsIn(corners, wall) <= openCorners && gapsIn(edge, wall) <= gaps,
  );
}

/** Returns the outermost values, or none if there is no room inside them. */
function edgeOf<Value>({ rows, width }: Table<Value>): Value[] {
  const edge: Value[] = [];
  if (width < 3 || rows.length < 3) return edge;
  for (let x = 0; x < width; x++) edge.push(rows[0][x], rows.at(-1)![x]);
  for (const row of rows.slice(1, -1)) edge.push(row[0], row[width - 1]);
  return edge;
}

function gapsIn<Value>(values: Value[], wall: Value): number {
  return values.filter((value) => value !== wall).length;
}

/** A maze is two fifths floor, in passages and not specks. It has inner walls, unless it is a corridor or a room. */
export function enclosesMaze<Value>(table: Table<Value>, wall: Value, floor: Value): boolean {
  const { rows, width } = table;
  const area = (width - 2) * (rows.length - 2);
  let [walls, specks, others] = [0, 0, 0];
  for (let y = 1; y < rows.length - 1; y++) {
    const [above, row, below] = [rows[y - 1], rows[y], rows[y + 1]];
    for (let x = 1; x < width - 1; x++) {
      if (row[x] === wall) walls++;
      else if (row[x - 1] === wall && row[x + 1] === wall && above[x] === wall && below[x] === wall) specks++;
      else if (row[x] !== floor) others++;
    }
  }
  // The two marks could stand on either value, so they do not count as floor.
  const floors = area - walls - Math.min(others, 2);
  // A corridor with one way in is more likely a wall that juts into a field.
  const isCorridor = Math.min(width, rows.length) === 3 && area > 1 && gapsIn(edgeOf(table), wall) !== 1;
  const isRoom = Math.min(width, rows.length) > 3 && area > 9;
  return floors >= area * 0.4 && specks * 10 < floors && (walls > 0 || isCorridor || isRoom);
}
