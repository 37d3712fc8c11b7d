// Inputs for the searches. A map is `{ rows, from, to }`, its rows strings of `#` and space.
const { freshSeed, product } = require("./harness");

const { generate, format, parse, solve } = product();
const { Random } = product("core/random");

function textOf(rows) {
  return Buffer.from(`${rows.join("\n")}\n`);
}

/** The map as a file in the text format, ends marked. */
function fileOf({ rows, from, to }) {
  const text = textOf(rows);
  const mark = ([x, y], letter) => text.write(letter, y * (rows[0].length + 1) + x);
  mark(from, "S");
  mark(to, "E");
  return text;
}

function paint(width, height, isWall) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isWall(x, y) ? "#" : " ")).join(""),
  );
}

/** A depth-first maze of `side` by `side` cells, corner to corner, with `braid` of its dead ends opened. */
function maze(side, braid) {
  const made = generate({ width: side, height: side, braid, ends: "corners", seed: String(freshSeed()) });
  const rows = String(format(made, "text")).trimEnd().replace(/[SE]/g, " ").split("\n");
  return { rows, from: made.start, to: made.goal };
}

/** `side` by `side` tiles, `percent` of them walls, with a route from corner to corner. `rim` is 1 for an outer wall. */
function obstacles(side, percent, rim = 0) {
  const last = side - 1 - rim;
  for (;;) {
    const random = new Random(freshSeed());
    const rows = paint(
      side,
      side,
      (x, y) => Math.min(x, y) < rim || Math.max(x, y) > last || random.below(100) < percent,
    );
    const map = { rows, from: [rim, rim], to: [last, last] };
    if (rows[rim][rim] === " " && rows[last][last] === " " && solve(parse(fileOf(map))).solved) return map;
  }
}

function reversed({ rows, from, to }) {
  return { rows, from: to, to: from };
}

module.exports = { fileOf, maze, obstacles, paint, reversed };
