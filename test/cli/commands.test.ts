import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SavedData } from "../../src/game/saved/saved-data";
import { maze } from "../support/cli";
import { scratchFolder } from "../support/scratch";

const MAZE = "#S#####\n#     #\n##### #\n#     E\n#######\n";
const input = MAZE;

describe("generate", () => {
  test("writes plain text that fits 80x24, the same for the same seed whatever the environment", () => {
    const { out, err, status } = maze("generate --algo prim --seed tea");
    expect([status, err]).toEqual([0, ""]);
    expect(out).toMatch(/^([# SE]{39}\n){21}$/);
    expect(maze("generate --algo prim --seed tea", { env: { FORCE_COLOR: "3", LANG: "C" } }).out).toBe(out);
    expect(maze("generate --algo prim --seed coffee").out).not.toBe(out);
  });

  test("--json has a code that generate and solve both take", () => {
    const made = JSON.parse(maze("generate --size 3x2 --braid 0.5 --json").out);
    expect(Object.keys(made)).toEqual(["code", "width", "height", "start", "goal", "rows"]);
    expect(maze(`generate ${made.code.toLowerCase()}`).out).toBe(`${made.rows.join("\n")}\n`);
    expect(JSON.parse(maze(`solve ${made.code} --json`).out)).toMatchObject({
      start: made.start,
      goal: made.goal,
    });
  });

  test("-o takes its format from the extension, and each file solves alike", () => {
    const cwd = scratchFolder();
    const steps = ["a.txt", "a.png", "a.json"].map((name) => {
      maze(`generate --seed 5 -o ${name}`, { cwd });
      return JSON.parse(maze(`solve ${name} --json`, { cwd }).out).steps;
    });
    expect(steps).toEqual([steps[0], steps[0], steps[0]]);
    expect(readFileSync(join(cwd, "a.png")).toString("latin1", 1, 4)).toBe("PNG");
    expect(readdirSync(cwd)).toHaveLength(3);
  });

  test("a shaped maze's code needs its mask again", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "mask.txt"), "######\n######\n##\n##\n");
    const { code, rows } = JSON.parse(maze("generate --mask mask.txt --json", { cwd }).out);
    expect(maze(`convert ${code} --mask mask.txt --format text`, { cwd }).out).toBe(`${rows.join("\n")}\n`);
    expect(maze(`generate ${code}`)).toMatchObject({ status: 2, err: expect.stringContaining("--mask") });
  });
});

describe("solve", () => {
  test("draws the route, with a summary on standard error", () => {
    expect(maze("solve", { input })).toMatchObject({
      status: 0,
      out: "#S#####\n#.....#\n#####.#\n#    .E\n#######\n",
      err: expect.stringMatching(/^8 steps, 8 tiles expanded\.\nRead as text, # is wall; from 1,0 to 6,3/),
    });
  });

  test("--json", () => {
    const report = JSON.parse(maze("solve - --json", { input }).out);
    const ends = { start: [1, 0], goal: [6, 3], readAs: "text, # is wall" };
    expect(report).toMatchObject({ solved: true, steps: 8, cost: 8, optimal: true, expanded: 8, ...ends });
    expect(report.path).toHaveLength(9);
  });

  test("--json gives a long path whole", () => {
    const { path } = JSON.parse(
      maze("solve --json", { input: `S${" ".repeat(8998)}E\n${"#".repeat(9000)}\n` }).out,
    );
    expect(path).toEqual(Array.from({ length: 9000 }, (_, x) => [x, 0]));
  });

  test("with no route it says so and exits 1", () => {
    const walled = { input: "#####\n#S#E#\n#####\n" };
    expect(maze("solve", walled)).toMatchObject({
      status: 1,
      out: "",
      err: expect.stringContaining("No route"),
    });
    expect(JSON.parse(maze("solve --json", walled).out).solved).toBe(false);
  });

  test("a search that may not be shortest says so", () => {
    expect(maze("solve --heuristic squared", { input }).err).toContain("may not be the shortest");
  });

  test("--scen compares each cost, and exits 1 on a mismatch", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "m.map"), "type octile\nheight 3\nwidth 3\nmap\n...\n...\n..@\n");
    const check = (cost) => {
      writeFileSync(
        join(cwd, "m.scen"),
        `version 1\n0\tm.map\t3\t3\t0\t0\t2\t1\t${cost}\n0\tm.map\t3\t3\t0\t0\t0\t2\t2\n`,
      );
      return maze("solve m.map --scen m.scen", { cwd });
    };
    expect(check("2.41421")).toMatchObject({
      status: 0,
      out: expect.stringMatching(/^2 of 2 .* queries a second/),
    });
    expect(check("2.41521")).toMatchObject({ status: 1, out: expect.stringMatching(/^Line 2: [^]*1 of 2/) });
  });
});

test("stats measures a maze", () => {
  expect(JSON.parse(maze("stats --json", { input }).out)).toMatchObject({
    routeSteps: 8,
    deadEnds: 1,
    loops: 0,
  });
  expect(maze("stats", { input }).out).toMatch(/Shortest route +8 steps[^]*Grade +easy/);
});

test("convert goes there and back", () => {
  const box = maze("convert --format box", { input }).out;
  expect(box).not.toContain("#");
  expect(maze("convert --format text", { input: box }).out).toBe(MAZE);
});

test("scores lists every win", () => {
  const env = { XDG_DATA_HOME: scratchFolder() };
  expect([maze("scores --json", { env }).out, maze("scores", { env }).out]).toEqual([
    "[]\n",
    expect.stringContaining("No wins yet"),
  ]);
  const win = {
    code: "file:1",
    steps: 12,
    shortest: 8,
    seconds: 3.2,
    hints: 0,
    date: "2027-01-03T12:00:00.000Z",
  };
  const saved = new SavedData(join(env.XDG_DATA_HOME, "maze"));
  saved.addWin({ ...win, game: "maze", stars: 2, fog: false, name: "a\x1b[31m.txt" });
  expect(JSON.parse(maze("scores --json", { env }).out)).toMatchObject([win]);
  expect(maze("scores", { env }).out).toMatch(/\*\* +0:03\.2 +12\/8 +best +file:1 +a\?\[31m\.txt/);
});

test.each([
  "",
  "play",
  "chase",
  "levels",
  "hunt",
  "watch",
  "generate",
  "solve",
  "stats",
  "convert",
  "print",
  "saves",
  "scores",
])("maze %s --help has examples", (command) => {
  expect(maze(`${command} --help`)).toMatchObject({
    status: 0,
    out: expect.stringContaining(`Examples:\n  maze ${command}`),
  });
});
