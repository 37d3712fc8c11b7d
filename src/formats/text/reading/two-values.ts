import type { Ends } from "../../../core/maze";

/** The symbols of a drawing, or the rows of numbers that a program gives. */
interface Table<Value = unknown> {
  readonly rows: readonly ArrayLike<Value>[];
  readonly width: number;
  readonly mayBeOurs?: boolean;
}

/** An edge with fewer tiles than that of a 7x7 grid can be mostly wall by chance. */
const SHORT_EDGE = 24;
/** Stands for a grid that is a fair maze with either value as wall. */
export const EITHER = Symbol("either");

/**
 * Returns the value that makes an outer wall, or else the one that the ends do not stand on, or else nothing.
 * `usual` is the customary wall. `ends` has the ends that are given as numbers, in each order that they may be in.
 */
export function wallOfTwo<Value>(
  table: Table<Value>,
  [usual, other]: Value[],
  ends: readonly Ends[],
  isMarked: boolean,
): Value | typeof EITHER | undefined {
  const { rows, width } = table;
  const given = ends.flatMap(({ from, to }) => {
    const under = [from, to].flatMap((end) => (end ? [rows[end[1]]?.[end[0]]] : []));
    return under.every((value) => value !== undefined && value === under[0]) ? under : [];
  });
  const areEndsOn = (value: Value): boolean => given.length > 1 && given.every((under) => under === value);
  if (isUsualOuterWall(table, usual) && (!areEndsOn(usual) || enclosesMaze(table, usual))) return usual;
  const gaps = gapsInEdge(table, other);
  const isRim = outerWallOf(table) === other;
  const isSmall = width + rows.length <= 10;
  const isLattice = !isSmall && hasPosts(table, other);
  // The clear rim of an open field looks like an outer wall, but has no maze inside.
  if ((isLattice ? gaps <= 4 : isRim && enclosesMaze(table, other)) && !areEndsOn(other)) {
    // In a small field, or in a maze of cells that has no outer wall, the gaps may be walls that reach the edge.
    const mayBeWalls = isSmall ? gaps > 0 : isLattice && gaps > 2;
    if (!mayBeWalls || given.length > 0) return other;
    if (gaps > 1) return EITHER;
  }
  // One line from edge to edge may be a corridor through rock, or a wall across a field.
  if (isRim && gaps > 1 && !isMarked && given.length === 0 && isOneLine(table, usual, other)) return EITHER;
  // With no other ends, a grid is crossed from corner to corner.
  const floors = new Set(given.length > 0 || isMarked ? given : [rows[0][0], rows.at(-1)![width - 1]]);
  return floors.size !== 1 ? undefined : floors.has(usual) ? other : floors.has(other) ? usual : undefined;
}

/** The customary wall may have many gaps round a maze. A nearly solid block is no wall, except in our own format. */
function isUsualOuterWall(table: Table, wall: unknown): boolean {
  const edge = edgeOf(table);
  const gaps = gapsIn(edge, wall);
  let inside = 0;
  for (let y = 1; y < table.rows.length - 1 && inside < 2; y++)
    inside += gapsIn(Array.from(table.rows[y]).slice(1, -1), wall);
  if (edge.length === 0 || (inside < 2 && !table.mayBeOurs)) return false;
  if (gaps <= 2 || outerWallOf(table) === wall || hasPosts(table, wall)) return true;
  return edge.length >= SHORT_EDGE && gaps * 5 <= edge.length && enclosesMaze(table, wall);
}

/** Whether each tile of `value` inside the edge has `ground` on just two sides, as along a line with no end or fork. */
export function isOneLine({ rows, width }: Table, value: unknown, ground: unknown): boolean {
  for (let y = 1; y < rows.length - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      if (rows[y][x] !== value) continue;
      if (gapsIn([rows[y - 1][x], rows[y][x - 1], rows[y][x + 1], rows[y + 1][x]], ground) !== 2)
        return false;
    }
  }
  return rows.slice(1, -1).some((row) => Array.from(row).slice(1, -1).includes(value));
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

/** An outer wall with more gaps still shows in its posts. */
const hasPosts = (table: Table, wall: unknown): boolean =>
  shareOfEdge(table, wall) > 2 / 3 && hasPostsFrom(0, table, wall);

/** Whether every second tile from the `first` is a post, with one post or cell out of place at most. */
export function hasPostsFrom(first: 0 | 1, { rows, width }: Table, wall: unknown): boolean {
  let faults = 0;
  for (let y = 0; y < rows.length && faults <= 1; y++) {
    for (let x = y % 2; x < width; x += 2) if ((rows[y][x] === wall) !== (y % 2 === first)) faults++;
  }
  return faults <= 1;
}

export const gapsInEdge = (table: Table, wall: unknown): number => gapsIn(edgeOf(table), wall);
export const shareOfEdge = (table: Table, value: unknown): number =>
  1 - gapsInEdge(table, value) / edgeOf(table).length;

/** Returns the outermost values, or none if there is no room inside them. */
function edgeOf({ rows, width }: Table): unknown[] {
  const edge: unknown[] = [];
  if (width < 3 || rows.length < 3) return edge;
  for (let x = 0; x < width; x++) edge.push(rows[0][x], rows[rows.length - 1][x]);
  for (let y = 1; y < rows.length - 1; y++) edge.push(rows[y][0], rows[y][width - 1]);
  return edge;
}

const gapsIn = (values: unknown[], wall: unknown): number => values.filter((value) => value !== wall).length;

/** A maze is two fifths floor, in passages and not specks. It has inner walls, unless it is a corridor or a large room. */
export function enclosesMaze(table: Table, wall: unknown): boolean {
  const { rows, width } = table;
  const area = (width - 2) * (rows.length - 2);
  let [walls, specks] = [0, 0];
  for (let y = 1; y < rows.length - 1; y++) {
    const [above, row, below] = [rows[y - 1], rows[y], rows[y + 1]];
    for (let x = 1; x < width - 1; x++) {
      if (row[x] === wall) walls++;
      else if (row[x - 1] === wall && row[x + 1] === wall && above[x] === wall && below[x] === wall) specks++;
    }
  }
  const floors = area - walls;
  if (floors < area * 0.4 || specks * 10 >= floors) return false;
  // A corridor that is blocked, or has just one way in, is more likely a wall in a field.
  const isCorridor = Math.min(width, rows.length) <= 3;
  return isCorridor ? walls === 0 && area > 1 && gapsInEdge(table, wall) !== 1 : walls > 0 || area > 9;
}
