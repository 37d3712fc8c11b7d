const { cold, figure, freshSeed, median, repeat, table } = require("../harness");
const { fileOf, maze, obstacles, reversed } = require("../maps");
const { scenarios } = require("../scenarios");

const RACERS = require.resolve("../racers");

/** Runs both sides on each input, in a fresh process each time, and gives their mean times. */
function race(ourJob, peerJob, inputs) {
  const times = { ours: 0, theirs: 0 };
  for (const { file, rows, ...shared } of inputs) {
    const ours = cold(RACERS, ourJob, { file, ...shared });
    const theirs = cold(RACERS, peerJob, { rows, ...shared });
    const wrong = theirs.answer.findIndex((value, at) => !(Math.abs(value - ours.answer[at]) < 1e-6));
    if (wrong >= 0)
      throw new Error(`${peerJob} answers ${theirs.answer[wrong]}, and we ${ours.answer[wrong]}.`);
    times.ours += ours.ms / inputs.length;
    times.theirs += theirs.ms / inputs.length;
  }
  return times;
}

function bothWays(map, diagonal) {
  return [map, reversed(map)].map((way) => ({ ...way, file: fileOf(way), diagonal }));
}

exports.title = "CPU time of a first call in a fresh process, set-up included";

exports.run = () => {
  const row = table({ job: 44, peer: 21, "peer ms": 0, "our ms": 0, ratio: 6, floor: 0, aim: 0 });
  const report = (job, peer, runs, goals = ["", ""]) => {
    const middle = (value) => figure(median(runs.map(value)));
    const ratio = middle(({ ours, theirs }) => theirs / ours);
    row(
      job,
      peer,
      middle((run) => run.theirs),
      middle((run) => run.ours),
      `${ratio}x`,
      ...goals,
    );
  };

  const generators = { backtracker: "@sbj42/maze-generator", prim: "@sbj42/maze-generator", eller: "rot-js" };
  for (const [algo, peer] of Object.entries(generators)) {
    const runs = repeat(() => race("generate", peer, [{ algo, side: 1000, seed: freshSeed() }]));
    report(`${algo}, 1000x1000`, peer, runs, ["5x", "8x"]);
  }

  const grids = {
    "1000x1000 maze with loops": repeat(() => maze(1000, 0.5)),
    "1024x1024, 25% obstacles": repeat(() => obstacles(1024, 25)),
    "the same inside a wall": repeat(() => obstacles(1024, 25, 1)),
  };
  for (const [directions, peer, goals] of [
    ["four", "fast-astar", ["10x", "20x"]],
    ["eight", "pathfinding", ["7x", "12x"]],
  ]) {
    for (const [name, maps] of Object.entries(grids)) {
      const runs = maps.map((map) => race("solve", peer, bothWays(map, directions === "eight")));
      report(`${directions} directions, ${name}`, peer, runs, goals);
    }
  }

  const rounds = repeat(() =>
    scenarios().map((map) => ({
      name: map.name,
      ...race("solve, many queries", "pathfinding, many queries", [map]),
    })),
  );
  const sum = (round, side) => round.reduce((ms, map) => ms + map[side], 0);
  const totals = rounds.map((round) => ({ ours: sum(round, "ours"), theirs: sum(round, "theirs") }));
  report(`jps, scenarios on all ${rounds[0].length} maps`, "pathfinding", totals, ["20x", "50x"]);
  rounds[0].forEach(({ name }, at) =>
    report(
      `- ${name}`,
      "pathfinding",
      rounds.map((round) => round[at]),
    ),
  );
};
