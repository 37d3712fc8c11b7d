// The activity line tells someone at a terminal that a long job is under way. A thread of its own draws it, so its
// spinner turns even while the main thread is deep in one call.
import type { Worker } from "node:worker_threads";
import { CLEAR_LINE, LineState } from "./activity-line";
import { isTerminal, STDERR } from "./streams";

const BAR_WIDTH = 24;
/** A job that ends sooner shows no bar, and a bar is updated no more often. */
const BAR_INTERVAL_MS = 100;

let line: { readonly state: LineState; readonly thread: Worker } | undefined;

/** Shows `text` with a spinner until `clearActivity`. It does nothing unless standard error is a terminal. */
export function showActivity(text: string): void {
  if (!isTerminal(STDERR)) return;
  line ??= startLine();
  line.thread.postMessage(text);
  line.state.show();
}

/** Names the next stage of a job that already shows its activity. A quick job is spared the start of the thread. */
export function updateActivity(text: string): void {
  if (line) showActivity(text);
}

/** Call this before anything else is written to the terminal. */
export function clearActivity(): void {
  if (line?.state.hide()) process.stderr.write(CLEAR_LINE);
}

/** A callback that keeps a progress bar in the activity line. */
export function progress(label: string): (done: number, total: number) => void {
  updateActivity(label);
  let updatedAt = Date.now();
  return (done, total) => {
    if (Date.now() - updatedAt < BAR_INTERVAL_MS) return;
    updatedAt = Date.now();
    const bar = "#".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
    showActivity(`${label} [${bar}] ${Math.floor((100 * done) / total)}%`);
  };
}

function startLine(): NonNullable<typeof line> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use, to keep start-up short
  const threads: typeof import("node:worker_threads") = require("node:worker_threads");
  const state = new LineState();
  const thread = new threads.Worker(require.resolve("./activity-thread"), { workerData: state.memory });
  // The job matters and its spinner does not, so the thread can neither fail the command nor keep it running.
  thread.on("error", () => {}).unref();
  return { state, thread };
}
