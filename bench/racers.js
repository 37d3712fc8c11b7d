// Both sides of each race, as jobs for the harness's `cold`. Each side is handed its input in the
// form it likes best, with its modules loaded. Building its own grid from that input is timed.
const { product } = require("./harness");

/** The cost of a path, worked out in the same way for every side. */
function lengthOf(path) {
  return path.slice(1).reduce((sum, [x, y], at) => sum + Math.hypot(x - path[at][0], y - path[at][1]), 0);
}

/** How many passages lead right or down from a cell: one less than the cells, in a perfect maze. */
function passages(side, isOpen) {
  let count = 0;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++)
      count += (x < side - 1 && isOpen(x, y, 1, 0)) + (y < side - 1 && isOpen(x, y, 0, 1));
  }
  return [count];
}

function jumpPointFinder(rows) {
  const { DiagonalMovement, Grid, Heuristic, JumpPointFinder, Util } = require("pathfinding");
  const matrix = rows.map((row) => Array.from(row, (tile) => +(tile === "#")));
  const options = { heuristic: Heuristic.octile, diagonalMovement: DiagonalMovement.OnlyWhenNoObstacles };
  return { setUp: () => ({ grid: new Grid(matrix), finder: new JumpPointFinder(options) }), Util };
}

exports.jobs = {
  generate({ algo, side, seed }) {
    const { generate } = product();
    const { isFloor } = product("core/grid");
    return {
      call: () => generate({ algo, width: side, height: side, seed: String(seed), ends: "corners" }),
      answer: (maze) => passages(side, (x, y, dx, dy) => isFloor(maze, 2 * x + 1 + dx, 2 * y + 1 + dy)),
    };
  },

  // Its own default source of random numbers, Math.random, is its fastest.
  "@sbj42/maze-generator"({ algo, side }) {
    const { generate } = require("@sbj42/maze-generator");
    const generator = require(`@sbj42/maze-generator-${algo === "prim" ? "prim" : "backtrack"}`);
    return {
      call: () => generate(side, side, { generator, random: Math.random }),
      answer: (maze) => passages(side, (x, y, dx) => (dx ? maze.cell(x, y).east() : maze.cell(x, y).south())),
    };
  },

  "rot-js"({ side, seed }) {
    const { Map, RNG } = require("rot-js");
    const width = 2 * side + 1;
    return {
      call() {
        const walls = new Uint8Array(width * width);
        RNG.setSeed(seed);
        new Map.EllerMaze(width, width).create((x, y, wall) => (walls[x * width + y] = wall));
        return walls;
      },
      answer: (walls) => passages(side, (x, y, dx, dy) => !walls[(2 * x + 1 + dx) * width + 2 * y + 1 + dy]),
    };
  },

  // The peers return their paths as points, so ours is asked for too.
  solve({ file, diagonal }) {
    const { parse, solve } = product();
    return { call: () => solve(parse(file), { diagonal }).path, answer: (path) => [lengthOf(path)] };
  },

  async "fast-astar"({ rows, from, to }) {
    const { Astar, Grid } = await import("fast-astar");
    const walls = rows.flatMap((row, y) => Array.from(row.matchAll(/#/g), ({ index }) => [index, y]));
    return {
      call() {
        const grid = new Grid({ col: rows[0].length, row: rows.length });
        grid.setObstacles(walls);
        return new Astar(grid, { prefer: "master" }).search(from, to, {
          rightAngle: true,
          optimalResult: true,
        });
      },
      answer: (path) => [lengthOf(path)],
    };
  },

  pathfinding({ rows, from, to }) {
    const { setUp } = jumpPointFinder(rows);
    return {
      call() {
        const { grid, finder } = setUp();
        return finder.findPath(...from, ...to, grid);
      },
      answer: (path) => [lengthOf(path)],
    };
  },

  // A scenario asks only for each query's cost.
  "solve, many queries"({ file, queries }) {
    const { parse, solve } = product();
    return {
      call() {
        const map = parse(file);
        return queries.map(({ from, to }) => solve(map, { from, to, algo: "jps", diagonal: true }).cost);
      },
      answer: (costs) => costs,
    };
  },

  "pathfinding, many queries"({ rows, queries }) {
    const { setUp, Util } = jumpPointFinder(rows);
    return {
      call() {
        const { grid, finder } = setUp();
        return queries.map(({ from, to }) => Util.pathLength(finder.findPath(...from, ...to, grid.clone())));
      },
      answer: (costs) => costs,
    };
  },
};
