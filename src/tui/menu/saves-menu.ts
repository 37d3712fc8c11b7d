import { describeSave } from "../../game/saved/save-table";
import type { Save } from "../../game/saved/saved-games";
import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import { askFirst } from "./ask-first";
import { Menu, type MenuItem } from "./menu";
import { TextPanel } from "./text-panel";

/** Lists every unfinished game, newest first, to go on with or to discard. */
export function savesMenu(arcade: Arcade): Scene {
  const { app } = arcade;
  const saves = arcade.listSaves();
  if (saves.length === 0) {
    return new TextPanel(app, "Saved games", ({ bar }) => [[["No game is unfinished.", bar.text]]]);
  }
  const items = saves.map((save) => itemFor(save, () => arcade.resumeFirst([save])));
  const discarding = { label: "Discard a game", action: () => app.open(discardMenu(arcade, saves)) };
  return new Menu(app, "Saved games", [...items, discarding]);
}

function discardMenu(arcade: Arcade, saves: readonly Save[]): Menu {
  const { app } = arcade;
  const discard = (save: Save): void => {
    arcade.discard(save);
    // This menu and the list below it still show the game, so both make way for a fresh list.
    app.close();
    app.close();
    app.open(savesMenu(arcade));
  };
  const items = saves.map((save) =>
    itemFor(save, () =>
      askFirst(app, "Discard it?", `${save.title} will be gone for good.`, () => discard(save)),
    ),
  );
  return new Menu(app, "Discard which game?", items);
}

function itemFor(save: Save, action: () => void): MenuItem {
  return { label: `${save.number}. ${save.title}`, note: describeSave(save), action };
}
