import fc from "fast-check";
import { createGrid, FLOOR, isFloor, pointOf, tileAt } from "../../src/core/grid";
import { goalsOf } from "../../src/core/maze";
import { parse } from "../../src/formats/parse";
import { wallsOf } from "../support/drawn";

/** What must survive being written and read. */
export function essence(maze) {
  return { walls: wallsOf(maze), start: maze.start, goals: goalsOf(maze).map(String).sort() };
}

export const read = (rows, options?) => parse(rows.join("\n") + "\n", options);

function withSomeEnds(grid, picks) {
  const floors = [...grid.tiles.keys()].filter((tile) => grid.tiles[tile] === FLOOR);
  if (floors.length === 0) return undefined;
  const [start, ...exits] = picks.map((pick) => floors[pick % floors.length]);
  const [goal, ...otherGoals] = [...new Set(exits)].map((tile) => pointOf(grid, tile));
  return { ...grid, start: pointOf(grid, start), goal, otherGoals };
}

function gridsOf(sides, isOpen) {
  const noise = fc.array(fc.noBias(fc.nat(99)), { minLength: 169, maxLength: 169 });
  const picks = fc.array(fc.noBias(fc.nat(999)), { minLength: 2, maxLength: 4 });
  return fc
    .tuple(sides, sides, fc.constantFrom(0, 5, 30, 60, 90), noise, picks)
    .map(([width, height, wallShare, values, ends]) => {
      const grid = createGrid(width, height);
      const chance = (x, y) => values[y * 13 + x] >= wallShare;
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) grid.tiles[tileAt(grid, x, y)] = +isOpen(x, y, chance);
      }
      return withSomeEnds(grid, ends);
    })
    .filter(Boolean);
}

/** Any tiles at all, also in pairs, which look like a drawing with two characters a tile. */
export const anyMazes = fc.oneof(
  gridsOf(fc.integer({ min: 1, max: 9 }), (x, y, chance) => chance(x, y)),
  gridsOf(fc.integer({ min: 1, max: 9 }), (x, y, chance) => y > 0 && chance(x >> 1, y)),
);

/** Cells with posts between them. Some cells are solid, as outside a shaped maze. */
export const cellMazes = gridsOf(
  fc.constantFrom(3, 5, 7, 9, 13),
  (x, y, chance) => (x % 2 === 1 || y % 2 === 1) && chance(x, y),
);

/** The same maze with the posts taken out of its rooms. */
export function withRooms(maze) {
  const tiles = maze.tiles.slice();
  for (let y = 0; y < maze.height; y += 2) {
    for (let x = 0; x < maze.width; x += 2) {
      const sides = [-1, 1].flatMap((step) => [isFloor(maze, x + step, y), isFloor(maze, x, y + step)]);
      tiles[tileAt(maze, x, y)] = +sides.every(Boolean);
    }
  }
  return { ...maze, tiles };
}
