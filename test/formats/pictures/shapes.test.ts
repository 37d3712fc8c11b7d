import sharp from "sharp";
import { format, generate, listCells, solve } from "../../../src";
import { vectorDrawingOf } from "../../../src/formats/pictures/drawing/draw";
import { distance } from "../../support/cell-lists";

async function pixelsOf(file) {
  const { data, info } = await sharp(Buffer.from(file))
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const colourAt = ([x, y]) => [
    ...data.subarray(3 * (Math.floor(y) * info.width + Math.floor(x))).subarray(0, 3),
  ];
  const isWall = (point) => Math.max(...colourAt(point)) < 110;
  const crossesWall = ([x, y], [toX, toY]) =>
    Array.from({ length: 61 }, (_, at) => [x + ((toX - x) * at) / 60, y + ((toY - y) * at) / 60]).some(
      isWall,
    );
  return { colourAt, crossesWall };
}

describe.each(["png", "svg"])("as %s", (name) => {
  test.each(["hex", "triangle", "round", "weave"])(
    "a %s maze has a wall just where it has no link",
    async (shape) => {
      const maze = generate({ shape, width: 9, height: 8, braid: 0.3, seed: 2 });
      const { cells, start, goal } = listCells(maze);
      const { colourAt, crossesWall } = await pixelsOf(format(maze, name));
      const { tiling } = maze;
      const wrong = cells.flatMap(({ centre, links }, cell) =>
        Array.from({ length: tiling.sideCount }, (_, side) => tiling.neighbour(cell, side))
          .filter((other) => other !== tiling.nowhere && other !== cell)
          .filter((other) => {
            const isTunnel = shape === "weave" && distance(centre, cells[other].centre) > 50;
            return crossesWall(centre, cells[other].centre) === (links.includes(other) && !isTunnel);
          })
          .map((other) => [cell, other]),
      );
      expect(wrong).toEqual([]);
      expect(colourAt(cells[start].centre)).toEqual([0x16, 0xa3, 0x4a]);
      expect(colourAt(cells[goal].centre)).toEqual([0xe1, 0x1d, 0x48]);
    },
  );

  test.each(["hex", "triangle", "round", "weave"])(
    "a %s maze has open doors and a route clear of walls",
    async (shape) => {
      const maze = generate({ shape, width: 7, height: 6, seed: 3 });
      const drawing = vectorDrawingOf(maze);
      const { route } = solve(maze);
      const inPixels = ([x, y]) => [13.5 + 12 * x, 13.5 + 12 * y];
      const plain = await pixelsOf(format(maze, name));
      const solved = await pixelsOf(format(maze, name, { route }));
      for (const { at, door } of [drawing.start, drawing.goal].filter((end) => end.door)) {
        const outside = door.at.map((place, axis) => place + 0.5 * door.outward[axis]);
        expect(plain.crossesWall(inPixels(at), inPixels(outside))).toBe(false);
      }
      const lines = drawing.linesOf(route).map((line) => line.map(inPixels));
      expect(
        lines.some((line) => line.slice(1).some((point, at) => plain.crossesWall(line[at], point))),
      ).toBe(false);
      const points = lines.flat();
      expect(solved.colourAt(points[points.length >> 1])).toEqual([0x3b, 0x82, 0xf6]);
    },
  );
});

test("a round maze has true arcs", () => {
  expect(format(generate({ shape: "round", seed: 1 }), "svg")).toMatch(/a(\d+) \1 0 0 1 /);
});

test("a shape is refused as text, and at a scale too small to show it", () => {
  const maze = generate({ shape: "hex" });
  expect(() => format(maze, "text")).toThrow(/SVG, PNG or JSON/);
  expect(() => format(maze, "png", { scale: 3 })).toThrow(/from 4 to 1000/);
});

test("in an outline, a solution's path draws the same line as its route", () => {
  const maze = generate({ shape: "hex", mask: "star", height: 9, seed: 1 });
  const { path, route } = solve(maze);
  expect(path).not.toEqual([...route]);
  expect(format(maze, "svg", { route: path })).toBe(format(maze, "svg", { route }));
});
