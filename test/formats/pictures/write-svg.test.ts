import { tileAt } from "../../../src/core/grid";
import { writeSvg } from "../../../src/formats/pictures/write-svg";
import { generate } from "../../../src/generate/generate";
import { solve } from "../../../src/solve/solve";
import { drawn, wallsOf } from "../../support/drawn";
import { CAVE, FIELD, MAZE, SHAPED } from "./mazes";

const svgOf = (maze, options?) => Buffer.from(writeSvg(maze, options)).toString();

/** The tiles under the strokes of one colour, as `#`. */
function stroked(svg, { width, height }, colour = "#1f2937") {
  const rows = Array.from({ length: height }, () => Array(width).fill(" "));
  const [group] = svg.match(new RegExp(`<g stroke="${colour}".*?</g>`, "s"));
  for (const [, x, y, way, length] of group.matchAll(/M(\d+) (\d+)([hv])(\d+)/g)) {
    for (let at = 0; at <= +length; at++)
      rows[+y + (way === "v" ? at : 0)][+x + (way === "h" ? at : 0)] = "#";
  }
  return rows.map((row) => row.join(""));
}

const LOOPS = generate({ width: 70, height: 70, seed: 2, braid: 1, algo: "prim" });

test.each(Object.entries({ MAZE, CAVE, FIELD, LOOPS }))(
  "the strokes of %s cover its walls exactly",
  (_, maze) => {
    expect(stroked(svgOf(maze), maze)).toEqual(wallsOf(maze));
  },
);

test("a shape has an outline and nothing outside it", () => {
  const walls = wallsOf(SHAPED);
  const nearFloor = (x, y) =>
    [-1, 0, 1].some((dy) =>
      [-1, 0, 1].some((dx) => (x + dx) & 1 && (y + dy) & 1 && walls[y + dy]?.[x + dx] === " "),
    );
  const outline = walls.map((row, y) => [...row].map((char, x) => (nearFloor(x, y) ? char : " ")).join(""));
  expect(outline[0].startsWith("      ")).toBe(true);
  expect(stroked(svgOf(SHAPED), SHAPED)).toEqual(outline);
});

test("a route is drawn by its corners, between marked ends", () => {
  const maze = drawn("S   ", "    ", "   E");
  const route = Int32Array.from(
    [
      [0, 0],
      [1, 1],
      [2, 2],
      [3, 2],
    ],
    ([x, y]) => tileAt(maze, x, y),
  );
  const svg = svgOf(maze, { route });
  expect(svg).toContain('<polyline points="0,0 2,2 3,2"/>');
  expect(svg).toMatch(/<circle cx="0" cy="0"/);
  expect(svg).toMatch(/<rect x="3" y="2"/);
});

test("explored tiles are shaded", () => {
  const explored = new Uint8Array(MAZE.tiles.length);
  const { route } = solve(MAZE);
  for (const tile of route) explored[tile] = 1;
  expect(stroked(svgOf(MAZE, { explored }), MAZE, "#ffe9a8").join("").match(/#/g)).toHaveLength(route.length);
});

test("scale and wall width are in pixels", () => {
  const svg = svgOf(MAZE, { scale: 40, wallWidth: 10 });
  expect(svg).toContain(`width="${9 * 40 + 10 + 40}" height="${7 * 40 + 10 + 40}"`);
  expect(svg).toMatch(/scale\(20\).*stroke-width="0.5"/s);
  expect(() => svgOf(MAZE, { scale: NaN })).toThrow(/`scale`/);
});

test("a code stays text", () => {
  expect(svgOf({ ...MAZE, code: "<b>&" })).toContain("<title>Maze &#60;b&#62;&#38;</title>");
});
