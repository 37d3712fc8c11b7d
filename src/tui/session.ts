import { generate, type GenerateOptions } from "../generate/generate";
import type { Size } from "../generate/recipe";
import { HuntGame } from "../game/hunt-game";
import { createLevel, type LevelOptions } from "../game/hunt/level";
import { calendarDate, dailyChallenge } from "../game/play/daily";
import { Game } from "../game/play/game";
import { levelChallenge } from "../game/play/ladder";
import type { SavedData } from "../game/saved/saved-data";
import type { Programme } from "../game/watch/programme";
import { App, type Host } from "./app";
import { boardArea } from "./draw/bars";
import { SQUARE } from "./draw/tiles";
import { cellsThatFit, sizedTo } from "./sizes";
import { HuntScene } from "./hunt/hunt-scene";
import { THEME_NAMES, type ThemeName } from "./look/names";
import { Theme } from "./look/theme";
import { mainMenu } from "./menu/main-menu";
import { PlayScene } from "./play/play-scene";
import { Results } from "./results";
import type { Capabilities } from "./terminal/capabilities";
import type { Terminal } from "./terminal/terminal";
import { WatchScene } from "./watch/watch-scene";

/** One sitting at the terminal: the ways from any screen to any other. */
export class Session {
  readonly app: App;
  readonly results: Results;
  /** So that `n` makes another maze like the last one asked for. */
  private lastOptions: GenerateOptions = {};

  constructor(
    terminal: Terminal,
    host: Host,
    readonly saved: SavedData,
    private readonly capabilities: Capabilities,
    theme?: ThemeName,
  ) {
    const remembered = saved.theme;
    const name = theme ?? THEME_NAMES.find((known) => known === remembered) ?? THEME_NAMES[0];
    this.app = new App(terminal, host, new Theme(name, capabilities));
    this.results = new Results(saved, this.app);
  }

  play(game: Game): void {
    this.app.show(new PlayScene(this, game));
    this.results.reportProblems();
  }

  /** With no size, mask or difficulty to settle it, the maze fills the window. */
  playNew(options: GenerateOptions, fog: boolean): void {
    this.play(new Game({ maze: generate(sizedTo(this.windowCells(), options)), fog }));
    this.lastOptions = { ...options, seed: undefined };
  }

  playAnother({ challenge: { level, fog } }: Game): void {
    if (level) this.playLevel(level, fog);
    else this.playNew(this.lastOptions, fog);
  }

  playLevel(level = this.saved.level, fog = false): void {
    const challenge = levelChallenge(level, this.windowCells());
    this.play(new Game({ ...challenge, fog: fog || challenge.fog }));
  }

  playDaily(fog = false): void {
    this.play(new Game({ ...dailyChallenge(calendarDate()), fog }));
  }

  hunt(game: HuntGame): void {
    this.app.show(new HuntScene(this, game));
    this.results.reportProblems();
  }

  huntNew(options: LevelOptions): void {
    this.hunt(new HuntGame(createLevel(options)));
  }

  watch(programme: Programme): void {
    this.app.show(new WatchScene(this, programme));
  }

  openMenu(): void {
    this.app.open(mainMenu(this));
  }

  chooseTheme(name: ThemeName): void {
    this.app.theme = new Theme(name, this.capabilities);
    this.saved.theme = name;
    this.results.reportProblems();
  }

  windowCells(): Size {
    return cellsThatFit(boardArea(this.app.window), SQUARE);
  }
}
