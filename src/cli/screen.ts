import type { Command } from "commander";
import { MazeError, oneOf } from "../core/errors";
import type { ParsedMaze } from "../formats/parse";
import { THEME_NAMES, type ThemeName, VIEW_NAMES, type ViewName } from "../tui/look/names";
import type { Arcade } from "../tui/arcade";
import { readMaze, type SourceFlags } from "./input";
import { givenFlags, type MazeFlags, READ_FLAGS, RECIPE_FLAGS, refuseFlags } from "./options";
import { clearActivity } from "./activity";
import { canDrawScreen, isTerminal, STDIN } from "./streams";

export interface ScreenFlags {
  readonly theme?: ThemeName;
  readonly view?: ViewName;
}

export function addThemeFlag(command: Command): Command {
  return command.option("--theme <name>", THEME_NAMES.join(", "), (name) =>
    oneOf("theme", name, THEME_NAMES),
  );
}

export function addViewFlag(command: Command): Command {
  return command.option("--view <name>", VIEW_NAMES.join(", "), (name) => oneOf("view", name, VIEW_NAMES));
}

export function requireTerminal(command: string): void {
  if (canDrawScreen()) return;
  throw new MazeError(
    `"maze ${command}" needs a terminal that can draw a screen. ` +
      'Run it in one, with nothing redirected; for files and pipes there are "maze generate" and "maze solve".',
  );
}

/** The maze that was named or piped in; undefined if a new one is wanted. */
export async function givenMaze(
  source: string | undefined,
  flags: MazeFlags & SourceFlags,
  read = readMaze,
  isPiped = async () => !isTerminal(STDIN),
): Promise<ParsedMaze | undefined> {
  const recipe = givenFlags(flags, RECIPE_FLAGS);
  if (source === undefined && (recipe.length > 0 || flags.mask !== undefined || !(await isPiped()))) {
    refuseFlags(givenFlags(flags, READ_FLAGS), "No file or code was given");
    return undefined;
  }
  refuseFlags(recipe, "A file or a code settles the whole maze");
  return read(source, flags);
}

/** blessed is loaded only here, as it would double the start-up time of any other command. */
export async function openScreen(
  { theme, view }: ScreenFlags,
  begin: (arcade: Arcade) => void,
): Promise<void> {
  const { runOnTerminal } = await import("../tui/run");
  clearActivity();
  runOnTerminal(theme, (arcade) => {
    if (view) arcade.app.viewName = view;
    begin(arcade);
  });
}

/** Gives the bare command the options of a screen, as in "maze --theme ascii". */
export function defineTitle(program: Command): void {
  addViewFlag(addThemeFlag(program)).action(async (flags: ScreenFlags) => {
    requireTerminal(flags.theme ? "--theme" : "--view");
    await openTitle(flags);
  });
}

export async function openTitle(flags: ScreenFlags = {}): Promise<void> {
  const { TitleScene } = await import("../tui/title/title-scene");
  await openScreen(flags, (arcade) => arcade.app.show(new TitleScene(arcade)));
}
