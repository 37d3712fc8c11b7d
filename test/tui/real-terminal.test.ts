import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { maze } from "../support/cli";
import { until } from "../support/scratch";
import { openShell } from "../support/shell";

const AS_IT_WAS = "alternate=0 cursor=1 mouse=0";

function stepsSaved({ folder }) {
  const { out } = maze("saves --json", { env: { XDG_DATA_HOME: join(folder, "data") } });
  return String(JSON.parse(out).map((save) => save.steps));
}

async function twoStepsIn(command = "./maze play maze.txt") {
  const shell = await openShell();
  shell.run(command);
  await shell.shows(/Steps 0/);
  shell.keys("Down", "Right");
  await shell.shows(/Steps 2/);
  return shell;
}

test.each([
  ["q", (shell) => shell.keys("q"), 0],
  ["Ctrl-C", (shell) => shell.keys("C-c"), 130],
  ["SIGTERM", (shell) => shell.signal("SIGTERM"), 143],
  ["SIGHUP", (shell) => shell.signal("SIGHUP"), 129],
])("%s saves the game and leaves the terminal as it was", async (_, end, status) => {
  const shell = await twoStepsIn();
  end(shell);
  await shell.shows(new RegExp(`Saved\\.[^]*ended ${status}`));
  expect(shell.modes()).toBe(AS_IT_WAS);
  shell.run("./maze play --continue");
  await shell.shows(/maze\.txt.*Steps 2/);
});

test("a crash saves the game and leaves the terminal as it was", async () => {
  const shell = await openShell();
  writeFileSync(
    join(shell.folder, "fault.js"),
    'process.on("SIGUSR2", () => { throw new Error("injected"); });',
  );
  shell.run('NODE_OPTIONS="-r ./fault.js" ./maze play maze.txt');
  await shell.shows(/Steps 0/);
  shell.keys("Down");
  await shell.shows(/Steps 1/);
  shell.signal("SIGUSR2");
  await shell.shows(/Error: injected[^]*ended 1/);
  expect([shell.modes(), stepsSaved(shell)]).toEqual([AS_IT_WAS, "1"]);
});

test("bare maze opens the title, and quitting in mid-animation types nothing into the shell", async () => {
  const shell = await openShell();
  shell.run("COLORTERM=truecolor ./maze");
  await shell.shows(/Campaign/);
  shell.keys("q");
  await shell.shows(/ended 0/);
  shell.run("./maze | cat");
  await shell.shows(/Usage: maze|COMMAND --help/);
  expect(shell.modes()).toBe(AS_IT_WAS);
});

test("closing the terminal saves a game that came through a pipe", async () => {
  const shell = await twoStepsIn("cat maze.txt | ./maze play");
  shell.tmux("kill-pane");
  await until(() => stepsSaved(shell) === "2");
});

test("a game that is killed outright has been saved as it went", async () => {
  const shell = await twoStepsIn();
  await until(() => stepsSaved(shell) === "2");
  shell.signal("SIGKILL");
  await shell.shows(/Killed/);
  expect(stepsSaved(shell)).toBe("2");
});

test("Ctrl-Z gives the shell its terminal, and fg takes the game up again", async () => {
  const shell = await twoStepsIn();
  shell.keys("C-z");
  await shell.shows(/Stopped/);
  expect(shell.modes()).toBe(AS_IT_WAS);
  shell.keys("fg", "Enter");
  await shell.shows(/Steps 2/);
  shell.keys("S-Right");
  await shell.shows(/Steps 7/);
  shell.keys("Right");
  await shell.shows(/Solved/);
  shell.keys("q");
  await shell.shows(/maze\.txt ★★★ .* 8 steps/);
});

test.each(["screen-256color", "alacritty", "xterm-kitty", "linux", "vt100"])(
  "TERM=%s makes no noise",
  async (term) => {
    const shell = await twoStepsIn(`TERM=${term} ./maze play maze.txt 2>noise`);
    shell.keys("q");
    await shell.shows(/ended 0/);
    expect(readFileSync(join(shell.folder, "noise"), "utf8")).toBe("");
  },
);

test.each([
  ["./maze solve", /Nothing is piped in[^]*ended 2/],
  ["./maze generate --format png", /would garble the terminal[^]*ended 2/],
  ["./maze generate --size 3x2", /██[^]*maze play M1-[^]*ended 0/],
  ["./maze play --continue", /no saved game[^]*ended 2/],
  ["./maze play --algo prym", /Unknown algorithm[^]*ended 2/],
  ["./maze play --daily --seed 1", /leave out --seed[^]*ended 2/],
  ["./maze play maze.txt --size 5x5", /leave out --size[^]*ended 2/],
  ["printf '#####\\n#S#E#\\n#####\\n' | ./maze play", /No route[^]*ended 1/],
  ["./maze watch --size 900x900", /too large to watch[^]*ended 2/],
  ["TERM=dumb ./maze hunt", /needs a terminal[^]*ended 2/],
])("on a terminal: %s", async (command, pattern) => {
  const shell = await openShell();
  shell.run(command);
  await shell.shows(pattern);
  expect(shell.modes()).toBe(AS_IT_WAS);
});

test("a paste presses no key, and the number pad is left in numeric mode", async () => {
  const shell = await twoStepsIn();
  expect(shell.tmux("display", "-p", "#{keypad_flag}").trim()).toBe("0");
  shell.tmux("set-buffer", "dd quit\n");
  shell.tmux("paste-buffer", "-p");
  shell.keys("KP6");
  await shell.shows(/Steps 3/);
  shell.keys("q");
  await shell.shows(/ended 0/);
  expect(stepsSaved(shell)).toBe("3");
});
