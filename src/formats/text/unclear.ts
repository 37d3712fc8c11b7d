import { MazeError, printable } from "../../core/errors";
import type { Point } from "../../core/grid";
import { unmarkedEnds } from "../ends";
import type { Census, Drawing } from "./drawing";
import { SOLIDS, TRAILS } from "./legend";
import type { Marks } from "./marks";
import type { Painting } from "./paint";

/** The symbols that have no known meaning here. */
export function straysOf(census: Census, terrain: string[], marks: Marks): string[] {
  const known = [...terrain, marks.start, marks.goal, ...(marks.goal === "." ? "G1234" : "")];
  const isEmptyValue = (name: string): boolean =>
    name === " " && terrain.includes("0") && terrain.includes("1");
  return [...census.keys()].filter(
    (name) => isEmptyValue(name) || !(known.includes(name) || TRAILS.includes(name)),
  );
}

/**
 * Any symbol may draw a route, and so may lines of all shapes together. There must be enough of
 * it, and some beside each end. Otherwise it could be wall.
 */
export function isRoute(
  { rows, alphabet }: Drawing,
  census: Census,
  painting: Painting,
  name: string,
): boolean {
  if (name.length > 2 || name === " ") return false;
  const isLine = /[|─-╿]/.test(name) && SOLIDS.some((solid) => census.has(solid));
  const names = isLine ? [...census.keys()].filter((other) => /^[-+|─-╿]$/.test(other)) : [name];
  const count = names.reduce((sum, each) => sum + census.get(each)!, 0);
  const touches = ([x, y]: Point): boolean =>
    rows
      .slice(Math.max(y - 1, 0), y + 2)
      .some((row) =>
        names.some((each) => row.slice(Math.max(x - 1, 0), x + 2).includes(alphabet.symbolOf(each))),
      );
  const [from, to] = [painting.starts, painting.goals].map((marked, which) =>
    (marked.length > 0 ? marked : [unmarkedEnds(painting.grid)[which].at]).find(touches),
  );
  return !!from && !!to && count >= Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) - 1;
}

export function placeOf(drawing: Drawing, name: string): string {
  const symbol = drawing.alphabet.symbolOf(name);
  const y = drawing.rows.findIndex((row) => row.includes(symbol));
  return drawing.placeOf(drawing.rows[y].indexOf(symbol), y);
}

export function unclearSymbol(drawing: Drawing, name: string, walls: string[]): MazeError {
  const place = placeOf(drawing, name);
  const flag = (names: string[]): string =>
    `--wall ${forShell(names.join(names.some((each) => /\d|../u.test(each)) ? "," : ""))}`;
  if (name === " ")
    return new MazeError(`${place} is empty. Fill it in, or give ${flag(walls)} to read it as floor.`);
  const ifFloor = walls.length > 0 ? `${flag(walls)} if it is floor, or ` : "";
  return new MazeError(
    `${place}: cannot tell what "${printable(name.slice(0, 20))}" is.\n` +
      `If this is a maze, give ${ifFloor}${flag([...walls, name])} if it is wall.`,
  );
}

export function eitherIsWall(drawing: Drawing, usual: string, other: string): MazeError {
  const [a, b] = [usual, other].map(forShell);
  return new MazeError(
    `${placeOf(drawing, usual)}: cannot tell whether ${a} or ${b} is wall, by the outer wall or the corners.\n` +
      `Say which with --wall ${a} or --wall ${b}, or give the ends with --from and --to.`,
  );
}

function forShell(text: string): string {
  const shown = printable(text.slice(0, 30));
  return /^[\w,]+$/.test(shown) ? shown : `'${shown}'`;
}
