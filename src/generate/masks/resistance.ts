import { floodFill } from "../../core/flood-fill";
import { neighboursIn } from "../../core/shapes/cell-graph";
import type { ShapeName } from "../../core/shapes/shaped-maze";
import { CarveState, type Footprint } from "../carving/carving";
import type { Size } from "../size";
import { Mesh } from "./mesh";

/** The sum of 1/width along an outline. The number of cells at each distance from one end is its width there. */
export function measureResistance(
  footprint: Footprint,
  shape: ShapeName,
  size: Size,
): { cells: number; resistance: number } {
  const mesh = new Mesh(shape, size);
  const kept = new Uint8Array(footprint.length + 1);
  for (let cell = 0; cell < footprint.length; cell++) kept[cell] = +(footprint[cell] === CarveState.WALL);
  const neighbours = neighboursIn(mesh);
  let farEnd = kept.indexOf(1);
  floodFill(kept.slice(), neighbours, [farEnd], (cell) => (farEnd = cell));
  const widths: number[] = [];
  const flood = floodFill(kept, neighbours, [farEnd], (_, distance) => {
    widths[distance] = (widths[distance] ?? 0) + 1;
  });
  return { cells: flood.size, resistance: widths.reduce((sum, width) => sum + 1 / width, 0) };
}
