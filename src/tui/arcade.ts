import { MazeError } from "../core/errors";
import { seedOf } from "../core/random";
import { counted } from "../core/words";
import type { Attempt, GameKind } from "../game/attempt";
import { calendarDate } from "../game/calendar";
import { stageAfter, stageChallenge } from "../game/campaign/campaign";
import { dailyPuzzle } from "../game/campaign/endless";
import { LevelAhead } from "../game/campaign/level-ahead";
import { Chase } from "../game/chase/chase";
import { ChaseGame } from "../game/chase/chase-game";
import { DescentGame } from "../game/hunt/descent/descent-game";
import { HuntGame } from "../game/hunt/hunt-game";
import { createHuntLevel, type HuntOptions } from "../game/hunt/level";
import { isLevel } from "../game/level/level";
import { makeLevel } from "../game/maker/make";
import { type LevelOrder, levelRecipeOf } from "../game/maker/recipe";
import { optionsForAnother, optionsForAnotherLevel, orderOf } from "../game/play/another";
import { dailyChallenge } from "../game/play/daily";
import { MazeGame } from "../game/play/maze-game";
import type { SaveKeeper } from "../game/saved/save-keeper";
import type { SavedData } from "../game/saved/saved-data";
import { type Save, saveNumbered } from "../game/saved/saved-games";
import { contestKeyOf } from "../game/saved/wins";
import { checkCells } from "../game/size-limit";
import type { WatchOptions } from "../game/watch/options";
import { generate } from "../generate/generate";
import type { GenerateOptions } from "../generate/options";
import { App, type Host, type Scene } from "./app";
import { CurrentGame } from "./current-game";
import { THEME_NAMES, type ThemeName } from "./look/names";
import { Theme } from "./look/theme";
import { type Help, helpPanel } from "./menu/help";
import { cellsThatFill, sizedTo } from "./sizes";
import type { Capabilities } from "./terminal/capabilities";
import type { Terminal } from "./terminal/terminal";

/** Makes the scenes that the arcade leads to. */
export interface SceneMakers {
  /** `greeting` is a line to show until the first key. */
  game(arcade: Arcade, game: Attempt, greeting?: string): Scene;
  campaign(arcade: Arcade, stage?: string): Scene;
  watch(arcade: Arcade, options: WatchOptions): Scene;
  menu(arcade: Arcade): Scene;
}

/** Starts and resumes every kind of game, and leads from any screen to any other. */
export class Arcade {
  readonly app: App;
  readonly currentGame: CurrentGame;
  readonly levelAhead = new LevelAhead();
  /** Whether the player asked for fog, which then stays from maze to maze. */
  wantsFog = false;

  constructor(
    private readonly scenes: SceneMakers,
    terminal: Terminal,
    host: Host,
    readonly saved: SavedData,
    private readonly capabilities: Capabilities,
    theme?: ThemeName,
  ) {
    const remembered = saved.theme;
    const name = theme ?? THEME_NAMES.find((known) => known === remembered) ?? THEME_NAMES[0];
    this.app = new App(terminal, host, new Theme(name, capabilities));
    this.currentGame = new CurrentGame(saved, this.app);
  }

  /** Opens a new game of any kind. A hunt or a daily maze that is already under way goes on instead. */
  play(game: Attempt, greeting?: string, resumes = game.hasSecret): void {
    this.currentGame.save();
    const isSame = (save: Save): boolean =>
      contestKeyOf(save) === contestKeyOf(game.contest) && save.title === game.title;
    const keeper = resumes ? this.firstThatOpens(this.saved.games.list().filter(isSame)) : undefined;
    if (keeper) return this.open(keeper, "You had begun this one, so it goes on where you left it.");
    const fresh = this.saved.games.begin(game);
    const cost = `What you were shown before counts as ${counted(game.hints, "hint")}.`;
    this.open(fresh, game.hints > 0 ? `${cost} ${greeting ?? ""}`.trim() : greeting);
  }

  /** Goes on with the save that has this number in `maze saves`, or else the newest of these kinds. */
  resume(kinds: readonly GameKind[], number?: number): void {
    const saves = this.listSaves();
    const wanted = number ? [saveNumbered(saves, number)] : saves.filter((save) => kinds.includes(save.game));
    if (wanted.length === 0)
      throw new MazeError("There is no saved game to continue. Leave out --continue to start one.");
    this.resumeFirst(wanted);
  }

  /** Goes on with the first of `saves` that can be opened. */
  resumeFirst(saves: readonly Save[]): void {
    const keeper = this.firstThatOpens(saves);
    if (!keeper) throw new MazeError("The saved game cannot be opened.");
    if (keeper.game instanceof MazeGame)
      this.wantsFog = keeper.game.challenge.fog && !keeper.game.challenge.level;
    this.open(keeper);
  }

  /** Every unfinished game, the current one included, newest first. */
  listSaves(): Save[] {
    this.currentGame.save();
    return this.saved.games.list();
  }

  /** Deletes a save. The current game may still be played on, and is then saved afresh. */
  discard(save: Save): void {
    if (this.currentGame.isSavedAs(save)) this.currentGame.discardSave();
    else this.saved.games.discard(save);
    this.currentGame.reportProblems();
  }

  /** Saves the current game and ends every scene. */
  close(): void {
    this.app.halt();
    this.levelAhead.stop();
    this.currentGame.leave();
    this.app.leaveAll();
  }

  /** With no size, mask or difficulty to settle it, the maze fills the window. */
  playMaze(options: GenerateOptions): void {
    checkCells("play", options);
    const maze = generate(sizedTo(cellsThatFill(this.app.window), options));
    this.play(new MazeGame({ maze, fog: this.wantsFog, order: orderOf(options) }));
  }

  /** After a level of the campaign comes the next one, and after anything else another of its kind. */
  playAnother({ challenge }: MazeGame): void {
    const { maze, stage } = challenge;
    if (stage) this.skipStage(stage);
    else if (isLevel(maze)) this.playLevel(optionsForAnotherLevel(maze));
    else this.playMaze(optionsForAnother(challenge));
  }

  /** Makes a new level in which these rules matter. */
  playLevel(options: LevelOrder): void {
    this.play(new MazeGame({ maze: makeLevel(levelRecipeOf(options)), fog: this.wantsFog }));
  }

  /** Opens a level of the campaign, such as "2-3", where the player left it if they had begun it. */
  playStage(stage = this.saved.progress.next, greeting?: string): void {
    this.play(
      new MazeGame(stageChallenge(stage, this.wantsFog, this.levelAhead.take(stage))),
      greeting,
      true,
    );
  }

  /** Goes on to the next level of the campaign, and remembers that the player has passed this one by. */
  skipStage(stage: string): void {
    this.saved.skip(stage);
    this.playStage(stageAfter(stage));
  }

  openCampaign(stage?: string): void {
    this.currentGame.leave();
    this.app.show(this.scenes.campaign(this, stage));
  }

  playDailyPuzzle(): void {
    this.play(new MazeGame({ ...dailyPuzzle(calendarDate()), fog: this.wantsFog }));
  }

  playDailyMaze(): void {
    this.play(new MazeGame({ ...dailyChallenge(calendarDate()), fog: this.wantsFog }));
  }

  playHunt(options: HuntOptions): void {
    this.play(new HuntGame(createHuntLevel(options)));
  }

  playDescent(seed?: string | number): void {
    this.play(new DescentGame(seedOf(seed)));
  }

  playChase(seed?: string | number): void {
    this.play(new ChaseGame(new Chase(seedOf(seed))));
  }

  watch(options: WatchOptions): void {
    this.app.show(this.scenes.watch(this, options));
  }

  openMenu(): void {
    this.app.open(this.scenes.menu(this));
  }

  openHelp(help: Help): void {
    this.app.open(helpPanel(this.app, help));
  }

  chooseTheme(name: ThemeName): void {
    this.app.theme = new Theme(name, this.capabilities);
    this.saved.theme = name;
    this.currentGame.reportProblems();
  }

  private firstThatOpens(saves: readonly Save[]): SaveKeeper | undefined {
    for (const save of saves) {
      const keeper = this.currentGame.resume(save);
      if (keeper) return keeper;
    }
    return undefined;
  }

  private open(keeper: SaveKeeper, greeting?: string): void {
    this.app.show(this.scenes.game(this, keeper.game, greeting));
    this.currentGame.follow(keeper);
  }
}
