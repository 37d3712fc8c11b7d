import type { Command } from "commander";
import { givenFlags, type MazeFlags, RECIPE_FLAGS, refuseFlags } from "./options";

/** What `addLevelFlags` parses. */
export interface LevelFlags {
  readonly level?: string;
  readonly with?: string[];
}

export function addLevelFlags(command: Command): Command {
  return command
    .optionsGroup("Levels with rules:")
    .option("--level <world-n>", 'a level of the campaign, such as 2-3; "maze levels" lists them')
    .option(
      "--with <rule,...>",
      "a new level with gems, keys, ice, one-way, portals, floors, minotaur, dark or bridges",
      (text, earlier: string[] = []) => [
        ...earlier,
        ...text
          .toLowerCase()
          .split(/[\s,]+/)
          .filter(Boolean),
      ],
    )
    .optionsGroup("Options:");
}

/** Refuses the flags, and the `others` that were given, which --level or --with would ignore. */
export function checkLevelFlags(flags: LevelFlags & MazeFlags, others: readonly string[]): void {
  const given = [...givenFlags(flags, [...RECIPE_FLAGS, "mask"]), ...others];
  if (flags.level !== undefined) {
    return refuseFlags(
      [...given, ...givenFlags(flags, ["with"])],
      "A level of the campaign is the same for everyone",
    );
  }
  const unused = given.filter((flag) => flag !== "--size" && flag !== "--seed");
  refuseFlags(unused, "--with takes only --size and --seed");
}
