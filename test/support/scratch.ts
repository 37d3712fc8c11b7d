import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folders = [];

afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder that goes when the test file ends. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "maze-test-")));
  return folders.at(-1);
}

/** Waits for something that another process or a timer will bring about. */
export async function until(isDone, describe = () => "") {
  for (const deadline = Date.now() + 30_000; !(await isDone());) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${isDone}\n${describe()}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
