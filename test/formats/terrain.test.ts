import { format, parse, solve, toRows } from "../../src";

const DIGITS = parse("#######\n#S199E#\n#12#31#\n#11111#\n#######\n", { weighted: true });
const FRACTIONS = [
  [1.5, 20, 1],
  [1, 0, 3],
  [1, 200, 7],
];
const costsOf = (maze) => toRows(maze, { weighted: true });

test("a drawing shows each cost as a digit, and the route goes round the dear ones", () => {
  expect(format(DIGITS, "text", { route: solve(DIGITS).path })).toBe(
    "#######\n#S199E#\n#.2#3.#\n#.....#\n#######\n",
  );
});

test.each(["text", "blocks", "matrix"])("%s reads back with its costs", (name) => {
  expect(costsOf(parse(format(DIGITS, name), { weighted: true }))).toEqual(costsOf(DIGITS));
});

test("costs that are no digits are kept exactly by a matrix, and shaded under a route", () => {
  const maze = parse(FRACTIONS, { weighted: true });
  expect(costsOf(parse(format(maze, "matrix"), { weighted: true }))).toEqual(FRACTIONS);
  expect(() => format(maze, "text")).toThrow(/matrix format holds them/);
  expect(format(maze, "text", { route: solve(maze).route })).toBe("S..\n1#.\n19E\n");
});

test("pictures shade the terrain, and a PNG still reads back with the same walls", () => {
  expect(format(DIGITS, "svg")).toMatch(/stroke="#7ba164"[^>]*>\n<path d="M3 1h1"/);
  expect(format(DIGITS, "png")).not.toEqual(format({ ...DIGITS, costs: DIGITS.tiles }, "png"));
  expect(toRows(parse(format(DIGITS, "png")))).toEqual(toRows(DIGITS));
});
