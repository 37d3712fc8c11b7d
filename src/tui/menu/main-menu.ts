import { counted } from "../../core/words";
import { scoreTable } from "../../game/saved/score-table";
import { GENERATOR_NAMES } from "../../generate/registry";
import { GRADES } from "../../solve/grade";
import { THEME_NAMES } from "../look/names";
import type { Arcade } from "../arcade";
import { savesMenu } from "../saves-menu";
import { Choice, Menu } from "./menu";
import { TextPanel } from "./text-panel";

const ANY = "any";
const WINDOW = "window";
const SIZES = [WINDOW, "10x6", "19x10", "30x18", "50x30", "100x60", "250x250"];
const RACE = [{ algo: "astar" }, { algo: "bfs" }, { algo: "dfs" }] as const;

export function mainMenu(arcade: Arcade): Menu {
  const { app, saved } = arcade;
  const hunt = new Choice(GRADES);
  const show = new Choice(["carve, solve", "race"]);
  const saves = arcade.listSaves();
  const savedGames = {
    label: "Saved games",
    note: String(saves.length),
    action: () => app.open(savesMenu(arcade)),
  };
  return new Menu(app, "Paused", [
    { label: "Resume", action: () => app.close() },
    ...(saves.length > 0 ? [savedGames] : []),
    { label: "New maze", note: "your own", action: () => app.open(newMazeMenu(arcade)) },
    { label: "Campaign", note: `level ${saved.progress.next}`, action: () => arcade.openCampaign() },
    { label: "Daily maze", note: `streak ${saved.streak}`, action: () => arcade.playDaily() },
    { label: "Daily puzzle", action: () => arcade.playDailyPuzzle() },
    { label: "Chase", note: "in real time", action: () => arcade.chaseNew() },
    { label: "Treasure hunt", choice: hunt, action: () => arcade.huntNew({ difficulty: hunt.value }) },
    { label: "Descent", note: "ten floors", action: () => arcade.descend() },
    {
      label: "Watch",
      choice: show,
      action: () => arcade.watch({ entries: show.value === "race" ? RACE : undefined }),
    },
    {
      label: "Scores",
      note: counted(saved.wins.length, "win"),
      action: () => app.open(scoresPanel(arcade)),
    },
    { label: "Theme", choice: new Choice(THEME_NAMES, app.theme.name, (name) => arcade.chooseTheme(name)) },
    { label: "Quit", action: () => app.quit() },
  ]);
}

function newMazeMenu(arcade: Arcade): Menu {
  const algo = new Choice([ANY, ...GENERATOR_NAMES]);
  const size = new Choice(SIZES);
  const difficulty = new Choice([ANY, ...GRADES]);
  const fog = new Choice(["off", "on"], arcade.wantsFog ? "on" : "off");
  const chosen = ({ value }: { value: string }): string | undefined => (value === ANY ? undefined : value);
  const action = (): void => {
    const [width, height] = size.value.split("x").map(Number);
    const cells = size.value === WINDOW ? arcade.windowCells() : { width, height };
    arcade.wantsFog = fog.value === "on";
    arcade.playNew({ algo: chosen(algo), difficulty: chosen(difficulty), ...cells });
  };
  return new Menu(arcade.app, "New maze", [
    { label: "Algorithm", choice: algo, action },
    { label: "Size", choice: size, action },
    { label: "Difficulty", choice: difficulty, action },
    { label: "Fog", choice: fog, action },
    { label: "Start", action },
  ]);
}

function scoresPanel({ app, saved }: Arcade): TextPanel {
  const lines = scoreTable(saved);
  return new TextPanel(app, "Scores", ({ bar }) =>
    lines.map((line, at) => [[line, at === 0 ? bar.strong : bar.text]]),
  );
}
