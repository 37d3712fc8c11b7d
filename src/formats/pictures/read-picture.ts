import { MazeError, oneOf, option } from "../../core/errors";
import type { Ends } from "../../core/maze";
import type { PictureHints } from "../types";
import { type Picture, removeTransparency } from "./picture";
import { boxOf, marginOf } from "./reading/box";
import { sketchOf } from "./reading/ink";
import { marksOf } from "./reading/marks";
import { fitOf } from "./reading/outer-wall";
import type { Sheet } from "./reading/sheet";
import { pixelTiles } from "./reading/tiles";
import type { Trace } from "./reading/trace";
import { areMarksInWalls, isAmbiguous, type View, viewOf } from "./reading/view";
import { unsurePicture } from "./refusals";
import { type TiledPicture, tiledPictureOf } from "./tiled-picture";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- a picture of a grid has no need of it
const tracer = (): typeof import("./reading/trace") => require("./reading/trace");

const WALL_NAMES = ["dark", "light", "black", "white"] as const;

/** A picture with no grid, which can only be traced. */
export interface UntiledPicture {
  trace(ends: Ends): Trace & { readonly readAs: string };
}

/**
 * Reads the maze in a picture, which loses its transparency. `kind` names the file's format in messages.
 * `wall` says whether the walls are dark or light; otherwise they are whichever makes more of a maze.
 * `asMap` makes each pixel a tile, with dark walls unless `wall` says otherwise.
 */
export function readPicture(
  picture: Picture,
  kind: string,
  { wall, asMap }: PictureHints = {},
): TiledPicture | UntiledPicture {
  removeTransparency(picture);
  const views: View[] = [];
  for (const shade of shadesFor(wall)) {
    const sketch = sketchOf(picture, shade === "light");
    if (!sketch) continue;
    if (asMap) {
      const fit = fitOf(pixelTiles(sketch, boxOf(sketch)), "map");
      return tiledPictureOf(picture, kind, { shade, sketch: { ...sketch, exact: true } }, fit);
    }
    views.push(viewOf(sketch, shade));
    if (views[0].flaws === 0) break;
  }
  const [best, rival] = views.sort((one, other) => one.flaws - other.flaws);
  if (!best)
    throw new MazeError(
      `This ${kind} is all one colour, so it shows no maze. Walls must stand out from the floor.`,
    );
  const { fit } = best;
  if (!fit) return { trace: (ends) => traced(picture, kind, best, ends) };
  const tiled = tiledPictureOf(picture, kind, best, fit);
  if (wall === undefined && (isAmbiguous(best, fit, rival) || areMarksInWalls(fit, tiled.spots))) {
    const flags = `${option("wall", "dark")} or ${option("wall", "light")}`;
    throw new MazeError(
      `This ${kind} shows one maze if its walls are dark, and another if they are light. Give ${flags}.`,
    );
  }
  // A blurred grid that could be trusted neither with a route nor without one is no use for playing or converting.
  if (!best.sketch.exact && !tiled.isSurelyRead(true) && !tiled.isSurelyRead(false))
    throw unsurePicture(kind);
  return tiled;
}

function shadesFor(wall?: string): View["shade"][] {
  if (wall === undefined) return ["dark", "light"];
  const name = oneOf(`${option("wall")} for a picture`, wall.toLowerCase(), WALL_NAMES);
  return name === "dark" || name === "black" ? ["dark"] : ["light"];
}

function traced(
  picture: Picture,
  kind: string,
  { sheets, shade }: View,
  ends: Ends,
): Trace & { readAs: string } {
  // A frame is no outer wall if it stands far off, or if the walls are so thick that it may belong to the negative.
  const isWalledIn = ({ wall, corridor, box }: Sheet): boolean =>
    2 * wall <= corridor && -marginOf(sheets[0].box, box) < 2.5 * sheets[0].corridor;
  for (const sheet of [...sheets.slice(0, 1), ...sheets.slice(1).filter(isWalledIn)]) {
    const route = tracer().trace(sheet, marksOf(picture, sheet, sheet.box, sheet.corridor), ends);
    if (route) return { ...route, readAs: `${kind}, traced through its pixels, ${shade} is wall` };
  }
  const advice =
    "It needs clear walls of an even width, inside an outer wall. Crop it, or use a sharper copy.";
  throw new MazeError(`No maze was found in this ${kind}. ${advice}`);
}
