// The fresh process behind the harness's `cold`.
const fs = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");
const v8 = require("node:v8");
const { cpuSince } = require("./harness");

async function main(file, job) {
  const { call, answer } = await require(file).jobs[job](v8.deserialize(fs.readFileSync(0)));
  // Neither side pays for the garbage or the compiling that its preparation left behind.
  globalThis.gc();
  await sleep(100);

  const before = process.cpuUsage();
  const result = await call();
  const ms = cpuSince(before);
  const peakMB = process.resourceUsage().maxRSS / 1024;
  fs.writeFileSync(3, v8.serialize({ ms, peakMB, answer: answer?.(result) }));
}

main(...process.argv.slice(2));
