import type { Grid } from "../../core/grid";
import type { Ends } from "../../core/maze";
import type { PictureHints, Reading } from "../types";
import { maskOf } from "./mask-picture";
import { decodePng } from "./png-file";
import { readPictureFile, tilesOf } from "./picture-file";

/** The maze in a PNG, in tiles. */
export function readPng(bytes: Uint8Array, options: PictureHints & Ends = {}): Reading {
  return tilesOf(readPictureFile(bytes, decodePng(bytes), "PNG", options), "PNG", options);
}

export function readPngMask(bytes: Uint8Array): Grid {
  return maskOf(decodePng(bytes));
}
