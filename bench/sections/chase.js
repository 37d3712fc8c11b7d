// The chase, on the real screen code with streams in place of a terminal, at 200x50 in true colour.
// A computer player's presses are recorded first, and then sent as keys while a round with four monsters
// runs in real time, so the CPU time is the game's alone, with its saving. A key's delay runs from its
// arrival to the last byte of the next frame. The tuning is of whole games on the seeds from 0 up.
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { cpuSince, figure, median, product, table } = require("../harness");
const { openScreen } = require("../screen");

const { Chase } = product("game/chase/chase");
const { ChaseGame } = product("game/chase/chase-game");
const { carefulPlayer, playOut, recklessPlayer, stillPlayer } = product("game/chase/computer-players");
const { TICKS_PER_SECOND, ticksIn } = product("game/chase/ticks");

exports.title = "the chase's frames, and how computer players fare";

const SECONDS = 5;
const GAMES = 30;
const ARROWS = ["\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D"];

/** A chase at the start of the first round of the largest size, and the presses that follow. */
function lateChase() {
  for (let seed = 0; ; seed++) {
    const [chase, player] = [new Chase(seed), carefulPlayer()];
    const play = (isDone) => {
      while (chase.phase !== "over" && !isDone()) {
        for (const action of player(chase)) chase.press(action);
        chase.tick();
      }
    };
    play(() => chase.roundNumber === 5);
    if (chase.phase === "over") continue;
    const start = Chase.replay(seed, chase.presses, chase.ticks);
    play(() => chase.ticks > start.ticks + ticksIn(SECONDS));
    return { start, presses: chase.presses.slice(start.presses.length) };
  }
}

async function measureFrames(viewName) {
  const { start, presses } = lateChase();
  const { arcade, input, output, close } = openScreen(200, 50);
  arcade.app.viewName = viewName;
  arcade.play(new ChaseGame(start));
  await once(output, "painted");

  Object.assign(output, { frames: 0, bytes: 0 });
  const [began, cpuBefore, delays] = [performance.now(), process.cpuUsage(), []];
  for (const [tick, action] of presses) {
    await sleep(began + (1000 * (tick - presses[0][0])) / TICKS_PER_SECOND - performance.now());
    const sent = performance.now();
    input.write(ARROWS[action] ?? " ");
    await once(output, "painted");
    delays.push(performance.now() - sent);
  }
  const elapsed = performance.now() - began;
  const figures = [
    (1000 * output.frames) / elapsed,
    (100 * cpuSince(cpuBefore)) / elapsed,
    median(delays),
    Math.max(...delays),
  ];
  close();
  return [...figures, output.bytes / output.frames];
}

exports.run = async () => {
  const row = table({
    view: 14,
    "frames a second": 0,
    "% of a core": 0,
    "median key, ms": 0,
    "slowest key, ms": 0,
    "bytes a frame": 0,
  });
  for (const view of ["above", "first-person"]) row(view, ...(await measureFrames(view)).map(figure));
  console.log("Floors from above: 30 frames a second, under 25% of a core, and a key within 33 ms.\n");

  const playerRow = table({
    player: 10,
    "median rounds cleared": 0,
    "cleared round 2": 0,
    "longest game, s": 0,
  });
  for (const [name, player] of Object.entries({
    still: stillPlayer,
    reckless: recklessPlayer,
    careful: carefulPlayer,
  })) {
    const games = Array.from({ length: GAMES }, (_, seed) => playOut(seed, player()));
    const cleared = games.map((chase) => chase.roundNumber - 1);
    const longest = Math.max(...games.map((chase) => chase.ticks)) / TICKS_PER_SECOND;
    playerRow(
      name,
      median(cleared),
      `${cleared.filter((count) => count >= 2).length} of ${GAMES}`,
      figure(longest),
    );
  }
  console.log("Aims: still loses within 30 s, reckless seldom clears round 2, and careful clears several.");
};
