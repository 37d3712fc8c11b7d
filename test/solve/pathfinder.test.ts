import fc from "fast-check";
import { costAt, createGrid, isFloor, tileAt } from "../../src/core/grid";
import { Random } from "../../src/core/random";
import { SOLVER_NAMES } from "../../src/solve/names";
import { Pathfinder } from "../../src/solve/pathfinder";
import { drawn } from "../support/drawn";
import { moveCost, naiveCosts, scattered } from "./oracle";

const PALETTES = [[1], [1], [1], [2.5], [1, 1, 1, 9], [1, 2, 3, 4, 5], [0.1, 0.3, 1.7], [1, 1, 5000]];

/** A pathfinder and the oracle's copy of its map, which are edited together. */
class World {
  constructor({ palette, diagonal, ...plan }) {
    const { width, height } = plan;
    this.grid = scattered({ ...plan, palette });
    this.random = new Random(plan.seed + 1);
    this.points = Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]);
    const costs = this.points.map((point) => this.costAt(point));
    Object.assign(this, {
      palette,
      diagonal,
      finder: new Pathfinder({ width, height, costs }, { diagonal }),
    });
  }

  costAt([x, y]) {
    return isFloor(this.grid, x, y) ? costAt(this.grid, tileAt(this.grid, x, y)) : 0;
  }

  setCost([x, y], cost) {
    this.grid.tiles[tileAt(this.grid, x, y)] = +(cost > 0);
    this.grid.costs[tileAt(this.grid, x, y)] = cost;
    this.finder.setCost(x, y, cost);
  }

  anywhere = () => this.random.pick(this.points);

  /** A start on floor, some goals anywhere, and the oracle's cost to any point. */
  query() {
    const floor = this.points.filter((point) => this.costAt(point) > 0);
    if (floor.length === 0) this.setCost((floor[0] = [0, 0]), 1);
    const start = this.random.pick(floor);
    const goals = Array.from({ length: this.random.pick([1, 1, 1, 3, 20]) }, this.anywhere);
    const costs = naiveCosts(this.grid, start, this.diagonal);
    return { start, goals, costTo: ([x, y]) => costs[y][x] };
  }

  costOf(path) {
    return path.slice(1).reduce((sum, to, at) => sum + moveCost(this.grid, path[at], to, this.diagonal), 0);
  }

  checkFind() {
    const { start, goals, costTo } = this.query();
    const least = Math.min(...goals.map(costTo));
    const { solved, path, steps, cost, goal } = this.finder.find(start, goals);
    if (least === Infinity) return void expect([solved, path, steps, cost]).toEqual([false, [], 0, 0]);
    expect([solved, path[0], path.at(-1), steps]).toEqual([true, start, goal, path.length - 1]);
    expect([cost, this.costOf(path), costTo(goal)]).toEqual(Array(3).fill(expect.closeTo(least, 6)));
    expect(goals).toContainEqual(goal);
  }
}

function forManyWorlds(property, numRuns = 60) {
  const plans = fc.record({
    width: fc.integer({ min: 1, max: 26 }),
    height: fc.integer({ min: 1, max: 26 }),
    seed: fc.nat(),
    percent: fc.constantFrom(0, 3, 10, 20, 35, 50),
    bar: fc.constantFrom(1, 8),
    palette: fc.constantFrom(...PALETTES),
    diagonal: fc.boolean(),
  });
  fc.assert(
    fc.property(plans, (plan) => property(new World(plan))),
    { seed: 1, numRuns },
  );
}

describe.each([false, true])("prepared %s", (prepared) => {
  const inWorlds = (property) =>
    forManyWorlds((world) => {
      if (prepared) world.finder.prepare();
      property(world);
    });

  test("finds the cheapest path, query after query", () => {
    inWorlds((world) => {
      for (let query = 0; query < 5; query++) world.checkFind();
    });
  });

  test("stays right as tiles change, and change back", () => {
    inWorlds((world) => {
      for (let round = 0; round < 5; round++) {
        const tile = world.anywhere();
        const before = world.costAt(tile);
        world.setCost(tile, world.random.pick([0, 0, 0, 0.5, 7, ...world.palette]));
        world.checkFind();
        if (world.random.bit()) world.setCost(tile, before);
        if (prepared && world.random.below(4) === 0) world.finder.prepare();
      }
    });
  });

  test("closest leads to the reachable tile nearest a goal, and of those to the cheapest", () => {
    inWorlds((world) => {
      if (world.random.bit()) world.setCost(world.anywhere(), 0);
      const { start, goals, costTo } = world.query();
      const gap = ([x, y]) => Math.min(...goals.map((goal) => (goal[0] - x) ** 2 + (goal[1] - y) ** 2));
      const reachable = world.points.filter((point) => costTo(point) < Infinity);
      const least = Math.min(...reachable.map(gap));
      const cheapest = Math.min(...reachable.filter((point) => gap(point) === least).map(costTo));
      for (const algo of SOLVER_NAMES) {
        const { solved, path, optimal } = world.finder.find(start, goals, { closest: true, algo });
        expect([solved, path[0], gap(path.at(-1))]).toEqual([least === 0, start, least]);
        if (optimal) expect(world.costOf(path)).toBeCloseTo(cheapest, 6);
      }
    });
  });

  test("a smooth path touches no wall, not even at a corner", () => {
    inWorlds((world) => {
      const { start, goals } = world.query();
      const plain = world.finder.find(start, goals);
      const { path, ...rest } = world.finder.find(start, goals, { smooth: true });
      expect([path[0], path.at(-1), rest.cost]).toEqual([plain.path[0], plain.path.at(-1), plain.cost]);
      const walls = world.points.filter((point) => world.costAt(point) === 0);
      path
        .slice(1)
        .forEach((to, at) => expect(walls.filter((wall) => touches(path[at], to, wall))).toEqual([]));
    });
  });
});

/** Whether the line between two tiles' centres meets the square of another, by the separating axis test. */
function touches([x1, y1], [x2, y2], [x, y]) {
  const isBetween = (x - x1) * (x - x2) <= 0 && (y - y1) * (y - y2) <= 0;
  const offLine = Math.abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));
  return isBetween && 2 * offLine <= Math.abs(x2 - x1) + Math.abs(y2 - y1);
}

test("following a flow from any tile is a cheapest path", () => {
  forManyWorlds((world) => {
    const { start, goals, costTo } = world.query();
    const least = Math.min(...goals.map(costTo));
    const flow = world.finder.flowTo(goals);
    const path = [start];
    for (let next; (next = flow.nextFrom(...path.at(-1)));) path.push(next);
    if (least === Infinity) return void expect([flow.costAt(...start), path]).toEqual([Infinity, [start]]);
    expect([flow.costAt(...start), world.costOf(path)]).toEqual(Array(2).fill(expect.closeTo(least, 4)));
    expect(goals).toContainEqual(path.at(-1));
  });
});

test("smoothing crosses open ground in one line, and does not cut through a swamp", () => {
  const costs = [
    [1, 1, 1, 1, 1],
    [1, 9, 9, 9, 1],
    [1, 9, 9, 9, 1],
  ];
  const finder = new Pathfinder({ width: 5, height: 3, costs });
  expect(finder.find([0, 2], [4, 1], { smooth: true }).path.join(" ")).toBe("0,2 0,0 4,0 4,1");
  const open = new Pathfinder({ width: 9, height: 4, costs: Array(36).fill(1) });
  expect(open.find([0, 0], [8, 3], { smooth: true }).path.join(" ")).toBe("0,0 8,3");
});

test("once prepared, it knows that there is no route without a search", () => {
  const finder = new Pathfinder(drawn("S  # E", "   #  "));
  expect(finder.find([0, 0], [5, 0])).toMatchObject({ solved: false, expanded: 6 });
  expect(finder.prepare().find([0, 0], [5, 0])).toMatchObject({ solved: false, expanded: 0 });
});

test("a preparation outlives a door that shuts elsewhere, or that opens and shuts again", () => {
  const finder = new Pathfinder(drawn("S      E", "###### #", "        ")).prepare();
  const expanded = () => finder.find([0, 0], [7, 0]).expanded;
  finder.setCost(6, 1, 0);
  expect(expanded()).toBe(0);
  finder.setCost(0, 1, 1);
  expect(expanded()).toBe(7);
  finder.setCost(0, 1, 0);
  expect(expanded()).toBe(0);
});

test("it copies the map, and takes points as objects too", () => {
  const maze = drawn("S E");
  const finder = new Pathfinder(maze);
  finder.setCost(1, 0, 4);
  expect([finder.getCost(1, 0), maze.costs]).toEqual([4, undefined]);
  maze.tiles.fill(0);
  expect(finder.find({ x: 0, y: 0 }, [{ x: 2, y: 0 }]).cost).toBe(5);
});

const small = () => new Pathfinder({ width: 2, height: 1, costs: [1, 0] });

test.each([
  ["BAD_INPUT", /takes a square maze or \{ width, height, costs \}/, () => new Pathfinder([[1]])],
  ["BAD_OPTION", /must hold 4 numbers/, () => new Pathfinder({ width: 2, height: 2, costs: [1] })],
  ["BAD_COST", /at 1,0 is NaN/, () => new Pathfinder({ width: 2, height: 1, costs: [1, NaN] })],
  ["BAD_COST", /at 0,0 is -1/, () => small().setCost(0, 0, -1)],
  ["TOO_LARGE", /too large/, () => new Pathfinder({ width: 1e6, height: 1e6, costs: [] })],
  ["UNKNOWN_OPTION", /Write `diagonal`/, () => new Pathfinder(createGrid(1, 1), { allowDiagonal: true })],
  ["BAD_OPTION", /true or false/, () => small().find([0, 0], [0, 0], { smooth: "yes" })],
  ["BAD_OPTION", /`from` takes two numbers/, () => small().find(0, 0)],
  ["BAD_OPTION", /at least one goal/, () => small().find([0, 0], [])],
  ["IN_WALL", /The start 1,0/, () => small().find([1, 0], [0, 0])],
  ["OFF_MAP", /The goal 2,0 is off the map/, () => small().find([0, 0], [2, 0])],
  ["OFF_MAP", /0.5,0 lies between tiles/, () => small().setCost(0.5, 0, 1)],
])("misuse throws %s: %s", (code, message, misuse) => {
  expect(misuse).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});

test.each([false, true])(
  "on a large map with many corners, diagonal %s, preparing changes no cost",
  (diagonal) => {
    const maze = scattered({ width: 160, height: 160, seed: 3, percent: 15, goals: 40 });
    const costsBy = (finder) => maze.otherGoals.map((goal) => finder.find(maze.start, goal).cost.toFixed(6));
    expect(costsBy(new Pathfinder(maze, { diagonal }).prepare())).toEqual(
      costsBy(new Pathfinder(maze, { diagonal })),
    );
  },
);
