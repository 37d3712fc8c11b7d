import { format, generate, isFloor, parse, Pathfinder, solve, stats, toRows } from "../src";
import { inFlags } from "../src/core/flags";

const maze = generate({ width: 6, height: 4, seed: "7", braid: 0.5 });
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test.each([
  ["UNKNOWN_OPTION", /no option "algorithm". Write `algo`/, () => generate({ algorithm: "prim" })],
  ["UNKNOWN_OPTION", /no option "start". Write `from`/, () => solve(maze, { start: [1, 1], goal: [3, 3] })],
  ["UNKNOWN_OPTION", /Write `route`/, () => format(maze, "text", { path: [] })],
  ["BAD_OPTION", /go in an object/, () => solve(maze, [1, 1], [3, 3])],
  ["BAD_OPTION", /`to` takes two numbers/, () => solve(maze, { to: "1,1" })],
  ["BAD_OPTION", /`observer` takes an object/, () => solve(maze, { observer: () => {} })],
  ["BAD_OPTION", /`route` takes the path or the route/, () => format(maze, "png", { route: solve(maze) })],
  ["BAD_OPTION", /`explored` takes what solve gives/, () => format(maze, "text", { explored: true })],
  ["BAD_INPUT", /Expected a maze/, () => solve([[0, 1]])],
  ["BAD_INPUT", /Expected a maze/, () => stats(undefined)],
  ["BAD_INPUT", /Expected a maze/, () => format("#S E#")],
  ["BAD_INPUT", /too few tiles/, () => solve({ ...maze, tiles: [0, 1] })],
  ["IN_WALL", /Give `from` a floor tile/, () => solve(maze, { from: [0, 0] })],
  ["OFF_MAP", /off the map/, () => format(maze, "png", { route: [[99, 0]] })],
  ["TOO_LARGE", /too large/, () => generate({ width: 9000, height: 9000 })],
  ["BAD_CODE", /code/, () => generate({ code: "M1-AAAA-BBBB-CCCC" })],
])("%s: %s", (code, message, misuse) => {
  expect(misuse).toThrow(
    expect.objectContaining({ name: "MazeError", code, message: expect.stringMatching(message) }),
  );
  expect(misuse).not.toThrow(/--[a-z]/);
});

test("what is plainly meant is accepted", () => {
  expect(solve(maze, { from: { x: 1, y: 1 } }).start).toEqual([1, 1]);
  expect(parse([[0, 1, 0]], { wall: 1, from: { x: 2, y: 0 } }).start).toEqual([2, 0]);
  const { path, route } = solve(maze);
  expect(format(maze, "png", { route: path })).toEqual(format(maze, "png", { route }));
  const corners = new Pathfinder(maze).find(maze.start, maze.goal, { smooth: true }).path;
  expect(format(maze, "text", { route: corners })).toMatch(/\.{3}/);
});

test.each([maze, parse("S19\n11E\n", { weighted: true })])(
  "a maze and its solution survive JSON",
  (original) => {
    const saved = throughJson(original);
    const solution = solve(original, { explored: true });
    const { route, explored } = throughJson(solution);
    expect(solve(saved, { explored: true })).toEqual(solution);
    expect(stats(saved)).toEqual(stats(original));
    expect(format(saved, "png", { route, explored })).toEqual(
      format(original, "png", { route: solution.route, explored: solution.explored }),
    );
    expect(new Pathfinder(saved).find(saved.start, saved.goal).cost).toBe(solution.cost);
    expect(isFloor(saved, ...saved.start)).toBe(true);
  },
);

test("rows of numbers hold the walls, or the costs", () => {
  const map = parse("S#9\n12E\n", { weighted: true });
  expect(toRows(map).join(" ")).toBe("0,1,0 0,0,0");
  expect(toRows(map, { weighted: true }).join(" ")).toBe("1,0,9 1,2,1");
});

test.each([
  [
    'Give `wallWidth` or `algo: "prim"`, or `weighted: true`.',
    "Give --wall-width or --algo prim, or --weighted.",
  ],
  ["`width` must be whole.", "The width in --size must be whole."],
  ['Line 1 is "a `from` b". Give `wall: "#"` or `to`.', 'Line 1 is "a `from` b". Give --wall "#" or --to.'],
])("the command words %s with flags", (message, expected) => {
  expect(inFlags(message)).toBe(expected);
});
