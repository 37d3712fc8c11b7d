// How long each generator takes, in CPU time. The small maze is timed warm, and every other figure is a first call in a
// fresh process. To compare recursive division with an earlier release, set BASELINE to a built checkout of it.
const path = require("node:path");
const { cold, figure, freshSeed, median, product, repeat, table, warm } = require("../harness");

const { generate, GENERATOR_NAMES } = product();

exports.title =
  "each generator; small is a warm call on 19x10 cells, the others a first call in a fresh process";

exports.jobs = {
  generate: (options) => ({ call: () => generate(options) }),
  baseline(options) {
    const baseline = require(path.resolve(process.env.BASELINE, "dist"));
    return { call: () => baseline.generate(options) };
  },
};

function firstCall(side, options, job = "generate") {
  return cold(__filename, job, { width: side, height: side, seed: freshSeed(), ...options }).ms;
}

exports.run = () => {
  const row = table({ generator: 14, "small, ms": 0, "1M cells, ms": 0 });
  for (const algo of GENERATOR_NAMES) {
    row(
      algo,
      figure(warm(() => generate({ algo }))),
      figure(median(repeat(() => firstCall(1000, { algo })))),
    );
  }

  console.log();
  const optionRow = table({ option: 20, "25x25, ms": 0, "1M cells, ms": 0 });
  for (const options of [{ braid: 0.5 }, { difficulty: "easy" }, { difficulty: "expert" }]) {
    optionRow(
      Object.entries(options).flat().join(" "),
      figure(firstCall(25, options)),
      figure(firstCall(1000, options)),
    );
  }

  console.log();
  const divisionRow = table({
    "division, 3000x3000": 0,
    ms: 5,
    "baseline ms": 0,
    ratio: 5,
    floor: 0,
    aim: 0,
  });
  for (const [ends, goals] of Object.entries({ corners: ["2x", "5x"], far: ["", ""] })) {
    const timeOf = (job) => median(repeat(() => firstCall(3000, { algo: "division", ends }, job)));
    const ours = timeOf("generate");
    const theirs = process.env.BASELINE && timeOf("baseline");
    const comparison = theirs ? [figure(theirs), `${figure(theirs / ours)}x`] : ["", ""];
    divisionRow(`ends ${ends}`, figure(ours), ...comparison, ...goals);
  }
};
