import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { maze, shell } from "../support/cli";
import { scratchFolder } from "../support/scratch";

const MAZE = "#S###\n#   E\n#####\n";
const FILES = {
  "m.txt": MAZE,
  "m.json": JSON.stringify({ start: [1, 0], goal: [4, 1], rows: MAZE.trim().split("\n") }),
  "mask.txt": "####\n####\n",
  "notes.txt": `; For Friday's lesson\n${MAZE}`,
  "game.py": `LEVEL = ${JSON.stringify(MAZE.trim().split("\n"))}\nprint(LEVEL)\n`,
  "more.json": JSON.stringify({ author: "me", start: [1, 0], goal: [4, 1], rows: MAZE.trim().split("\n") }),
};

function folderOfFiles() {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  return folder;
}

test.each([
  "maze solve m.json -o m.json",
  "maze solve --json -o m.txt < m.txt",
  "ln -s m.txt link; maze solve link --json -o ./m.txt",
  "maze generate --mask mask.txt -o mask.txt",
  "maze convert m.txt --from 2,1 -o m.txt",
  "maze convert notes.txt -o notes.txt",
  "maze solve game.py -o game.py",
  "maze convert more.json -o more.json",
])("`%s` is refused, as it would destroy its input", (script) => {
  const folder = folderOfFiles();
  expect(shell(script, folder)).toMatchObject({ status: 2, err: expect.stringContaining("also the input") });
  for (const [name, text] of Object.entries(FILES))
    expect(readFileSync(join(folder, name), "utf8")).toBe(text);
});

test("a mask may be a picture of any kind that can be solved", () => {
  const folder = folderOfFiles();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2"><path d="M0 0h4v2H0z"/></svg>';
  writeFileSync(join(folder, "mask.svg"), svg);
  const { out } = shell("maze generate --seed 1 --mask mask.txt", folder);
  expect(shell("maze generate --seed 1 --mask mask.svg", folder)).toMatchObject({ status: 0, out });
});

test("a file may be replaced by the same maze with its route drawn", () => {
  expect(shell("maze solve m.txt -o m.txt && cat m.txt", folderOfFiles())).toMatchObject({
    status: 0,
    out: expect.stringMatching(/^#S###\n#\S{3}E/),
  });
});

test.each([
  "print -o book.png",
  "print -o book.txt",
  "generate --format text -o maze.svg",
  "generate --format png -o maze.txt",
  "generate --json -o maze.CSV",
  "generate -o maze.html",
  "generate -o maze.pdf",
])("maze %s is refused, as the file would not hold what its name says", (command) => {
  const cwd = scratchFolder();
  expect([maze(command, { cwd }), readdirSync(cwd)]).toMatchObject([
    { status: 2, err: expect.stringContaining("promises") },
    [],
  ]);
});

test.each(["-o /dev/fd/1 >>log", "-o /dev/stderr 2>>log", "-o /dev/fd/3 3>>log", "-o link >>log"])(
  "%s adds to the log",
  (redirection) => {
    const script = `ln -s /dev/stdout link; echo old >log; maze convert m.txt --format text ${redirection}; cat log`;
    expect(shell(script, folderOfFiles()).out.slice(0, 4 + MAZE.length)).toBe(`old\n${MAZE}`);
  },
);

test("a name that ends in a slash is never made into a file", () => {
  const cwd = scratchFolder();
  expect([maze("generate -o mazes/", { cwd }).status, readdirSync(cwd)]).toEqual([2, []]);
});

test("a dangling link stays, and the file that it names is made", () => {
  const script =
    "mkdir in; ln -s ../new.txt in/link; maze convert m.txt -o in/link; test -L in/link && cat new.txt";
  expect(shell(script, folderOfFiles()).out).toBe(MAZE);
});

test.each(["--help", "--version", "play --help"])("maze %s into a closed pipe says nothing", (words) => {
  const script = `set -o pipefail; { sleep 0.05; maze ${words}; } | true`;
  expect(shell(script)).toEqual({ status: 0, out: "", err: "" });
});

test("a reader that closes the pipe early is no error", () => {
  expect(shell("set -o pipefail; maze generate --size 500x500 | head -c 1")).toEqual({
    status: 0,
    out: "#",
    err: "",
  });
});

test("a write that runs out of room leaves the old file whole", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "maze.txt"), MAZE);
  const { status, err } = shell("ulimit -f 8; maze generate --size 200x200 -o maze.txt", folder);
  expect([status, err]).toEqual([2, expect.stringContaining("cannot be written")]);
  expect([readdirSync(folder), readFileSync(join(folder, "maze.txt"), "utf8")]).toEqual([["maze.txt"], MAZE]);
});

test("a named pipe is written to, not replaced", () => {
  const script = "mkfifo pipe; maze generate --size 1x1 -o pipe & wc -l <pipe; wait; test -p pipe";
  expect(shell(script, scratchFolder())).toMatchObject({ status: 0, out: expect.stringMatching(/^\s*3\n$/) });
});

test("the JSON of a weighted map is read back with its costs", () => {
  const { out } = shell("echo S19E | maze convert --weighted --json | maze solve --json");
  expect(JSON.parse(out).cost).toBe(11);
});
