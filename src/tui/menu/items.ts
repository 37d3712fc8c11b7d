import { counted } from "../../core/words";
import { countWins } from "../../game/saved/wins";
import type { WatchOptions } from "../../game/watch/options";
import { GRADES } from "../../solve/grade";
import type { Arcade } from "../arcade";
import { THEME_NAMES } from "../look/names";
import { Menu, type MenuItem } from "./menu";
import { newMazeMenu } from "./new-maze-menu";
import { savesMenu } from "./saves-menu";
import { scoresPanel } from "./scores-panel";
import { Selector } from "./selector";

const TO_WATCH: Record<string, WatchOptions> = {
  "carve, solve": {},
  race: { entries: [{ algo: "astar" }, { algo: "bfs" }, { algo: "dfs" }] },
  lessons: { readyScene: "greedy" },
};

/** The items of the title screen's menu. */
export function titleItems(arcade: Arcade): MenuItem[] {
  const { savedGames, freePlay, campaign, daily, others } = sharedItems(arcade);
  const saves = arcade.listSaves();
  const resume = saves.slice(0, 1).map((save): MenuItem => ({
    label: "Continue",
    note: save.title,
    about: "Go on where you left off.",
    action: () => arcade.resumeFirst(saves),
  }));
  return [...resume, campaign, ...daily, freePlay, ...others, ...(saves.length > 1 ? savedGames : [])];
}

/** The menu that Esc opens over a game. */
export function pauseMenu(arcade: Arcade): Menu {
  const { savedGames, freePlay, campaign, daily, others } = sharedItems(arcade);
  const { app } = arcade;
  const resume: MenuItem = { label: "Resume", about: "Go back to the game.", action: () => app.close() };
  const quit: MenuItem = { label: "Quit", about: "An unfinished game is saved.", action: () => app.quit() };
  return new Menu(app, "Paused", [resume, ...savedGames, freePlay, campaign, ...daily, ...others, quit]);
}

type SharedItems = Record<"freePlay" | "campaign", MenuItem> &
  Record<"daily" | "savedGames" | "others", MenuItem[]>;

/** The items that the two menus share, in the groups that each puts in an order of its own. */
function sharedItems(arcade: Arcade): SharedItems {
  const { app, saved } = arcade;
  const saves = arcade.listSaves().length;
  const difficulty = new Selector(GRADES);
  const subject = new Selector(Object.keys(TO_WATCH));
  const theme = new Selector(THEME_NAMES, app.theme.name, (name) => arcade.chooseTheme(name));
  const savedGames: MenuItem = {
    label: "Saved games",
    note: String(saves),
    about: "Every unfinished game.",
    action: () => app.open(savesMenu(arcade)),
  };
  return {
    savedGames: saves > 0 ? [savedGames] : [],
    freePlay: {
      label: "Free play",
      about: "A maze of any size and kind.",
      action: () => app.open(newMazeMenu(arcade)),
    },
    campaign: {
      label: "Campaign",
      note: `level ${saved.progress.next}`,
      about: "Worlds of puzzles, a new rule in each.",
      action: () => arcade.openCampaign(),
    },
    daily: [
      {
        label: "Daily maze",
        note: `streak ${saved.streak}`,
        about: "Today's maze, the same for everyone.",
        action: () => arcade.playDailyMaze(),
      },
      {
        label: "Daily puzzle",
        about: "Today's level, with keys, ice or more.",
        action: () => arcade.playDailyPuzzle(),
      },
    ],
    others: [
      { label: "Chase", about: "Outrun the search algorithms.", action: () => arcade.playChase() },
      {
        label: "Treasure hunt",
        selector: difficulty,
        about: "Read the numbers, dodge the traps.",
        action: () => arcade.playHunt({ difficulty: difficulty.value }),
      },
      { label: "Descent", about: "A hunt through ten floors.", action: () => arcade.playDescent() },
      {
        label: "Watch",
        selector: subject,
        about: "See the algorithms at work.",
        action: () => arcade.watch(TO_WATCH[subject.value]),
      },
      {
        label: "Scores",
        note: counted(countWins(saved.wins), "win"),
        about: "Your wins and your bests.",
        action: () => app.open(scoresPanel(arcade)),
      },
      { label: "Theme", selector: theme, about: "The colours of every screen." },
    ],
  };
}
