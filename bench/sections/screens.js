// A frame is timed from the start of its tick to the hand-over of its last byte, on the real screen code with
// streams in place of a terminal. A player walks a fresh maze with a key every 33 ms, so nearly every frame is
// in the middle of a glide or a turn. CPU time is given too, as it suffers less from a busy machine.
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { cold, cpuSince, figure, freshSeed, median, product, repeat, table } = require("../harness");
const { openScreen } = require("../screen");

const { generate } = product();
const { MazeGame } = product("game/play/maze-game");
const { directionsOf } = product("game/routes");

exports.title = "the screens in a 200x50 window, in true colour";

const FRAMES = 200;
const ARROWS = ["\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D"];
/** About as fast as a held key repeats. */
const KEY_INTERVAL_MS = 33;
const WATCH_SECONDS = 1.5;

exports.jobs = {
  level(options) {
    const { createHuntLevel } = product("game/hunt/level");
    return { call: () => createHuntLevel(options) };
  },
};

/** Runs `use` on the real screen code, with streams in place of a terminal. */
async function withScreen(use) {
  const { arcade, input, output, close } = openScreen(200, 50);
  const press = async (key) => {
    const began = performance.now();
    input.write(key);
    await once(output, "painted");
    return performance.now() - began;
  };
  const result = await use({ arcade, press, output });
  close();
  return result;
}

/** The keys that walk a route. From inside, each change of direction is a turn and then a step. */
function* keysFor(moves, arcade, isInside) {
  for (const move of moves) {
    if (!isInside) yield ARROWS[move];
    else {
      const { facing } = arcade.app.scenes[0].view;
      while (facing.direction !== move) yield ARROWS[((move - facing.direction) & 3) === 3 ? 3 : 1];
      yield ARROWS[0];
    }
  }
}

/** Walks towards the exit, and returns the cost of each frame. `setUp` is the keys pressed first. */
function framesOfWalk(maze, fog, setUp) {
  return withScreen(async ({ arcade, press, output }) => {
    const game = new MazeGame({ maze, fog });
    arcade.play(game);
    for (const key of setUp) await press(key);
    const frames = [];
    const frame = arcade.app.frame.bind(arcade.app);
    arcade.app.frame = () => {
      const [began, cpu, bytes] = [performance.now(), process.cpuUsage(), output.bytes];
      frame();
      frames.push({ ms: performance.now() - began, cpu: cpuSince(cpu), bytes: output.bytes - bytes });
    };
    for (const key of keysFor(
      directionsOf(maze, game.guide.shortestRoute).slice(0, -1),
      arcade,
      setUp.includes("v"),
    )) {
      if (frames.length >= FRAMES) break;
      await Promise.all([press(key), sleep(KEY_INTERVAL_MS)]);
    }
    return frames;
  });
}

function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
}

function idleShare(maze) {
  return withScreen(async ({ arcade, press }) => {
    arcade.play(new MazeGame({ maze, fog: false }));
    await press(ARROWS[2]);
    await sleep(1000);
    const before = process.cpuUsage();
    await sleep(2000);
    return cpuSince(before) / 2000;
  });
}

function framesPerSecond(watchOptions) {
  return withScreen(async ({ arcade, output }) => {
    let frames = 0;
    output.on("painted", () => frames++);
    arcade.watch(watchOptions);
    await sleep(1000 * WATCH_SECONDS);
    return frames / WATCH_SECONDS;
  });
}

exports.run = async () => {
  const [small, large] = [11, 1000].map((side) =>
    generate({ width: side, height: side, braid: 0.05, ends: "corners", seed: freshSeed() }),
  );
  const row = table({
    play: 32,
    "median, ms": 0,
    "99th, ms": 0,
    "floor, ms": 0,
    "median CPU, ms": 0,
    "median, KB": 0,
    "99th, KB": 0,
  });
  for (const [name, floor, ...setting] of [
    ["11x11, large tiles", 8, small, false, " "],
    ["1000x1000, hint", 8, large, false, " "],
    ["1000x1000, fog and hint", 8, large, true, " "],
    ["1000x1000, hint, half blocks", 8, large, false, " -"],
    ["1000x1000, hint, map", 8, large, false, " m"],
    ["1000x1000, first person, hint", 16, large, false, " v"],
    ["1000x1000, first person, fog", 16, large, true, "v"],
  ]) {
    const frames = await framesOfWalk(...setting);
    const [times, cpus, sizes] = ["ms", "cpu", "bytes"].map((measure) =>
      frames.map((frame) => frame[measure]),
    );
    const kilobytes = [median(sizes), percentile(sizes, 0.99)].map((bytes) => figure(bytes / 1000));
    row(
      name,
      figure(median(times)),
      figure(percentile(times, 0.99)),
      floor,
      figure(median(cpus)),
      ...kilobytes,
    );
  }
  console.log(`\nIdle with the clock running: ${figure(100 * (await idleShare(large)))}% of a core\n`);

  const watchRow = table({ watch: 36, "frames a second": 0 });
  const entries = product("game/watch/entries").parseEntries("astar,bfs,dfs,greedy");
  const braided = (width, height) => generate({ width, height, braid: 0.5 });
  for (const [name, watchOptions] of [
    ["carving 99x45, Kruskal", { mazeOptions: { algo: "kruskal", width: 99, height: 45 } }],
    ["race of four, 49x19", { maze: braided(49, 19), entries }],
    ["race of four, 500x500, scrolling", { maze: braided(500, 500), entries }],
  ]) {
    watchRow(name, figure(await framesPerSecond(watchOptions)));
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
