const { cold, figure, freshSeed, median, product, repeat, table, warm } = require("../harness");

const { format, FORMAT_NAMES, generate, parse } = product();

exports.title =
  "each writer and reader; small is a warm call on 19x10 cells, large a first call on 1000x1000";

const mazeOf = (side) => generate({ width: side, height: side, seed: freshSeed() });

exports.jobs = {
  write(name) {
    const maze = mazeOf(1000);
    return { call: () => format(maze, name) };
  },
  read: (file) => ({ call: () => parse(file) }),
};

/** Families that are read but not written, each made from the rows of the text format. */
const FOREIGN = {
  emoji: (rows) => rows.map((row) => row.replace(/./g, (tile) => (tile === "#" ? "⬛" : "⬜"))).join("\n"),
  JSON: (rows) => JSON.stringify(rows.map((row) => Array.from(row, (tile) => Number(tile === "#")))),
  NumPy: (rows) =>
    `[${rows.map((row) => `[${Array.from(row, (tile) => Number(tile === "#")).join(" ")}]`).join("\n ")}]`,
  "Moving AI": (rows) =>
    `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n` +
    rows.map((row) => row.replace(/[^#]/g, ".").replaceAll("#", "@")).join("\n"),
  "fenced, CRLF": (rows) => ["My maze", "```", ...rows.map((row) => `  ${row}`), "```"].join("\r\n"),
};

exports.run = () => {
  const row = table({
    format: 12,
    "write small, ms": 0,
    "write large, ms": 0,
    "read small, ms": 0,
    "read large, ms": 0,
  });
  const [small, large] = [generate(), mazeOf(1000)];
  const firstCall = (job, input) => figure(median(repeat(() => cold(__filename, job, input).ms)));
  const readTimes = (write) => {
    const smallFile = Buffer.from(write(small));
    return [figure(warm(() => parse(smallFile))), firstCall("read", Buffer.from(write(large)))];
  };
  for (const name of FORMAT_NAMES) {
    const read = name === "svg" ? ["", ""] : readTimes((maze) => format(maze, name));
    row(name, figure(warm(() => format(small, name))), firstCall("write", name), ...read);
  }
  for (const [name, write] of Object.entries(FOREIGN)) {
    row(name, "", "", ...readTimes((maze) => write(format(maze, "text").trimEnd().split("\n"))));
  }
};
