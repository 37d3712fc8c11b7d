import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { costAt, tileAt } from "../../../src/core/grid";
import { goalsOf } from "../../../src/core/maze";
import { Random } from "../../../src/core/random";
import { parse } from "../../../src/formats/parse";
import { MapEditor } from "../../../src/game/watch/map-editor";
import { saveMap } from "../../../src/game/watch/save-map";
import { generate } from "../../../src/generate/generate";
import { drawn } from "../../support/drawn";
import { scratchFolder } from "../../support/scratch";

const contentOf = (maze) => ({
  width: maze.width,
  costs: Array.from(maze.tiles, (_, tile) => costAt(maze, tile)),
  start: maze.start,
  goals: goalsOf(maze).map(String).sort(),
});

test("strokes are undone one by one, back to the maze that was given", () => {
  const maze = drawn("S # E");
  const editor = new MapEditor(maze);
  editor.paint(tileAt(maze, 1, 0), 5);
  editor.paint(tileAt(maze, 2, 0), 5);
  const muddy = editor.maze;
  editor.beginStroke();
  editor.moveEnd(tileAt(maze, 4, 0), tileAt(maze, 2, 0));
  editor.clear();
  expect(editor.maze).toMatchObject({ goal: [2, 0] });
  expect(editor.maze.costs).toBeUndefined();
  editor.undo();
  editor.undo();
  expect(editor.maze).toEqual(muddy);
  editor.undo();
  expect(editor.maze).toBe(maze);
  expect(maze).toEqual(drawn("S # E"));
});

test("an end is never walled in, moved into a wall or put on the other end", () => {
  const maze = drawn("S#E");
  const editor = new MapEditor(maze);
  const [start, wall, exit] = [0, 1, 2].map((x) => tileAt(maze, x, 0));
  editor.paint(start, 0);
  expect([editor.moveEnd(start, wall), editor.moveEnd(start, exit)]).toEqual([false, false]);
  expect(editor.maze).toBe(maze);
});

test("any edited map reads back the same, with no option to explain it", () => {
  const random = new Random(1);
  const originals = [
    generate({ width: 4, height: 3, seed: 1 }),
    drawn("S  E", " #  ", "E  E"),
    drawn("S    E"),
    parse("1, 2.5, 0\n300, 1, 4\n1, 1, 7", { weighted: true }),
  ];
  for (let trial = 0; trial < 200; trial++) {
    const folder = scratchFolder();
    const editor = new MapEditor(random.pick(originals));
    const anyTile = () =>
      tileAt(editor.maze, random.below(editor.maze.width), random.below(editor.maze.height));
    const brushes = random.pick([[0, 1], [0, 1, 2, 3, 9], [2]]);
    if (random.below(3) === 0) editor.clear();
    for (let count = random.below(30); count > 0; count--) editor.paint(anyTile(), random.pick(brushes));
    for (const end of [editor.maze.start, editor.maze.goal])
      editor.moveEnd(tileAt(editor.maze, ...end), anyTile());
    const file = readFileSync(join(folder, saveMap(editor.maze, folder)));
    expect(contentOf(parse(file))).toEqual(contentOf(editor.maze));
  }
});

test("saving never replaces a file, and says when it cannot write", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "map-1.txt"), "mine");
  expect([1, 2].map(() => saveMap(drawn("S E"), folder))).toEqual(["map-2.txt", "map-3.txt"]);
  expect(readFileSync(join(folder, "map-1.txt"), "utf8")).toBe("mine");
  expect(() => saveMap(drawn("S E"), join(folder, "missing"))).toThrow("cannot be saved");
});
