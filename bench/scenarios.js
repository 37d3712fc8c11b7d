// Moving AI maps, each with a sample of its queries: `{ name, file, rows, queries: [{ from, to }] }`.
const fs = require("node:fs");
const path = require("node:path");
const { freshSeed, product } = require("./harness");
const { maze, obstacles, paint } = require("./maps");

const { Random } = product("core/random");

/** Half of them are the other half, backwards. */
const QUERIES_A_MAP = 100;

function sample(pick) {
  return Array.from({ length: QUERIES_A_MAP / 2 }, pick).flatMap(([from, to]) => [
    { from, to },
    { from: to, to: from },
  ]);
}

/** Every NAME.map in `folder` that has a NAME.map.scen beside it. */
function published(folder, random) {
  const linesOf = (text) => String(text).trim().split(/\r?\n/);
  const scenarioFiles = fs.readdirSync(folder).filter((name) => name.endsWith(".map.scen"));
  return scenarioFiles.map((name) => {
    const file = fs.readFileSync(path.join(folder, path.basename(name, ".scen")));
    const lines = linesOf(fs.readFileSync(path.join(folder, name))).slice(1);
    const rows = linesOf(file)
      .slice(4)
      .map((row) => row.replace(/[^.GS]/g, "#").replace(/[.GS]/g, " "));
    const queries = sample(() => {
      const [fromX, fromY, toX, toY] = random.pick(lines).split(/\s+/).slice(4).map(Number);
      return [
        [fromX, fromY],
        [toX, toY],
      ];
    });
    return { name: path.basename(name, ".map.scen"), file, rows, queries };
  });
}

/** Maps of the same families, for those who have not downloaded the real ones. */
function lookAlikes(random) {
  const corridors = maze(16, 0).rows;
  const widened = (at) => 2 * Math.floor(at / 32) + Math.sign(at % 32);
  const doors = Array.from({ length: 65 * 65 }, () => 1 + random.below(7));
  const isDoor = (x, y) => doors[(y >> 3) * 65 + (x >> 3)] === (x % 8) + (y % 8);
  const families = {
    rooms: paint(513, 513, (x, y) => (x % 8 === 0 || y % 8 === 0) && !isDoor(x, y)),
    "narrow maze": maze(256, 0).rows,
    "wide maze": paint(513, 513, (x, y) => corridors[widened(y)][widened(x)] === "#"),
    "10% obstacles": obstacles(512, 10).rows,
  };
  return Object.entries(families).map(([name, rows]) => {
    const floorTile = () => {
      const [x, y] = [random.below(rows.length), random.below(rows.length)];
      return rows[y][x] === " " ? [x, y] : floorTile();
    };
    const body = rows.join("\n").replaceAll("#", "@").replaceAll(" ", ".");
    const file = Buffer.from(`type octile\nheight ${rows.length}\nwidth ${rows.length}\nmap\n${body}\n`);
    return { name: `look-alike ${name}`, file, rows, queries: sample(() => [floorTile(), floorTile()]) };
  });
}

/** From the folder that MOVINGAI names, or else look-alikes. Each call draws a fresh sample. */
function scenarios() {
  const random = new Random(freshSeed());
  return process.env.MOVINGAI ? published(process.env.MOVINGAI, random) : lookAlikes(random);
}

module.exports = { scenarios };
