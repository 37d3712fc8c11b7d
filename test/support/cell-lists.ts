/** Steps from the cell at `from` to each cell of a list. A cell that cannot be reached has no entry. */
export function stepsInList({ cells }, from) {
  const steps = new Map([[from, 0]]);
  for (const [cell, distance] of steps) {
    for (const next of cells[cell].links) if (!steps.has(next)) steps.set(next, distance + 1);
  }
  return steps;
}

/** Checks that every link goes both ways and every cell can be reached, and returns the number of loops. */
export function loopsInList(list) {
  const { cells } = list;
  expect(cells.every(({ links }, cell) => links.every((next) => cells[next].links.includes(cell)))).toBe(
    true,
  );
  expect(stepsInList(list, list.start).size).toBe(cells.length);
  return cells.reduce((sum, { links }) => sum + links.length, 0) / 2 - (cells.length - 1);
}

export function distance([x, y], [otherX, otherY]) {
  return Math.hypot(x - otherX, y - otherY);
}
