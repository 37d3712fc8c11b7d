import fc from "fast-check";
import { MazeError } from "../../../src/core/errors";
import { format } from "../../../src/formats/format";
import { parse } from "../../../src/formats/parse";
import { generate } from "../../../src/generate/generate";
import { wallsOf } from "../../support/drawn";
import { closed, CLOSED_FAMILIES, FAMILIES } from "./families";

const OWN_FORMATS = ["text", "blocks", "lines", "box", "matrix"].map((name) => [
  name,
  (maze) => format(maze, name).trimEnd().split("\n"),
]);

const side = fc.integer({ min: 4, max: 7 });
const mazes = fc
  .record({ width: side, height: side, seed: fc.nat().map(String) })
  .map(generate)
  .map(closed);
const anywhere = fc.noBias(fc.nat());
const typos = fc.record({
  place: anywhere,
  removed: fc.nat(1),
  // A number picks a character of the file itself.
  added: fc.oneof(fc.constant(""), anywhere, fc.constantFrom(...'01279#+-|.,;[]xSEq "')),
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

const ALL_FORMATS = [...OWN_FORMATS, ...Object.entries({ ...FAMILIES, ...CLOSED_FAMILIES })];

test.each(ALL_FORMATS)("a typo in %s is refused, or changes only the tiles where it falls", (_, write) => {
  const outcomes = new Set();
  const property = fc.property(mazes, typos, (maze, typo) => {
    const clean = write(maze).join("\n");
    const text = withTypo(clean, typo);
    // A row that has become a comment is no longer part of what the file shows.
    fc.pre(!/^ *#(?= *["[])/m.test(text));
    expect(wallsOf(parse(clean))).toEqual(wallsOf(maze));
    let mistyped;
    try {
      mistyped = parse(text);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      outcomes.add("refused");
      return;
    }
    outcomes.add("read");
    const [first, ...others] = differences(maze, mistyped);
    const astray = others.filter(([x, y]) => Math.abs(x - first[0]) > 2 || Math.abs(y - first[1]) > 2);
    expect({ text, astray }).toEqual({ text, astray: [] });
  });
  fc.assert(property, { seed: 16, numRuns: 50, endOnFailure: true });
  expect(outcomes).toEqual(new Set(["read", "refused"]));
});
