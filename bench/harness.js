// What sections share. A section is a file in sections/ that exports `title` and `run()`.
const { spawnSync } = require("node:child_process");
const { randomInt } = require("node:crypto");
const path = require("node:path");
const v8 = require("node:v8");

/** The built package to measure. */
const ROOT = path.resolve(process.env.MAZE_ROOT ?? path.join(__dirname, ".."));

/** How many times each figure is measured; the median is reported. */
const RUNS = Number(process.env.RUNS ?? 3);

/** A module of the product, such as "solve/names"; by default the library. */
function product(name = "index") {
  return require(path.join(ROOT, "dist", name));
}

function freshSeed() {
  return randomInt(2 ** 30);
}

/** The CPU milliseconds since `before`, in all threads: the compiler's and the collector's count. */
function cpuSince(before) {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/**
 * Times one first call in a fresh process, and gives `{ ms, answer, peakMB }`.
 * There `require(file).jobs[job](input)` loads and prepares, untimed, and gives `{ call, answer? }`.
 * `call()` is timed; `answer(result)` then sums its result up. Input and answer may hold bytes.
 */
function cold(file, job, input) {
  const child = spawnSync(process.execPath, ["--expose-gc", path.join(__dirname, "child.js"), file, job], {
    input: v8.serialize(input),
    // Some peers chatter on standard output, so the result has a pipe of its own.
    stdio: ["pipe", "ignore", "inherit", "pipe"],
    maxBuffer: Infinity,
  });
  if (child.status !== 0) throw new Error(`The job ${job} failed.`);
  return v8.deserialize(child.output[3]);
}

/** The CPU milliseconds of one call, here, once it has run often enough to be compiled. */
function warm(call) {
  const timeFor = (ms) => {
    const before = process.cpuUsage();
    for (let calls = 1; ; calls *= 2) {
      for (let left = calls; left > 0; left--) call();
      const spent = cpuSince(before);
      if (spent >= ms) return spent / (2 * calls - 1);
    }
  };
  timeFor(100);
  return median(repeat(() => timeFor(30)));
}

function repeat(measure) {
  return Array.from({ length: RUNS }, measure);
}

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A measurement to three significant figures. */
function figure(number) {
  return String(Number(number.toPrecision(3)));
}

/** Starts a Markdown table, and gives a function that prints a row as soon as it is known. */
function table(widthsByHeading) {
  const widths = Object.entries(widthsByHeading).map(([heading, width]) => Math.max(heading.length, width));
  const row = (...cells) =>
    console.log(`| ${cells.map((cell, at) => String(cell).padEnd(widths[at])).join(" | ")} |`);
  row(...Object.keys(widthsByHeading));
  row(...widths.map((width) => "-".repeat(width)));
  return row;
}

module.exports = { ROOT, cold, cpuSince, figure, freshSeed, median, product, repeat, table, warm };
