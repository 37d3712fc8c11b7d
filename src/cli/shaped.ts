// What the commands do with a maze whose cells are not square.
import type { ShapedMaze } from "../core/shapes/shaped-maze";
import { CellLister } from "../formats/cells";
import { checkFormatOfShape, formatBytes, type FormatName } from "../formats/writers";
import type { DrawOptions } from "../formats/types";
import { checkExtension } from "./extensions";
import { askedFormat, chosenFormat, goesToTerminal, type OutputFlags, write } from "./output";
import { tell } from "./report";
import { progress } from "./activity";

/** Thick walls survive the shrinking of a preview. */
const PREVIEW_OPTIONS = { scale: 10, wallWidth: 2 };
/** A terminal has too few pixels for a maze that is more corridors across than this. */
const MOST_PREVIEW_CORRIDORS = 100;

/** With no format asked for, a terminal gets a preview and a pipe gets JSON. */
export function formatForShape(shape: string, flags: OutputFlags): FormatName | "json" | "preview" {
  if (askedFormat(flags) === undefined && goesToTerminal(flags.output)) return "preview";
  const name = chosenFormat(flags);
  if (name === "text" && askedFormat(flags) === undefined && !/\.te?xt$/i.test(flags.output ?? "")) {
    checkExtension(flags.output, "json");
    return "json";
  }
  if (name !== "json") checkFormatOfShape(shape, name);
  return name;
}

export async function writeShaped(
  maze: ShapedMaze,
  flags: OutputFlags,
  overlay: DrawOptions = {},
): Promise<void> {
  const name = formatForShape(maze.shape, flags);
  const { output, scale, wallWidth } = flags;
  if (name === "preview") return preview(maze, overlay);
  const onProgress = progress("Drawing");
  await write(
    name === "json"
      ? new CellLister(maze).json(onProgress)
      : formatBytes(maze, name, { ...overlay, scale, wallWidth, onProgress }),
    output,
  );
}

async function preview(maze: ShapedMaze, overlay: DrawOptions): Promise<void> {
  const advice = "Add -o maze.png or -o maze.svg for a picture.";
  if (Math.max(maze.tiling.width, maze.tiling.height) > 2 * MOST_PREVIEW_CORRIDORS) {
    return tell("aside", `This maze is too large to show on a terminal. ${advice}`);
  }
  const { showPreview } = await import("./preview");
  const isShown = await showPreview(formatBytes(maze, "png", { ...overlay, ...PREVIEW_OPTIONS }));
  await tell(
    "aside",
    `${isShown ? "This is a preview." : `This terminal cannot show a ${maze.shape} maze.`} ${advice}`,
  );
}
