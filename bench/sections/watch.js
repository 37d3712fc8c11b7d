// An edit is the CPU time from the mouse's report to the frame's last byte, on the real screen code in true colour.
// Each is a click on a random tile of a race of four, at the size that fills the window, with wall and mud in turn.
// A GIF is timed by the wall clock, as the whole command, in a fresh process, with a fresh seed and its carving.
const { spawnSync } = require("node:child_process");
const { randomInt } = require("node:crypto");
const { once } = require("node:events");
const path = require("node:path");
const { cpuSince, figure, freshSeed, median, product, repeat, ROOT, table } = require("../harness");
const { openScreen } = require("../screen");

exports.title = "the answer to an edit, and a GIF";

const RACE = "astar,dijkstra,bfs,greedy";
const EDITS = 200;
const LIMITS = { editMs: 50, gifSeconds: 5, gifMB: 3 };

/** The times of the clicks that changed the map, in the order in which they were made. */
async function editTimes(columns, rows) {
  const { arcade, input, output, close } = openScreen(columns, rows);
  const send = async (keys) => {
    const before = process.cpuUsage();
    input.write(keys);
    await once(output, "painted");
    return cpuSince(before);
  };
  const entries = product("game/watch/entries").parseEntries(RACE);
  arcade.watch({ entries, skipCarving: true, paused: true, mazeOptions: { seed: freshSeed() } });
  await once(output, "painted");
  const { workbench } = arcade.app.scenes[0];
  const times = [];
  while (times.length < EDITS) {
    await send(times.length % 2 === 0 ? "0" : "5");
    const before = workbench.maze;
    const time = await send(`\x1b[<0;${1 + randomInt(columns)};${1 + randomInt(rows)}M`);
    if (workbench.maze !== before) times.push(time);
  }
  close();
  return { times, size: `${workbench.maze.width}x${workbench.maze.height}` };
}

function gif(flags) {
  const command = [
    path.join(ROOT, "bin/maze.js"),
    "watch",
    ...flags.split(" "),
    "--seed",
    freshSeed(),
    "-o",
    "-",
  ];
  const began = performance.now();
  const { status, stdout } = spawnSync(process.execPath, command, { maxBuffer: Infinity });
  if (status !== 0) throw new Error(`maze watch ${flags} failed.`);
  return { seconds: (performance.now() - began) / 1000, MB: stdout.length / 1e6 };
}

exports.run = async () => {
  const editRow = table({ window: 8, tiles: 8, "median, ms": 0, "slowest, ms": 0, "limit, ms": 0 });
  for (const [columns, rows] of [
    [80, 24],
    [200, 50],
    [300, 80],
  ]) {
    const { times, size } = await editTimes(columns, rows);
    editRow(`${columns}x${rows}`, size, figure(median(times)), figure(Math.max(...times)), LIMITS.editMs);
  }
  console.log();
  const gifRow = table({ "watch -o": 36, seconds: 0, limit: 0, MB: 5, "limit, MB": 0 });
  for (const flags of [`--race ${RACE}`, "--algo wilson"]) {
    const runs = repeat(() => gif(flags));
    const [seconds, MB] = ["seconds", "MB"].map((name) => figure(median(runs.map((run) => run[name]))));
    gifRow(flags, seconds, LIMITS.gifSeconds, MB, LIMITS.gifMB);
  }
};
