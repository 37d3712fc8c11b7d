import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const BIN = join(__dirname, "../../bin/maze.js");

/** Runs the real executable. A string of arguments is split at spaces. */
export function maze(args, { input = "", cwd = undefined, env = {} } = {}) {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const run = spawnSync(process.execPath, [BIN, ...words], { input, cwd, env: { ...process.env, ...env } });
  return { status: run.status, bytes: run.stdout, out: run.stdout.toString(), err: run.stderr.toString() };
}

/** Runs a bash script in which `maze` is the real executable. */
export function shell(script, cwd = undefined) {
  const run = spawnSync("bash", ["-c", `maze() { "${process.execPath}" "${BIN}" "$@"; }; ${script}`], {
    cwd,
  });
  return { status: run.status, out: run.stdout.toString(), err: run.stderr.toString() };
}
