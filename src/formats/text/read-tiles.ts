import { printable } from "../../core/errors";
import { FLOOR, WALL } from "../../core/grid";
import type { ParseOptions } from "../parse";
import type { Reading } from "../types";
import { halved } from "./doubled";
import { type Census, censusOf, type Drawing } from "./drawing";
import { evidentWall, terrainOf, USUAL_FLOORS, wallInCaptions, wallsInOption } from "./legend";
import { type Marks, marksOf } from "./marks";
import { paint } from "./paint";
import { eitherIsWall, isRoute, straysOf, unclearSymbol } from "./unclear";
import { type Values, whichIsWall } from "./which-is-wall";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use
const search = (): typeof import("../../solve/solve") => require("../../solve/solve");

/** A drawing in which each symbol, or each two, is a tile. `strokes` are the walls of one drawn in lines. */
export function readTiles(
  drawn: Drawing,
  drawnCensus: Census,
  options: ParseOptions,
  strokes?: string[],
): Reading {
  const { wall } = options;
  const named =
    wall === undefined ? wallInCaptions(drawnCensus, drawn.captions) : wallsInOption(drawnCensus, wall);
  const walls = named ?? strokes ?? wallsOf(drawn, drawnCensus, options);
  const drawing = halved(drawn, drawnCensus, walls) ?? drawn;
  const census = drawing === drawn ? drawnCensus : censusOf(drawing);

  const terrain = [...walls, ...groundOf(census, walls)];
  const marks = marksOf(census, terrain);
  const padding = paddingOf(drawnCensus, walls);
  const painting = paint(drawing, walls, marks, padding);
  for (const name of named ? [] : straysOf(census, terrain, marks)) {
    if (walls.length === 0 || !isRoute(drawing, census, painting, name))
      throw unclearSymbol(drawing, name, walls);
  }

  const notes = [describe(census, walls, marks)];
  const isRagged = drawing.rows.some((row) => row.length < drawing.width);
  if (marks.note) notes.push(marks.note);
  if (drawing !== drawn) notes.push("two characters a tile");
  if (isRagged && padding === WALL) notes.push("short rows end in wall");
  return { ...painting, readAs: notes.join(", ") };
}

/** Editors trim spaces from the ends of lines. Where the floor is not spaces, what is missing is off the map. */
function paddingOf(census: Census, walls: string[]): number {
  const isSpaced = census.has(" ") || terrainOf(census).every((name) => walls.includes(name));
  return isSpaced && !walls.includes(" ") ? FLOOR : WALL;
}

function describe(census: Census, walls: string[], marks: Marks): string {
  const isMatrix =
    terrainOf(census).every((name) => /\d/.test(name)) && [...census.keys()].some((name) => /\d/.test(name));
  const kind = marks.goal === "." ? "Pacman layout" : isMatrix ? "matrix" : "text";
  if (walls.length > 1) return `${kind}, ${printable(walls.join(" "))} are wall`;
  return `${kind}, ${printable(walls[0] ?? (isMatrix ? "nothing" : "#"))} is wall`;
}

/** The symbol of the floor itself, where it is not spaces or dots that other symbols lie on. */
function groundOf(census: Census, walls: string[]): string[] {
  const floors = terrainOf(census).filter((name) => !walls.includes(name));
  const isPlain = census.has(" ") || census.has(".");
  // A drawing of one symbol alone is an open field only if that is a usual floor.
  const isGround = (name: string): boolean =>
    walls.length === 0 ? [...USUAL_FLOORS, "1"].includes(name) : !isPlain || /^[01]$/.test(name);
  return floors.filter(isGround).slice(0, 1);
}

function wallsOf(drawing: Drawing, census: Census, options: ParseOptions): string[] {
  const { rows, width, alphabet } = drawing;
  const values: Values = { width, height: rows.length, at: (x, y) => alphabet.nameOf(rows[y][x] ?? " ") };
  const evident = evidentWall(census, values);
  if (evident) return evident;

  const terrain = terrainOf(census);
  const marks = marksOf(census, terrain);
  const solvableWith = (wall: string): boolean => {
    if (!marks.start || !marks.goal) return false;
    const { grid, starts, goals } = paint(drawing, [wall], marks);
    return search().solve({ ...grid, start: starts[0], goal: goals[0], otherGoals: goals.slice(1) }).solved;
  };
  const [usual, other] = terrain.toSorted((a, b) => +USUAL_FLOORS.includes(a) - +USUAL_FLOORS.includes(b));
  const wall = whichIsWall(values, usual, other, { ...options, solvableWith });
  if (wall) return [wall];
  const [stray] = straysOf(census, terrain, marks);
  throw stray ? unclearSymbol(drawing, stray, [usual]) : eitherIsWall(drawing, usual, other);
}
