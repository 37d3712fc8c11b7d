import fc from "fast-check";
import { decodeCode, encodeCode, looksLikeCode } from "../../src/core/code";

const LAYOUT = [
  ["seed", 30],
  ["size", 8],
  ["rare", 30],
  ["size", 4],
];
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VALUES = { seed: 1025, size: 19, rare: 0 };
const CODE = encodeCode("M", LAYOUT, VALUES);

const anyValues = fc.record({
  seed: fc.nat(2 ** 30 - 1),
  size: fc.nat(2 ** 12 - 1),
  rare: fc.nat(2 ** 30 - 1),
});
const read = (text) => decodeCode("M", LAYOUT, text);

test("a code gives back its values", () => {
  const check = (values) => expect(read(encodeCode("M", LAYOUT, values))).toEqual(values);
  fc.assert(fc.property(anyValues, check), { seed: 1 });
});

test("only the fields in use take room", () => {
  expect(CODE).toMatch(/^M1-1010-00K0-00\w\w$/);
  expect(encodeCode("M", LAYOUT, { ...VALUES, rare: 2 ** 29 })).toMatch(/^M1(-\w{4}){4}$/);
});

test("a value with no room is a fault, not another code", () => {
  expect(() => encodeCode("M", LAYOUT, { ...VALUES, size: 2 ** 12 })).toThrow(/no room for size/);
});

test.each([
  CODE.toLowerCase(),
  CODE.replaceAll("-", ""),
  CODE.replaceAll("-", " "),
  CODE.replaceAll("-", "–"),
  CODE.replaceAll("0", "O").replaceAll("1", "l"),
  CODE.replaceAll("1", "I"),
  ` ${CODE}\r\n`,
])("%j is the same code", (typed) => {
  expect(read(typed)).toEqual(VALUES);
});

/** Every way to get one character wrong, add one, drop one or swap any two. */
function* slipsOf(code) {
  const places = [...code].flatMap((character, at) => (character === "-" ? [] : [at]));
  for (const at of places) {
    const spliced = (count, text) => code.slice(0, at) + text + code.slice(at + count);
    yield spliced(1, "");
    for (const character of ALPHABET + "U") yield* [spliced(1, character), spliced(0, character)];
    for (const other of places) yield [...code].with(at, code[other]).with(other, code[at]).join("");
  }
}

function outcomeOf(text) {
  try {
    return read(text);
  } catch (error) {
    return error.message.match(/is mistyped|is not a code/)?.[0];
  }
}

test("every single slip is refused", () => {
  for (const values of [VALUES, ...fc.sample(anyValues, { seed: 1, numRuns: 3 })]) {
    const code = encodeCode("M", LAYOUT, values);
    const outcomes = [...slipsOf(code)].filter((slip) => slip !== code).map(outcomeOf);
    expect(new Set(outcomes)).toEqual(new Set(["is mistyped"]));
  }
});

test("file names are not taken for codes", () => {
  const names = [
    "maze.txt",
    "maze1",
    "m1.txt",
    "M1-big.txt",
    "./M1-1010",
    "-",
    "",
    "milelongmazes",
    "my-huge-maze",
  ];
  expect(names.filter(looksLikeCode)).toEqual([]);
});

test("another kind of code says which command opens it", () => {
  expect(() => read(encodeCode("H", LAYOUT, VALUES))).toThrow(/treasure hunt. Open it with `maze hunt`/);
  expect(() => decodeCode("H", LAYOUT, CODE)).toThrow(/`maze play`/);
});

test("a later version, or a field unknown to this one, says to update", () => {
  const endings = [...ALPHABET].flatMap((one) => [...ALPHABET].map((other) => one + other));
  const later = endings.map((ending) => `M3${CODE.slice(2, -2)}${ending}`);
  expect(later.filter((code) => outcomeOf(code) !== "is mistyped")).toHaveLength(1);
  for (const code of later) expect(() => read(code)).toThrow(/newer version/);
  expect(() => read(encodeCode("M", [...LAYOUT, ["more", 1]], { ...VALUES, more: 1 }))).toThrow(/Update/);
});
