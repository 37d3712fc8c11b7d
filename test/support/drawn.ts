import { createGrid, FLOOR, isFloor, tileAt } from "../../src/core/grid";

/** A maze from rows of `#`, `S`, `E` and anything else for floor, with no reader involved. */
export function drawn(...rows) {
  const grid = createGrid(rows[0].length, rows.length);
  const marks = { S: [], E: [] };
  rows.forEach((row, y) =>
    [...row].forEach((char, x) => {
      if (char !== "#") grid.tiles[tileAt(grid, x, y)] = FLOOR;
      marks[char]?.push([x, y]);
    }),
  );
  const [goal, ...otherGoals] = marks.E;
  return { ...grid, start: marks.S[0], goal, ...(otherGoals.length > 0 && { otherGoals }) };
}

/** The walls of a grid as rows of `#` and space. */
export function wallsOf(grid) {
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => (isFloor(grid, x, y) ? " " : "#")).join(""),
  );
}
