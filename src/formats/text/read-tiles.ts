import { MazeError, printable } from "../../core/errors";
import { createGrid, FLOOR, type Point, pointOf, tileAt, WALL } from "../../core/grid";
import { grouped } from "../../core/words";
import { unmarkedEnds } from "../ends";
import type { ParseOptions } from "../parse";
import type { Reading } from "../types";
import { halved } from "./doubled";
import {
  type Census,
  evidentWall,
  marksOf,
  type Marks,
  namedWalls,
  START_AND_GOAL,
  terrainOf,
  TRAILS,
} from "./legend";
import { censusOf, type Drawing, nameOf, symbolFor } from "./symbols";
import { type Values, whichIsWall } from "./which-is-wall";

const search = (): typeof import("../../solve/solve") => require("../../solve/solve");

/** A drawing in which each symbol, or each two, is a tile. */
export function readTiles(drawing: Drawing, census: Census, options: ParseOptions): Reading {
  const named = namedWalls(census, drawing.captions, options.wall);
  const walls = named ?? wallsOf(drawing, census, options);
  const single = halved(drawing, census, walls);
  if (single) {
    const reading = readSingles(single, censusOf(single), walls, named !== undefined);
    return { ...reading, readAs: `${reading.readAs}, two characters a tile` };
  }
  return readSingles(drawing, census, walls, named !== undefined);
}

function readSingles(drawing: Drawing, census: Census, walls: string[], restIsFloor: boolean): Reading {
  const floor = terrainOf(census).find((name) => !walls.includes(name) && name !== ".");
  const ground = floor !== undefined && isGround(census, floor, walls) ? [floor] : [];
  const marks = marksOf(census, [...walls, ...ground]);
  const reading = paint(drawing, census, walls, marks);
  const isMatrix = walls.some((name) => /\d/.test(name)) || census.has("0");
  const known = [...walls, ...ground, marks.start, marks.goal, ...TRAILS];
  if (marks.goal === ".") known.push(..."G1234");
  const unclear = restIsFloor ? [] : [...census.keys()].filter((name) => !known.includes(name));
  for (const name of unclear) checkIsRoute(drawing, reading, name, walls);
  const kind = marks.goal === "." ? "Pacman layout" : isMatrix ? "matrix" : "text";
  const wall = walls.map(printable).join(" and ") || (isMatrix ? "nothing" : "#");
  return { ...reading, readAs: `${kind}, ${wall} ${walls.length > 1 ? "are" : "is"} wall` };
}

/** Whether `name` is the floor itself, and not something that lies on a floor of spaces or dots. */
function isGround(census: Census, name: string, walls: string[]): boolean {
  return !census.has(" ") && !census.has(".") ? true : walls.length > 0 && name === "0";
}

function wallsOf(drawing: Drawing, census: Census, options: ParseOptions): string[] {
  const { rows, width } = drawing;
  const values: Values = { width, height: rows.length, at: (x, y) => nameOf(drawing, rows[y][x] ?? " ") };
  const terrain = terrainOf(census);
  const evident = evidentWall(census, terrain, values);
  if (evident !== undefined) return evident === null ? [] : [evident];

  const marks = marksOf(census, terrain);
  const solvableWith = (wall: string): boolean => {
    const { grid, starts, goals } = paint(drawing, census, [wall], marks);
    const [goal, ...otherGoals] = goals;
    return !!goal && !!starts[0] && search().solve({ ...grid, start: starts[0], goal, otherGoals }).solved;
  };
  const isUsualFloor = (name: string): number => Number(/^[0oO⬜*-]$/u.test(name));
  const [usual, other] = terrain.toSorted((a, b) => isUsualFloor(a) - isUsualFloor(b));
  if (census.size > 8) throw unclearSymbol(drawing, [...census.keys()][2], [usual]);
  return [whichIsWall(values, usual, other, { ...options, solvableWith })];
}

const MOST_MARKS = 1_000_000;
const START = 2;
const GOAL = 4;

function paint(drawing: Drawing, census: Census, walls: string[], marks: Marks): Omit<Reading, "readAs"> {
  const grid = createGrid(drawing.width, drawing.rows.length);
  const roles = new Uint8Array(0x10000).fill(FLOOR);
  const codeOf = (name: string): number => symbolFor(drawing, name).charCodeAt(0);
  for (const name of walls) roles[codeOf(name)] = WALL;
  if (marks.start) roles[codeOf(marks.start)] |= START_AND_GOAL.includes(marks.start) ? START | GOAL : START;
  if (marks.goal) roles[codeOf(marks.goal)] |= GOAL;
  if ([marks.start, marks.goal].some((name = "") => (census.get(name) ?? 0) > MOST_MARKS)) {
    throw new MazeError(`The maze marks too many ends. The limit is ${grouped(MOST_MARKS)}.`);
  }
  // Editors trim spaces from the ends of lines. Where spaces are not floor, what is missing is off the map.
  const padding = census.has(" ") || terrainOf(census).length < 2 ? roles[32] & FLOOR : WALL;
  const starts: Point[] = [];
  const goals: Point[] = [];
  const { tiles } = grid;
  drawing.rows.forEach((row, y) => {
    const first = tileAt(grid, 0, y);
    for (let x = 0; x < row.length; x++) {
      const role = roles[row.charCodeAt(x)];
      tiles[first + x] = role & FLOOR;
      if (role & START) starts.push(pointOf(grid, first + x));
      if (role & GOAL) goals.push(pointOf(grid, first + x));
    }
    tiles.fill(padding, first + row.length, first + grid.width);
  });
  return { grid, starts, goals };
}

/** Any symbol may draw a route, which shows by touching both ends. Otherwise it could as well be wall. */
function checkIsRoute(
  drawing: Drawing,
  reading: Omit<Reading, "readAs">,
  name: string,
  walls: string[],
): void {
  const symbol = symbolFor(drawing, name);
  const touches = ([x, y]: Point): boolean =>
    drawing.rows
      .slice(Math.max(y - 1, 0), y + 2)
      .some((row) => row.slice(Math.max(x - 1, 0), x + 2).includes(symbol));
  const unmarked = unmarkedEnds(reading.grid);
  const joins = [reading.starts, reading.goals].every((ends, which) =>
    ends.length > 0 ? ends.some(touches) : touches(unmarked[which].at),
  );
  if (!joins) throw unclearSymbol(drawing, name, walls);
}

function unclearSymbol(drawing: Drawing, name: string, walls: string[]): MazeError {
  const symbol = symbolFor(drawing, name);
  const y = drawing.rows.findIndex((row) => row.includes(symbol));
  const place = drawing.placeOf(drawing.rows[y].indexOf(symbol), y);
  const flag = (names: string[]): string => `--wall '${printable(names.join(name.length > 1 ? "," : ""))}'`;
  const ways =
    walls.length > 0 ? `${flag(walls)} if it is floor, or ${flag([...walls, name])}` : flag([name]);
  return new MazeError(
    `${place}: cannot tell what "${printable(name.slice(0, 20))}" is.\nIf this is a maze, give ${ways} if it is wall.`,
  );
}
