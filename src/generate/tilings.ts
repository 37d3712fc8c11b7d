import { HexTiling } from "../core/shapes/hex";
import { RoundTiling } from "../core/shapes/round";
import type { ShapeName } from "../core/shapes/shaped-maze";
import type { Tiling } from "../core/shapes/tiling";
import { TriangleTiling } from "../core/shapes/triangle";
import { WeaveTiling } from "../core/shapes/weave";
import type { Size } from "./size";

/** The cells of a maze of this shape and size. A round maze has about as many as the others. */
export function tilingOf(shape: Exclude<ShapeName, "square">, { width, height }: Size): Tiling {
  if (shape === "round") return new RoundTiling(width * height);
  return new { hex: HexTiling, triangle: TriangleTiling, weave: WeaveTiling }[shape](width, height);
}
