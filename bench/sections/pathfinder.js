// The Pathfinder against its peers. Each figure is the CPU time of one warm query that returns its whole path, as
// the mean over a fresh sample of queries. Both sides get the same queries in one process, after their own set-up,
// and must agree on every cost. MOVINGAI names a folder of published maps, in place of the look-alikes. BASELINE
// names a built checkout of 0570fe6, whose `solve` with `jps` is the first yardstick; without it, this one's is.
const path = require("node:path");
const { cold, figure, freshSeed, product, table, warm } = require("../harness");
const { scenarios } = require("../scenarios");

const { Pathfinder } = product();
const { Random } = product("core/random");

exports.title = "warm queries that return the whole path, in CPU microseconds";

function costMapOf(rows) {
  const costs = rows.flatMap((row) => Array.from(row, (tile) => +(tile !== "#")));
  return { width: rows[0].length, height: rows.length, costs };
}

function lengthOf(points) {
  return points
    .slice(1)
    .reduce((sum, [x, y], at) => sum + Math.hypot(x - points[at][0], y - points[at][1]), 0);
}

/** Each side is `{ find(from, to), costOf(result) }`. Gives their times for one query. */
function race(queries, ...sides) {
  for (const { from, to } of queries) {
    const [one, other] = sides.map(({ find, costOf }) => costOf(find(from, to)));
    if (!(Math.abs(one - other) < 1e-6)) throw new Error(`From ${from} to ${to}: ${one} against ${other}.`);
  }
  return sides.map(
    ({ find }) => (1000 * warm(() => queries.forEach(({ from, to }) => find(from, to)))) / queries.length,
  );
}

function ours(finder) {
  return { find: (from, to) => finder.find(from, to), costOf: ({ cost }) => cost };
}

function jumpPointSearch({ file }) {
  const { parse, solve } = process.env.BASELINE ? require(path.resolve(process.env.BASELINE)) : product();
  const map = parse(file);
  return { find: (from, to) => solve(map, { from, to, algo: "jps", diagonal: true }).path, costOf: lengthOf };
}

/** It lists only the corners of its path, which is less work than ours. */
function l1PathFinder({ rows }) {
  const { width, height, costs } = costMapOf(rows);
  const walls = require("ndarray")(
    costs.map((cost) => 1 - cost),
    [width, height],
    [1, width],
  );
  const planner = require("l1-path-finder")(walls);
  return {
    find: (from, to) => planner.search(from[0], from[1], to[0], to[1], []),
    costOf: (length) => length,
  };
}

function easystar({ width, height, costs }) {
  const finder = new (require("easystarjs").js)();
  const kinds = [...new Set(costs)];
  finder.setGrid(Array.from({ length: height }, (_, y) => costs.slice(y * width, (y + 1) * width)));
  finder.setAcceptableTiles(kinds);
  for (const kind of kinds) finder.setTileCost(kind, kind);
  finder.enableSync();
  return {
    find(from, to) {
      let found;
      finder.findPath(...from, ...to, (points) => (found = points));
      finder.calculate();
      return found;
    },
    costOf: (points) => points.slice(1).reduce((sum, { x, y }) => sum + costs[y * width + x], 0),
  };
}

exports.jobs = {
  prepare({ map, diagonal }) {
    const finder = new Pathfinder(map, { diagonal });
    const held = () => (
      globalThis.gc(),
      globalThis.gc(),
      process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers
    );
    const before = held();
    return { call: () => finder.prepare(), answer: () => (held() - before) / 2 ** 20 };
  },
};

function randomCosts(random) {
  return { width: 512, height: 512, costs: Array.from({ length: 512 * 512 }, () => 1 + random.below(9)) };
}

exports.run = () => {
  const random = new Random(freshSeed());
  const maps = scenarios();
  const row = table({ job: 44, "peer µs": 8, "our µs": 8, ratio: 6, floor: 0, aim: 0 });
  const report = (job, [theirs, mine], goals = ["", ""]) =>
    row(job, figure(theirs), figure(mine), `${figure(theirs / mine)}x`, ...goals);

  for (const [job, peer, diagonal, goals] of [
    ["eight directions, prepared, against jps", jumpPointSearch, true, ["6x", "15x"]],
    ["four directions, prepared, against l1", l1PathFinder, false, ["1.3x", "3x"]],
  ]) {
    const times = maps.map((map) =>
      race(map.queries, peer(map), ours(new Pathfinder(costMapOf(map.rows), { diagonal }).prepare())),
    );
    const geometricMean = (side) =>
      times.reduce((product, pair) => product * pair[side], 1) ** (1 / times.length);
    report(job, [geometricMean(0), geometricMean(1)], goals);
    maps.forEach(({ name }, at) => report(`- ${name}`, times[at]));
  }

  const terrain = randomCosts(random);
  const anywhere = () => [random.below(512), random.below(512)];
  const queries = Array.from({ length: 16 }, () => ({ from: anywhere(), to: anywhere() }));
  const finders = [new Pathfinder(terrain), new Pathfinder(terrain).prepare()];
  const [theirs, unprepared, prepared] = race(queries, easystar(terrain), ...finders.map(ours));
  report("costs 1 to 9, against easystarjs", [theirs, unprepared], ["12x", "25x"]);
  report("- prepared", [theirs, prepared]);

  console.log("\nA first `prepare` in a fresh process. Its limits on 512x512 are 500 ms and 32 MiB.\n");
  const prepareRow = table({ map: 26, "CPU ms": 0, "MiB kept": 0 });
  for (const [name, map] of [
    ...maps.map(({ name, rows }) => [name, costMapOf(rows)]),
    ["costs 1 to 9", terrain],
  ]) {
    const { ms, answer } = cold(__filename, "prepare", { map, diagonal: true });
    prepareRow(name, figure(ms), figure(answer));
  }

  console.log("\nA query of five steps round a wall, on open ground.\n");
  const shortRow = table({ side: 4, µs: 6, "prepared µs": 0 });
  for (const side of [32, 2048]) {
    const finder = new Pathfinder({ width: side, height: side, costs: new Uint8Array(side * side).fill(1) });
    const middle = side / 2;
    finder.setCost(middle, middle, 0);
    const time = () => figure(1000 * warm(() => finder.find([middle - 1, middle], [middle + 2, middle])));
    shortRow(side, time(), (finder.prepare(), time()));
  }
};
