const { cold, figure, freshSeed, median, product, repeat, table, warm } = require("../harness");

const { generate, GENERATOR_NAMES, LIMITS } = product();

exports.title =
  "each generator; small is a warm call on 19x10 cells, the others a first call in a fresh process";

exports.jobs = {
  generate: (options) => ({ call: () => generate(options) }),
};

function firstCall(side, options) {
  const measure = () =>
    cold(__filename, "generate", { width: side, height: side, seed: freshSeed(), ...options });
  return median(repeat(() => measure().ms));
}

exports.run = () => {
  const row = table({
    generator: 14,
    "small, ms": 0,
    "1M cells, ms": 0,
    "far/corners": 0,
    "10M/1M cells": 0,
  });
  for (const algo of GENERATOR_NAMES) {
    const small = warm(() => generate({ algo }));
    const large = firstCall(1000, { algo });
    const isAllowed = algo !== "aldous-broder" || LIMITS.aldousBroderCells >= 3163 ** 2;
    const growth = isAllowed ? figure(firstCall(3163, { algo }) / large) : "past its limit";
    row(
      algo,
      figure(small),
      figure(large),
      figure(large / firstCall(1000, { algo, ends: "corners" })),
      growth,
    );
  }

  console.log();
  const optionRow = table({ option: 20, "25x25, ms": 0, "1M cells, ms": 0 });
  const difficulties = ["easy", "medium", "hard", "expert"].map((difficulty) => ({ difficulty }));
  for (const options of [{ braid: 0.5 }, ...difficulties]) {
    optionRow(
      Object.entries(options).flat().join(" "),
      figure(firstCall(25, options)),
      figure(firstCall(1000, options)),
    );
  }
};
