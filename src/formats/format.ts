import { reviveGrid } from "../core/revive";
import { type AnyMaze, isShaped } from "../core/shapes/shaped-maze";
import { drawOptionsOf, type FormatOptions } from "./draw-options";
import { bufferOf } from "./input";
import { formatBytes, type FormatName } from "./writers";

/** The library's way to write a maze. It checks what a program passed, and gives a string, except for PNG. */
export function format(maze: AnyMaze, name: "png", options?: FormatOptions): Uint8Array;
export function format(maze: AnyMaze, name?: Exclude<FormatName, "png">, options?: FormatOptions): string;
export function format(maze: AnyMaze, name: FormatName, options?: FormatOptions): string | Uint8Array;
export function format(
  maze: AnyMaze,
  name: FormatName = "text",
  options: FormatOptions = {},
): string | Uint8Array {
  const whole = isShaped(maze) ? maze : reviveGrid(maze);
  const bytes = formatBytes(whole, name, drawOptionsOf(whole, options));
  return name === "png" ? bytes : bufferOf(bytes).toString();
}
