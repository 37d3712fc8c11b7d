import { printable } from "../../core/errors";
import { FLOOR, WALL } from "../../core/grid";
import type { ParseOptions } from "../parse";
import type { Reading } from "../types";
import { halved } from "./doubled";
import { type Census, censusOf, type Drawing } from "./drawing";
import { evidentWall, terrainOf, USUAL_FLOORS, wallInCaptions, wallsInOption } from "./legend";
import { marksOf } from "./marks";
import { paint } from "./paint";
import { eitherIsWall, isRoute, straysOf, unclearSymbol } from "./unclear";
import { type Values, whichIsWall } from "./which-is-wall";

const search = (): typeof import("../../solve/solve") => require("../../solve/solve");

/** A drawing in which each symbol, or each two, is a tile. */
export function readTiles(drawn: Drawing, drawnCensus: Census, options: ParseOptions): Reading {
  const { wall } = options;
  const named =
    wall === undefined ? wallInCaptions(drawnCensus, drawn.captions) : wallsInOption(drawnCensus, wall);
  const walls = named ?? wallsOf(drawn, drawnCensus, options);
  const drawing = halved(drawn, drawnCensus, walls) ?? drawn;
  const census = drawing === drawn ? drawnCensus : censusOf(drawing);

  const terrain = [...walls, ...groundOf(census, walls)];
  const marks = marksOf(census, terrain);
  // Editors trim spaces from the ends of lines. Where the floor is not spaces, what is missing is off the map.
  const isSpaced =
    !walls.includes(" ") &&
    (census.has(" ") || terrainOf(census).every((name) => walls.includes(name)) || drawing !== drawn);
  const painting = paint(drawing, walls, marks, isSpaced ? FLOOR : WALL);
  const unclear = named
    ? undefined
    : straysOf(census, terrain, marks).find(
        (name) => walls.length === 0 || !isRoute(drawing, painting, name),
      );
  if (unclear) throw unclearSymbol(drawing, unclear, walls);

  const isMatrix = [...walls, ...terrainOf(census)].some((name) => /\d/.test(name));
  const kind = marks.goal === "." ? "Pacman layout" : isMatrix ? "matrix" : "text";
  const names = walls.map(printable).join(" and ") || (isMatrix ? "nothing" : "#");
  const notes = [`${names} ${walls.length > 1 ? "are" : "is"} wall`];
  if (drawing !== drawn) notes.push("two characters a tile");
  if (!isSpaced && drawing.rows.some((row) => row.length < drawing.width))
    notes.push("short rows end in wall");
  return { ...painting, readAs: [kind, ...notes].join(", ") };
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
