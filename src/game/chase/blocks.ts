import { createGrid, FLOOR, type Grid, tileAt, WALL } from "../../core/grid";
import type { Random } from "../../core/random";

/** A piece of wall that stands free, with a corridor all the way round it. */
interface Block {
  readonly posts: readonly number[];
  /** The cells of the corridor round it. */
  readonly cells: ReadonlySet<number>;
}

/** A place between two posts where a wall may be built. */
interface WallPlace {
  readonly tile: number;
  /** What to add to `tile`, or take from it, to reach the posts. */
  readonly toPost: number;
}

const MOST_POSTS_IN_A_BLOCK = 6;

/**
 * A maze of free-standing blocks whose halves mirror each other. It starts as an open hall of
 * single posts, and joins neighbouring blocks at random. No join ever leaves a dead end, or a tile
 * that is the only way to anywhere, so one monster alone can never corner the player.
 */
export function buildBlocks(columns: number, rows: number, random: Random): Grid {
  const grid = createGrid(2 * columns + 1, 2 * rows + 1);
  const gapAt = (x: number, y: number): WallPlace => ({
    tile: tileAt(grid, x, y),
    toPost: x % 2 === 0 ? grid.stride : 1,
  });
  let blocks: readonly Block[] = [];
  const mirroredGaps: WallPlace[][] = [];
  for (let y = 1; y < grid.height - 1; y++) {
    for (let x = 1; x < grid.width - 1; x++) {
      if (x % 2 === 0 && y % 2 === 0) blocks = [...blocks, lonePost(grid, tileAt(grid, x, y))];
      else grid.tiles[tileAt(grid, x, y)] = FLOOR;
      const isGap = (x + y) % 2 === 1 && x > 1 && y > 1 && y < grid.height - 2;
      if (isGap && x < columns) mirroredGaps.push([gapAt(x, y), gapAt(2 * columns - x, y)]);
      if (isGap && x === columns) mirroredGaps.push([gapAt(x, y)]);
    }
  }

  for (const gaps of random.shuffle(mirroredGaps)) {
    const joined = gaps.reduce<readonly Block[] | undefined>(
      (soFar, gap) => soFar && joinBlocks(soFar, gap),
      blocks,
    );
    if (!joined) continue;
    blocks = joined;
    for (const { tile } of gaps) grid.tiles[tile] = WALL;
  }
  return grid;
}

function lonePost({ stride }: Grid, post: number): Block {
  const corners = [-stride - 1, -stride + 1, stride - 1, stride + 1];
  return { posts: [post], cells: new Set(corners.map((corner) => post + corner)) };
}

/** The blocks after a wall is built in `gap`; undefined if that would spoil the maze. */
function joinBlocks(blocks: readonly Block[], { tile, toPost }: WallPlace): Block[] | undefined {
  const [first, second] = [tile - toPost, tile + toPost].map((post) =>
    blocks.find((block) => block.posts.includes(post))!,
  );
  const posts = [...first.posts, ...second.posts];
  // If the blocks also face each other elsewhere, joining them would make a dead end or shut a space in.
  const meetOnlyHere = [...first.cells].filter((cell) => second.cells.has(cell)).length === 2;
  if (!meetOnlyHere || posts.length > MOST_POSTS_IN_A_BLOCK) return undefined;
  const others = blocks.filter((block) => block !== first && block !== second);
  return [...others, { posts, cells: new Set([...first.cells, ...second.cells]) }];
}
