import type { Arcade } from "../arcade";
import { pauseItems } from "./items";
import { Menu } from "./menu";

export function mainMenu(arcade: Arcade): Menu {
  return new Menu(arcade.app, "Paused", pauseItems(arcade));
}
