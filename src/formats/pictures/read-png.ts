import type { Grid } from "../../core/grid";
import type { PictureHints, Reading } from "../types";
import { maskOf } from "./mask-picture";
import { decodePng } from "./png-file";
import { readPictureFile, tilesOf } from "./picture-file";

/** The maze in a PNG, in tiles. */
export function readPng(bytes: Uint8Array, hints: PictureHints = {}): Reading {
  return tilesOf(readPictureFile(bytes, decodePng(bytes), "PNG", hints), "PNG");
}

export function readPngMask(bytes: Uint8Array): Grid {
  return maskOf(decodePng(bytes));
}
