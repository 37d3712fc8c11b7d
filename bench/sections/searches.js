const { cold, figure, median, product, repeat, table, warm } = require("../harness");
const { fileOf, maze, obstacles } = require("../maps");

const { parse, solve } = product();
const { SOLVER_NAMES } = product("solve/names");

exports.title = "each search; small is a warm call on 19x19 cells, large a first call in a fresh process";

exports.jobs = {
  search({ file, options }) {
    const map = parse(file);
    return { call: () => solve(map, options), answer: ({ expanded }) => expanded };
  },
};

exports.run = () => {
  const small = parse(fileOf(maze(19, 0.5)));
  const large = [maze(1000, 0.5), obstacles(1024, 25)].map(fileOf);
  const row = table({
    search: 8,
    directions: 0,
    "small µs": 0,
    "1000x1000 with loops, ms": 0,
    "its expansions": 0,
    "1024x1024 obstacles, ms": 0,
    "their expansions": 0,
  });
  for (const algo of SOLVER_NAMES) {
    for (const diagonal of [false, true]) {
      const options = { algo, diagonal };
      const largeCells = large.flatMap((file) => {
        const runs = repeat(() => cold(__filename, "search", { file, options }));
        return [figure(median(runs.map(({ ms }) => ms))), runs[0].answer];
      });
      row(algo, diagonal ? 8 : 4, figure(1000 * warm(() => solve(small, options))), ...largeCells);
    }
  }
};
