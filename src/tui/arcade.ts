import { MazeError } from "../core/errors";
import { generate, type GenerateOptions } from "../generate/generate";
import type { Size } from "../generate/recipe";
import { HuntGame } from "../game/hunt-game";
import { createLevel, type LevelOptions } from "../game/hunt/level";
import { calendarDate, dailyChallenge } from "../game/play/daily";
import { Game } from "../game/play/game";
import { levelChallenge } from "../game/play/ladder";
import type { SavedData } from "../game/saved/saved-data";
import { checkCells } from "../game/size-limit";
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

/** All the games under one roof: the ways from any screen to any other. */
export class Arcade {
  readonly app: App;
  readonly results: Results;
  /** Whether the player asked for fog, which then stays from maze to maze. */
  wantsFog = false;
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

  play(game: Game, greeting?: string): void {
    this.app.show(new PlayScene(this, game).greet(greeting));
    this.results.reportProblems();
  }

  /** With no size, mask or difficulty to settle it, the maze fills the window. */
  playNew(options: GenerateOptions): void {
    checkCells("play", options);
    this.play(new Game({ maze: generate(sizedTo(this.windowCells(), options)), fog: this.wantsFog }));
    this.lastOptions = { ...options, seed: undefined };
  }

  playAnother({ challenge: { level } }: Game): void {
    if (level) this.playLevel(level);
    else this.playNew(this.lastOptions);
  }

  playLevel(level = this.saved.level, greeting?: string): void {
    const challenge = levelChallenge(level, this.windowCells());
    this.play(new Game({ ...challenge, fog: challenge.fog || this.wantsFog }), greeting);
  }

  playDaily(): void {
    this.play(new Game({ ...dailyChallenge(calendarDate()), fog: this.wantsFog }));
  }

  playSaved(): void {
    const game = this.saved.game.load() ?? nothingSaved("play");
    this.wantsFog = game.challenge.fog && !game.challenge.level;
    this.play(game);
  }

  huntSaved(): void {
    this.hunt(this.saved.hunt.load() ?? nothingSaved("hunt"));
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

  /** Saved games are not offered in the middle of another, which would take their place. */
  openMenu(offersSaved = true): void {
    this.app.open(mainMenu(this, offersSaved));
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

function nothingSaved(command: string): never {
  throw new MazeError(`There is no saved game to continue. Start one with "maze ${command}".`);
}
