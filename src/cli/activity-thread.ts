// The thread that draws the activity line. Each message from activity.ts is the line's new text.
import { writeSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { CLEAR_LINE, LineState } from "./activity-line";
import { STDERR } from "./streams";

const SPINNER = "|/-\\";
const FRAME_MS = 150;

const state = new LineState(workerData);
let text = "";
let frame = 0;

parentPort!.on("message", (message: string) => (text = message));
setInterval(() => {
  const spinner = SPINNER[frame++ % SPINNER.length];
  // In a worker, `process.stderr` would wait for the main thread to be free.
  state.drawIfShown(() => writeSync(STDERR, `${CLEAR_LINE}${spinner} ${text}`));
}, FRAME_MS);
