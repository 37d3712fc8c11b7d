import { RULE_NAMES } from "../../game/level/mechanics";
import { GENERATOR_NAMES } from "../../generate/registry";
import { GRADES } from "../../solve/grade";
import type { Arcade } from "../arcade";
import { cellsThatFill } from "../sizes";
import { Menu } from "./menu";
import { Selector } from "./selector";

const ANY = "any";
const WINDOW = "window";
const SIZES = [WINDOW, "10x6", "19x10", "30x18", "50x30", "100x60", "250x250"];

export function newMazeMenu(arcade: Arcade): Menu {
  const algo = new Selector([ANY, ...GENERATOR_NAMES]);
  const size = new Selector(SIZES);
  const difficulty = new Selector([ANY, ...GRADES]);
  const rule = new Selector(RULE_NAMES);
  const fog = new Selector(["off", "on"], arcade.wantsFog ? "on" : "off");
  const chosen = ({ value }: { value: string }): string | undefined => (value === ANY ? undefined : value);
  const action = (): void => {
    const [width, height] = size.value.split("x").map(Number);
    const cells = size.value === WINDOW ? cellsThatFill(arcade.app.window) : { width, height };
    arcade.wantsFog = fog.value === "on";
    arcade.playMaze({ algo: chosen(algo), difficulty: chosen(difficulty), ...cells });
  };
  const playPuzzle = (): void => {
    arcade.wantsFog = fog.value === "on";
    arcade.playLevel({ rules: [rule.value] });
  };
  return new Menu(arcade.app, "Free play", [
    { label: "Algorithm", selector: algo, action },
    { label: "Size", selector: size, action },
    { label: "Difficulty", selector: difficulty, action },
    { label: "Fog", selector: fog, action },
    { label: "Start", action },
    { label: "Or a puzzle with", selector: rule, action: playPuzzle },
  ]);
}
