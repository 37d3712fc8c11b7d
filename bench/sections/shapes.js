// How long the shapes and outlines take beside a square maze. Each figure is the CPU time of a first call in a
// fresh process, with a new seed and the default algorithm and ends. A picture's time leaves out making the maze.
const { cold, figure, freshSeed, median, product, repeat, table } = require("../harness");

const { format, generate, SHAPE_NAMES, solve } = product();

exports.title = "a million cells of each shape, CPU time of a first call in a fresh process";

exports.jobs = {
  generate: (options) => ({ call: () => generate(options) }),
  solve(options) {
    const maze = generate(options);
    return { call: () => solve(maze) };
  },
  png(options) {
    const maze = generate(options);
    return { call: () => format(maze, "png") };
  },
};

function time(job, options) {
  return cold(__filename, job, { width: 1000, height: 1000, seed: freshSeed(), ...options }).ms;
}

exports.run = () => {
  const row = table({
    maze: 14,
    "generate, ms": 0,
    "times square": 0,
    "at most": 0,
    "solve, ms": 0,
    "PNG, ms": 0,
  });
  const kinds = [...SHAPE_NAMES.map((shape) => ({ shape })), { mask: "heart" }];
  // The kinds take turns, so that a busy moment of the machine does not fall on one alone.
  const rounds = repeat(() => kinds.map((kind) => time("generate", kind)));
  kinds.forEach((kind, at) => {
    row(
      Object.entries(kind).flat().join(" "),
      figure(median(rounds.map((round) => round[at]))),
      `${figure(median(rounds.map((round) => round[at] / round[0])))}x`,
      at > 0 && kind.shape ? "4x" : "",
      figure(time("solve", kind)),
      figure(time("png", kind)),
    );
  });
};
