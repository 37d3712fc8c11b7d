import fc from "fast-check";
import { createGrid, FLOOR, isFloor, tileAt } from "../../src/core/grid";
import { Random } from "../../src/core/random";

/** The cost of one move by the rules, or Infinity if it is not allowed. */
export function moveCost(maze, [x, y], [toX, toY], diagonal) {
  const length = Math.hypot(toX - x, toY - y);
  const clear = isFloor(maze, toX, toY) && isFloor(maze, x, toY) && isFloor(maze, toX, y);
  const isMove = length === 1 || (diagonal && length > 1 && length < 2);
  return clear && isMove ? length * (maze.costs?.[tileAt(maze, toX, toY)] ?? 1) : Infinity;
}

/** The least cost from `start` to every tile, as rows: relaxes moves until nothing improves. */
export function naiveCosts(maze, start, diagonal, price = (cost) => cost) {
  const costs = Array.from({ length: maze.height }, () => Array(maze.width).fill(Infinity));
  costs[start[1]][start[0]] = 0;
  const improved = [start];
  for (const [x, y] of improved) {
    for (const toY of [y - 1, y, y + 1]) {
      for (const toX of [x - 1, x, x + 1]) {
        const move = moveCost(maze, [x, y], [toX, toY], diagonal);
        if (move === Infinity || costs[y][x] + price(move) > costs[toY][toX] - 1e-9) continue;
        costs[toY][toX] = costs[y][x] + price(move);
        improved.push([toX, toY]);
      }
    }
  }
  return costs;
}

/** The least cost to any goal; Infinity with no route. */
export function naiveCost(maze, diagonal, price?) {
  const costs = naiveCosts(maze, maze.start, diagonal, price);
  return Math.min(...[maze.goal, ...maze.otherGoals].map(([x, y]) => costs[y][x]));
}

/** Walls dropped at random, as specks or as bars, with a start and some goals on floor. */
export function scattered({ width, height, seed, percent, bar = 1, goals = 1, palette = undefined }) {
  const random = new Random(seed);
  const grid = createGrid(width, height);
  const anywhere = () => [random.below(width), random.below(height)];
  for (let y = 0; y < height; y++) grid.tiles.fill(FLOOR, tileAt(grid, 0, y), tileAt(grid, width, y));
  for (let walls = (width * height * percent) / 100; walls > 0;) {
    const step = random.pick([1, grid.stride]);
    const first = tileAt(grid, ...anywhere());
    for (let along = random.below(bar); along >= 0; along--, walls--) grid.tiles[first + along * step] = 0;
  }
  const [start, goal, ...otherGoals] = Array.from({ length: goals + 1 }, anywhere);
  for (const end of [start, goal, ...otherGoals]) grid.tiles[tileAt(grid, ...end)] = FLOOR;
  const costs = palette && Float64Array.from(grid.tiles, () => random.pick(palette));
  return { ...grid, start, goal, otherGoals, costs };
}

/** Checks `property` on seeded maps, from empty to impassable. */
export function forManyMaps(property, numRuns = 60, palettes = [undefined]) {
  const plans = fc.record({
    width: fc.integer({ min: 1, max: 24 }),
    height: fc.integer({ min: 1, max: 24 }),
    seed: fc.nat(),
    percent: fc.constantFrom(0, 5, 15, 30, 50),
    bar: fc.constantFrom(1, 8),
    goals: fc.constantFrom(1, 1, 2, 5),
    palette: fc.constantFrom(...palettes),
  });
  fc.assert(
    fc.property(plans, (plan) => property(scattered(plan))),
    { seed: 1, numRuns },
  );
}
