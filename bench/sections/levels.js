// The campaign, on the real screen code with streams in place of a terminal, at 80x24 in true colour.
// Opening a level runs from the call that a key makes to the last byte of the first frame, for each level in
// turn. A hint is one search by a solver that has seen only the start, from the end of each of 20 random walks
// on every level; many of those states are lost, which takes a search of all that is left. `--with` is the
// whole command, from start to exit, on fresh seeds. The first two are CPU time, and the last is wall time.
// Each endless level stays on the screen for 1.5 s, in which the next one is made.
const { spawnSync } = require("node:child_process");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const path = require("node:path");
const { cpuSince, figure, freshSeed, median, product, ROOT, table } = require("../harness");
const { openScreen } = require("../screen");

const { levelAt, STAGES } = product("game/campaign/campaign");
const { LevelSolver } = product("game/level/solver");
const { isWon, startStateOf, step } = product("game/level/step");

exports.title = "opening a level, a hint, and making one";

const WALKS = 20;
const PLAYING_MS = 1500;
const SEEDS = 3;
const MIXES = ["gems", "minotaur", "bridges", "keys,ice", "one-way,portals,floors"];
const EVERY_RULE = "gems,keys,ice,one-way,portals,floors,minotaur";

async function timesToOpen(stages, playingMs = 0) {
  const { arcade, output, close } = openScreen(80, 24);
  arcade.openCampaign();
  await once(output, "painted");

  const times = [];
  for (const stage of stages) {
    await sleep(playingMs);
    const before = process.cpuUsage();
    arcade.playStage(stage);
    await once(output, "painted");
    times.push(cpuSince(before));
  }
  close();
  return times;
}

function timesForHints(level) {
  return Array.from({ length: WALKS }, (_, walk) => {
    let state = startStateOf(level);
    for (let moves = 0; moves < 4 * walk; moves++) {
      const next = step(level, state, freshSeed() % 5)?.state;
      if (next && !isWon(level, next)) state = next;
    }
    const solver = new LevelSolver(level);
    solver.solve();
    const before = process.cpuUsage();
    solver.solve(state);
    return cpuSince(before);
  });
}

function timesToMake(rules) {
  return Array.from({ length: SEEDS }, () => {
    const began = performance.now();
    const { status } = spawnSync(process.execPath, [
      path.join(ROOT, "bin/maze.js"),
      "generate",
      "--with",
      rules,
    ]);
    if (status !== 0) throw new Error(`No level was made with ${rules}.`);
    return performance.now() - began;
  });
}

exports.run = async () => {
  const row = table({ job: 58, "median, ms": 0, "slowest, ms": 0, "floor, ms": 0 });
  const report = (job, times, floor) => row(job, figure(median(times)), figure(Math.max(...times)), floor);
  report("open a level of the campaign", await timesToOpen(STAGES), 100);
  report("a hint", STAGES.map(levelAt).flatMap(timesForHints), 50);
  const endless = Array.from({ length: 13 }, (_, at) => `9-${at + 1}`);
  const [first, ...later] = await timesToOpen(endless, PLAYING_MS);
  report("make and open an endless level, by its name", [first], 1000);
  report("open the endless level after the one in play", later, 100);
  for (const rules of [...MIXES, EVERY_RULE]) report(`--with ${rules}`, timesToMake(rules), 1000);
};
