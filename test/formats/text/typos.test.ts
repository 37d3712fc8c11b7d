import fc from "fast-check";
import { MazeError } from "../../../src/core/errors";
import { format } from "../../../src/formats/format";
import { parse } from "../../../src/formats/parse";
import { generate } from "../../../src/generate/generate";
import { wallsOf } from "../../support/drawn";
import { closed, CLOSED_FAMILIES, FAMILIES, MARKED_FAMILIES } from "./families";

const OWN_FORMATS = ["text", "blocks", "lines", "box", "matrix"].map((name) => [
  name,
  (maze) => format(maze, name).trimEnd().split("\n"),
]);
const ALL_FORMATS = [
  ...OWN_FORMATS,
  ...Object.entries({ ...FAMILIES, ...MARKED_FAMILIES, ...CLOSED_FAMILIES }),
];
const PRINTABLE = Array.from({ length: 95 }, (_, code) => String.fromCharCode(32 + code));

/** With a side of one cell, a typo in these often leaves a fair frame, field or matrix. See the examples below. */
const NEED_TWO_CELLS = /^(box|o-|underscores|compact boxes|\.num|## )/;
const CASES = ALL_FORMATS.flatMap(([name, write]) => [
  [name, 4, 7, write],
  [name, 2, 3, write],
  ...(NEED_TWO_CELLS.test(name) ? [] : [[name, 1, 4, write]]),
]);

const ends = fc.constantFrom("far", "corners");
const anywhere = fc.noBias(fc.nat());
const typos = fc.record({
  place: anywhere,
  removed: fc.nat(1),
  // A number picks a character of the file itself.
  added: fc.oneof(fc.constant(""), anywhere, fc.noBias(fc.constantFrom(...PRINTABLE))),
});

function withTypo(text, { place, removed, added }) {
  const characters = [...text];
  const places = [...characters.keys()].filter((at) => characters[at] !== "\n");
  const pick = (number) => places[number % places.length];
  return characters
    .toSpliced(pick(place), removed, typeof added === "string" ? added : characters[pick(added)])
    .join("");
}

/** The tiles that differ, with any beyond the edge of either maze taken as floor. */
function differences(before, after) {
  const [rows, changed] = [wallsOf(before), wallsOf(after)];
  return Array.from({ length: Math.max(before.height, after.height) }, (_, y) =>
    Array.from({ length: Math.max(before.width, after.width) }, (_, x) => [x, y]),
  )
    .flat()
    .filter(([x, y]) => (rows[y]?.[x] ?? " ") !== (changed[y]?.[x] ?? " "));
}

/** The tiles that differ and are too far apart for one character to have changed them all. */
function tilesAstray(before, after, text, wall) {
  const [first, ...others] = differences(before, after);
  const isNear = ([x, y]) => Math.abs(x - first[0]) <= 2 && Math.abs(y - first[1]) <= 2;
  // A row that ends in a gap can slip sideways and still be a fair row. It must then be read just as it is shown.
  const lines = text.split("\n").map((line) => [...(wall.length > 1 ? line.replaceAll("  ", " ") : line)]);
  const isAsShown = ([x, y]) => (lines[y]?.[x] === wall) === (wallsOf(after)[y]?.[x] === "#");
  const mayHaveSlipped = ([, y]) => y === first[1] && wallsOf(before)[y]?.at(-1) === " ";
  return others.filter((tile) => !isNear(tile) && !(mayHaveSlipped(tile) && isAsShown(tile)));
}

/** Whether each character, or each half of a block, has been read as the tile that it shows. */
function isReadAsShown(maze, text, name, wall) {
  const lines = text.split("\n").map((line) => (wall.length > 1 ? line.replaceAll("  ", " ") : line));
  const halves = name === "half blocks" ? ["▀█", "▄█"] : [wall];
  const shown = lines.flatMap((line) =>
    halves.map((walls) => Array.from(line, (symbol) => (walls.includes(symbol) ? "#" : " ")).join("")),
  );
  const trimmed = (rows) =>
    rows
      .map((row) => row.trimEnd())
      .join("\n")
      .trimEnd();
  return trimmed(shown) === trimmed(wallsOf(maze));
}

/** Whether the typo has left a fair file of another form or size, which was read as it now stands. */
function isAnotherFairFile(maze, text, { name, isTiny, wall }) {
  const isAsShown = isReadAsShown(maze, text, name, wall);
  // A pair that is broken leaves what the text format may have written, which is read a tile a character.
  if (wall === "#" && /[S&]/.test(text) && isAsShown) return true;
  // A tiny maze has too few rows to show that one is too long, too short or out of step.
  if (isTiny && /spaces$|blocks$/.test(name) && isAsShown) return true;
  // Without its passages, a tiny maze of 1 inside 0 is a field with a few obstacles.
  if (name === "0 as wall" && isTinyField(maze))
    return isReadAsShown(maze, text.replaceAll(" ", ""), name, "1");
  // A few lines of six 0s and 1s that no longer count through the cells are a fair matrix.
  if (name === ".num") return /^((00|[01])( (00|[01])){5}\n?){1,4}$/.test(text) && maze.width === 6;
  // A single row of cells has no other to show that it has gained or lost one.
  if (name === "hexadecimal") return maze.height === 3 && maze.width === text.indexOf("\n") * 2 + 1;
  // A compact box with only uprights in its middle line is a fair box of one row.
  return name === "compact boxes" && /^.+\n│([^─-╿]+│)+\n.+$/.test(text);
}

const isTinyField = ({ width, height }) => width + height <= 10;

test.each(CASES)("a typo in %s of %i to %i cells is refused, or stays local", (name, min, max, write) => {
  const side = fc.integer({ min, max });
  const openMazes = fc
    .record({ width: side, height: side, seed: fc.nat().map(String), ends })
    .filter(({ width, height }) => width * height > 1)
    .map(generate);
  const closedMazes = openMazes.map(closed);
  const outcomes = new Set();
  const mazes = name in CLOSED_FAMILIES ? closedMazes : fc.oneof(openMazes, closedMazes);
  const property = fc.property(mazes, fc.array(typos, { minLength: 5, maxLength: 5 }), (maze, tried) => {
    const clean = write(maze).join("\n");
    // A tiny grid with gaps in an edge of 0 is a fair maze either way round, so it needs its wall named.
    const options = name === "0 as wall" && isTinyField(maze) ? { wall: 0 } : {};
    expect(wallsOf(parse(clean, options))).toEqual(wallsOf(maze));
    for (const text of tried.map((typo) => withTypo(clean, typo))) {
      // A row that has become a comment is no longer part of what the file shows.
      if (/^ *#(?= *["[])/m.test(text) && /[[{]/.test(clean)) continue;
      let mistyped;
      try {
        mistyped = parse(text);
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
        outcomes.add("refused");
        continue;
      }
      outcomes.add("read");
      if (isAnotherFairFile(mistyped, text, { name, isTiny: min < 4, wall: [...clean][0] })) continue;
      const astray = tilesAstray(maze, mistyped, text, [...clean][0]);
      expect({ text, astray }).toEqual({ text, astray: [] });
    }
  });
  fc.assert(property, { seed: 16, numRuns: 16, endOnFailure: true });
  expect(outcomes).toEqual(new Set(["read", "refused"]));
});

const parseLines = (lines) => parse(lines.replaceAll("/", "\n"));

test.each([
  ["+---+---+/| S   - |/+---+---+", 2],
  ["+---+---+/| S   E |/+---+-- +", 3],
  ["+---+/| S |/+-  +/| E |/+---+", 3],
  ["+---+/| S |/+   +/| | |/+---+", 4],
  ["+---+/| S |/-   +/| E |/+---+", 1],
  ["+-+-+-+/|     |/+ + + +/ | | |/+-+-+-+", 4],
  ["o---o-o-o/|   |   |/o   o   o/|       |/o---o---o", 1],
  ["┌───┬───┐/│ S ─ E │/└───────┘", 2],
  ["┌───┬───┐/│ S │   │/│   │   │/│   │   │/│       │/│     E │/└───────┘", 2],
  ["╷ ╶───┐/├───╴ │/└──────╴", 3],
  ["┌──┐/└───┘", 1],
  ["_ _ _ _ /|_ _ _ _|", 1],
  [" _ _ /    |/ _|_ ", 1],
  ["   _ /| | /|_ _ ", 1],
  [" _* _ _ /|_ _  |/|_ _ _|", 1],
  ["0 1 0 1 1 1/0 1 0 1 0 1/0 2 0 1 0 1/0 3 1 1 0 1", 2],
  ["# . # # # # #/# . . . . . ./# # #S # # # #", 3],
  ["9,3/EE//0,0/1,1", 1],
  ["0 1 0 0 0/01 1 1 1 1/0 0 0 0 0", 2],
  ["IS#/# #/# #/# E/###", 1],
  ["D,7//0,0/1,0", 1],
  ["913/EE^E//0,0/2,1", 2],
])("the tiny damaged maze %s is refused at line %i", (lines, line) => {
  expect(() => parseLines(lines)).toThrow(new RegExp(`^Line ${line}, column \\d+: `));
});

test.each([
  ["underscores with one on a post", "   _ /|   |/|___ ", "# ###/#   #/#   #/#    /#####"],
  ["a .ber map with no floor", "11111/1P1E1/11111", "#####/# # #/#####"],
  ["a corridor with no ends", "# #/# #/# #", "# #/# #/# #"],
  ["a corridor of 0 between walls of 1 with three gaps", "101/101/100/101/101", "# #/# #/#  /# #/# #"],
  ["a corridor between walls of 0 with a gap", "0 0/0 0/0  /0 0", "# #/# #/#  /# #"],
  ["a row that has lost its only wall", "* ***/*   */    /*****", "# ###/#   #/     /#####"],
  ["a .num file that has become a matrix", "0 0 1 0 1 1/1 0 1 1 0 0", "  # ##/# ##  "],
])("%s: it is read as it is shown", (_, lines, walls) => {
  expect(wallsOf(parseLines(lines)).join("/")).toBe(walls);
});
