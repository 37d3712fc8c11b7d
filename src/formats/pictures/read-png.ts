import type { Grid } from "../../core/grid";
import type { Reading } from "../types";
import { maskOf } from "./mask-picture";
import { decodePng } from "./png-file";
import { readPictureFile, tilesOf } from "./picture-file";

/** The maze in a PNG, in tiles. `wall` says whether its walls are dark or light, where the reader errs. */
export function readPng(bytes: Uint8Array, { wall }: { wall?: string } = {}): Reading {
  return tilesOf(readPictureFile(bytes, decodePng(bytes), "PNG", wall), "PNG");
}

export function readPngMask(bytes: Uint8Array): Grid {
  return maskOf(decodePng(bytes));
}
