// How long each generator takes, in CPU time. The small maze is timed warm, and every other figure is a first call in a
// fresh process. To compare with an earlier release, set BASELINE to a built checkout of it. The two then take turns,
// each pair on one fresh seed.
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

/** Our median time, the baseline's and their ratio. Without a baseline, the last two are blank. */
function againstBaseline(side, options) {
  const pairs = repeat(() => {
    const seeded = { ...options, seed: freshSeed() };
    return [firstCall(side, seeded), process.env.BASELINE && firstCall(side, seeded, "baseline")];
  });
  const [ours, theirs] = [0, 1].map((at) => median(pairs.map((pair) => pair[at])));
  return [figure(ours), ...(theirs ? [figure(theirs), `${figure(theirs / ours)}x`] : ["", ""])];
}

exports.run = () => {
  const row = table({ generator: 14, "small, ms": 0, "1M cells, ms": 0, "baseline ms": 0, ratio: 6 });
  for (const algo of GENERATOR_NAMES) {
    row(algo, figure(warm(() => generate({ algo }))), ...againstBaseline(1000, { algo }));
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
  for (const ends of ["corners", "far"]) {
    divisionRow(`ends ${ends}`, ...againstBaseline(3000, { algo: "division", ends }), "2x", "5x");
  }
};
