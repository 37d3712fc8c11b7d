import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openShell } from "../support/shell";

const ACTIVITY = JSON.stringify(join(__dirname, "../../dist/cli/activity"));

test("the spinner turns while the main thread is held up, and leaves nothing behind", async () => {
  const shell = await openShell();
  writeFileSync(
    join(shell.folder, "job.js"),
    `const { showActivity, clearActivity } = require(${ACTIVITY});
     showActivity("Thinking");
     while (!require("node:fs").existsSync("finished"));
     clearActivity();`,
  );
  shell.run(`"${process.execPath}" job.js`);
  await shell.shows(/^\| Thinking/m);
  await shell.shows(/^- Thinking/m);
  writeFileSync(join(shell.folder, "finished"), "");
  await shell.shows(/^ended 0/m);
  expect(shell.text()).not.toContain("Thinking");
});
