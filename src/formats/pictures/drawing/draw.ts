import { RoundTiling } from "../../../core/shapes/round";
import { type AnyMaze, isShaped } from "../../../core/shapes/shaped-maze";
import type { RowTiling } from "../../../core/shapes/tiling";
import { WeaveTiling } from "../../../core/shapes/weave";
import type { VectorDrawing } from "./drawing";
import { PolygonDrawing } from "./polygons";
import { RoundDrawing } from "./round";
import { TileDrawing } from "./tiles";
import { WeaveDrawing } from "./weave";

export function vectorDrawingOf(maze: AnyMaze): VectorDrawing {
  if (!isShaped(maze)) return new TileDrawing(maze);
  const { tiling } = maze;
  if (tiling instanceof RoundTiling) return new RoundDrawing(maze, tiling);
  if (tiling instanceof WeaveTiling) return new WeaveDrawing(maze, tiling);
  return new PolygonDrawing(maze, tiling as RowTiling);
}
