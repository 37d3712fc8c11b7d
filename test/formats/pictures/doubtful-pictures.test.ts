// Pictures that invite a wrong answer. Each must be answered rightly or refused.
import sharp from "sharp";
import { pictureKindOf } from "../../../src/formats/input";
import { parse } from "../../../src/formats/parse";
import { solvePicture } from "../../../src/formats/pictures/solve-picture";
import { solve } from "../../../src/solve/solve";
import { drawn, wallsOf } from "../../support/drawn";
import { MAZE, walledAt } from "./mazes";
import { padded, painted, saved, WHITE } from "./paintings";
import { spoiledGrid } from "./spoiled-grids";
import { isRight, randomSpoiling, spoiledPicture } from "./spoiling";

const CLOSED = walledAt(MAZE, MAZE.start, MAZE.goal);
const answer = async (file, options?) => solvePicture(await file, pictureKindOf(await file), options);
const withMore = ({ svg }, more) => sharp(Buffer.from(svg.replace("</svg>", `${more}</svg>`)));
const onPaper = (maze) => saved(padded(painted(maze, { wall: 2, corridor: 14 }), 9, 9, WHITE));
/** Draws on a picture that `onPaper` made of a maze of this size. */
const drawnOn = (file, shapes) =>
  sharp(file).composite([
    {
      input: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="164" height="132">${shapes}</svg>`),
    },
  ]);
const centreOf = (tile) => tile.map((at) => 10 + 8 * at);
const dot = (tile, fill) =>
  `<circle cx="${centreOf(tile)[0]}" cy="${centreOf(tile)[1]}" r="4" fill="${fill}"/>`;

describe("walls that shrinking or blur has lost", () => {
  const fine = { shape: "triangle", size: 9, cell: 28, wall: 0.07, kernel: "nearest" };

  test.each([
    ["a loop in a small photograph", randomSpoiling(400296)],
    [
      "a room where a wall once stood",
      { ...fine, seed: 601740, cell: 29.24, shrink: 0.447, blur: 0.78, quality: 95 },
    ],
  ])("are betrayed by %s", async (_, spoiling) => {
    await expect(answer((await spoiledPicture(spoiling)).file)).rejects.toThrow(/too fine or too broken/);
  });

  test("are not suspected in a small picture of a perfect maze", async () => {
    const picture = await spoiledPicture({ ...fine, kernel: "lanczos3", wall: 0.12, shrink: 0.5 });
    expect(isRight((await answer(picture.file)).pixels, picture)).toBe(true);
  });
});

describe("marks", () => {
  test("do not make a corridor of a white outer wall", async () => {
    await expect(answer((await spoiledGrid(30082)).file)).rejects.toThrow(
      /`wall: "dark"` or `wall: "light"`/,
    );
  });

  test("may have been lost from a JPEG, so a closed one is not solved from corner to corner", async () => {
    expect((await answer(onPaper(CLOSED))).endsFrom).toBe("the first and last floor tiles");
    await expect(answer(sharp(onPaper(CLOSED)).jpeg().toBuffer())).rejects.toThrow(/`from` and `to`/);
  });

  test("in the two corners are the ends, although a route has the colour of one", async () => {
    const { path, steps } = solve(CLOSED, { from: [1, 1], to: [17, 13] });
    const route = `<polyline points="${path.map(centreOf).join(" ")}" fill="none" stroke="#e00" stroke-width="4"/>`;
    const file = drawnOn(onPaper(CLOSED), route + dot([1, 1], "#0a0") + dot([17, 13], "#e00"));
    expect((await answer(file.png().toBuffer())).tiles.solution.steps).toBe(steps);
  });

  test("that are not clear keep `parse` from choosing other ends", async () => {
    const marks = dot([3, 3], "#0a0") + dot([9, 5], "#00f") + dot([13, 9], "#e00");
    const file = await drawnOn(onPaper(CLOSED), marks).png().toBuffer();
    expect(() => parse(file)).toThrow(/too blurred to show its ends/);
    expect(wallsOf(parse(file, { from: [3, 3], to: [13, 9] }))).toEqual(wallsOf(CLOSED));
  });
});

describe("the outer wall", () => {
  test.each([1.81, 1.85, 2.39])(
    "keeps its doors at the edge of a picture enlarged %s times",
    async (scale) => {
      const picture = painted(MAZE, { wall: 1, corridor: 16 });
      const file = await sharp(saved(picture))
        .resize(Math.round(scale * picture.width), null, { kernel: "cubic" })
        .png()
        .toBuffer();
      expect(wallsOf(parse(file))).toEqual(wallsOf(MAZE));
    },
  );

  test("is not the broken edge of a page", async () => {
    const picture = await spoiledPicture({ shape: "hex", size: 9, cell: 22, title: true });
    const { width, height } = await sharp(picture.file).metadata();
    const edge = `<path d="M${width / 2} 6H${width - 6}V${height / 2}" fill="none" stroke="#111" stroke-width="3"/>`;
    expect(isRight((await answer(withMore(picture, edge).png().toBuffer())).pixels, picture)).toBe(true);
  });

  test("of a scan in pure black and white is traced", async () => {
    const picture = await spoiledPicture({ size: 9, cell: 44, turn: 1, blur: 1.2, noise: 40, title: true });
    const scan = sharp(picture.file).threshold(150).png().toBuffer();
    expect(isRight((await answer(scan)).pixels, picture)).toBe(true);
  });
});

test("a map whose marks are wider than its tiles has been shrunk", async () => {
  const rows = [...Array(5).fill("#                  #"), ...Array(6).fill("#     #            #")];
  const room = drawn("#".repeat(20), "#S                E#", ...rows, "#".repeat(20));
  const marks =
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="14"><path d="M2 2h2v2H2z" fill="#f0f"/><path d="M15 9h2v2h-2z" fill="#0cf"/></svg>';
  const file = sharp(saved(painted(room)))
    .composite([{ input: Buffer.from(marks) }])
    .png()
    .toBuffer();
  await expect(answer(file)).rejects.toThrow(/lost some walls/);
  expect((await answer(file, { asMap: true })).tiles.solution.solved).toBe(true);
});
