const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { PassThrough, Writable } = require("node:stream");
const { setTimeout: sleep } = require("node:timers/promises");
const { cold, cpuSince, figure, freshSeed, median, product, repeat, table } = require("../harness");

const { generate } = product();

exports.title = "the screens in a 200x50 window, from a key to the frame's last byte";

const KEYS = 2000;
const ARROWS = ["\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D"];
const WATCH_SECONDS = 3;

exports.jobs = {
  level(options) {
    const { createLevel } = product("game/hunt/level");
    return { call: () => createLevel(options) };
  },
};

/** Runs `use` on the real screen code, with streams in place of a terminal. */
async function withScreen(use) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "maze-bench-"));
  const input = Object.assign(new PassThrough(), { setRawMode() {} });
  const output = Object.assign(new Writable({ write: (_, __, done) => done() }), { columns: 200, rows: 50 });
  const terminal = new (product("tui/terminal/terminal").Terminal)(input, output);
  const paint = terminal.paint.bind(terminal);
  terminal.paint = (...settings) => (paint(...settings), output.emit("painted"));
  const saved = new (product("game/saved/saved-data").SavedData)(folder);
  const arcade = new (product("tui/arcade").Arcade)(terminal, {}, saved, { unicode: true, colours: 256 });
  const press = async (key) => {
    const began = performance.now();
    input.write(key);
    await once(output, "painted");
    return performance.now() - began;
  };
  const result = await use({ arcade, press, output });
  arcade.app.halt();
  terminal.close();
  fs.rmSync(folder, { recursive: true });
  return result;
}

/** Walks towards the exit, with a step back now and then. `setUp` is the keys pressed first. */
function frameTimes(side, fog, setUp) {
  return withScreen(async ({ arcade, press }) => {
    const maze = generate({ width: side, height: side, braid: 0.05, seed: freshSeed() });
    const game = new (product("game/play/game").Game)({ maze, fog });
    arcade.play(game);
    for (const key of setUp) await press(key);
    const moves = game.planExit().slice(0, -1);
    const keys = moves
      .flatMap((move, at) => (at % 10 === 9 ? [move, move ^ 2, move] : [move]))
      .slice(0, KEYS);
    const times = [];
    for (const move of keys) times.push(await press(ARROWS[move]));
    return times.sort((a, b) => a - b);
  });
}

function idleShare() {
  return withScreen(async ({ arcade, press }) => {
    arcade.playNew({ width: 1000, height: 1000, ends: "corners" });
    await press(ARROWS[2]);
    await sleep(1500);
    const before = process.cpuUsage();
    await sleep(3000);
    return cpuSince(before) / 3000;
  });
}

function framesPerSecond(programme) {
  return withScreen(async ({ arcade, output }) => {
    let frames = 0;
    output.on("painted", () => frames++);
    arcade.watch(programme);
    await sleep(1000 * WATCH_SECONDS);
    return frames / WATCH_SECONDS;
  });
}

exports.run = async () => {
  const row = table({ play: 36, "median, ms": 0, "99th percentile, ms": 0 });
  for (const [name, ...setting] of [
    ["1000x1000", 1000, false, ""],
    ["1000x1000, hint", 1000, false, " "],
    ["1000x1000, fog", 1000, true, ""],
    ["1000x1000, fog and hint", 1000, true, " "],
    ["1000x1000, hint, half blocks", 1000, false, " -"],
    ["1000x1000, hint, map", 1000, false, " m"],
    ["200x200, hint", 200, false, " "],
  ]) {
    const times = await frameTimes(...setting);
    row(name, figure(median(times)), figure(times[Math.floor(0.99 * times.length)]));
  }
  console.log(`\nIdle with the clock running: ${figure(100 * (await idleShare()))}% of a core\n`);

  const watchRow = table({ watch: 36, "frames a second": 0 });
  const entries = product("game/watch/racer").parseEntries("astar,bfs,dfs,greedy");
  const braided = (width, height) => generate({ width, height, braid: 0.5 });
  for (const [name, programme] of [
    ["carving 99x45, Kruskal", { options: { algo: "kruskal", width: 99, height: 45 } }],
    ["race of four, 49x19", { maze: braided(49, 19), entries }],
    ["race of four, 500x500, scrolling", { maze: braided(500, 500), entries }],
  ]) {
    watchRow(name, figure(await framesPerSecond(programme)));
  }

  console.log();
  const huntRow = table({ "hunt level": 10, "first call, ms": 0 });
  for (const difficulty of ["easy", "medium", "hard", "expert"]) {
    huntRow(
      difficulty,
      figure(median(repeat(() => cold(__filename, "level", { difficulty, seed: freshSeed() }).ms))),
    );
  }
};
