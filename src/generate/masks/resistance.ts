import { breadthFirst } from "../../core/shapes/cell-graph";
import type { ShapeName } from "../../core/shapes/shaped-maze";
import { CarveState, type Footprint } from "../carving/carving";
import type { Size } from "../size";
import { Layout } from "./layout";

/** The sum of 1/width along an outline. The number of cells at each distance from one end is its width there. */
export function measureResistance(
  footprint: Footprint,
  shape: ShapeName,
  size: Size,
): { cells: number; resistance: number } {
  const layout = new Layout(shape, size);
  const kept = new Uint8Array(footprint.length + 1);
  for (let cell = 0; cell < footprint.length; cell++) kept[cell] = +(footprint[cell] === CarveState.WALL);
  const farEnd = breadthFirst(layout, [kept.indexOf(1)], kept.slice()).cells.at(-1)!;
  const { cells, ends } = breadthFirst(layout, [farEnd], kept);
  const resistance = ends.reduce((sum, end, distance) => sum + 1 / (end - (ends[distance - 1] ?? 0)), 0);
  return { cells: cells.length, resistance };
}
