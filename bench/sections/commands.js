const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { figure, median, repeat, ROOT, table } = require("../harness");

exports.title = "each command through the real executable, by the wall clock";

const BIN = path.join(ROOT, "bin/maze.js");
const START_UP_RUNS = 40;

/** In order, as later ones read what earlier ones wrote. */
const COMMANDS = [
  "generate -o small.txt",
  "solve small.txt",
  "stats small.txt",
  "convert small.txt -o small.png",
  "solve small.png",
  "scores",
  "generate --size 1000x1000 -o large.txt",
  "solve large.txt",
  "solve large.txt --json",
  "stats large.txt",
  "convert large.txt -o large.png",
  "solve large.png",
  "print -o book.pdf",
  "print -o book.pdf --count 100 --shape mixed",
  "generate --size 5000x5000 -o huge.txt",
  "solve huge.txt",
];

function time(folder, args) {
  // An extra certificate file slows bare Node's start-up, which would flatter the ratio.
  const env = { ...process.env, XDG_DATA_HOME: folder, NODE_EXTRA_CA_CERTS: undefined };
  const began = performance.now();
  const run = spawnSync(process.execPath, args, {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    maxBuffer: Infinity,
  });
  if (run.status !== 0) throw new Error(`${args.join(" ")} failed: ${run.stderr}`);
  return { ms: performance.now() - began, peakMiB: Number(run.output[3]) };
}

exports.run = () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "maze-bench-"));
  fs.writeFileSync(path.join(folder, "empty.js"), "");
  const pairs = Array.from({ length: START_UP_RUNS }, () =>
    [["empty.js"], [BIN, "generate"]].map((args) => time(folder, args).ms),
  );
  const [bare, ours] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  console.log(`maze generate: ${figure(ours)} ms, ${figure(ours / bare)}x bare Node's ${figure(bare)} ms\n`);

  const row = table({ command: 40, ms: 6, "peak MiB": 0 });
  for (const command of COMMANDS) {
    const runs = repeat(() =>
      time(folder, ["-r", require.resolve("../peak-memory"), BIN, ...command.split(" ")]),
    );
    row(
      command,
      figure(median(runs.map((run) => run.ms))),
      figure(Math.max(...runs.map((run) => run.peakMiB))),
    );
  }
  fs.rmSync(folder, { recursive: true });
};
