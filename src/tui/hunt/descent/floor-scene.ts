import { counted } from "../../../core/words";
import { clockText } from "../../../game/clock";
import type { DescentGame } from "../../../game/hunt/descent/descent-game";
import { LAST_FLOOR, noveltyOf } from "../../../game/hunt/descent/floors";
import { PROBE_MOVE } from "../../../game/hunt/moves";
import type { Scene } from "../../app";
import type { Arcade } from "../../arcade";
import type { KeyHint } from "../../draw/bars";
import type { Status } from "../../draw/status-line";
import type { Theme } from "../../look/theme";
import { askFirst } from "../../menu/ask-first";
import type { Help } from "../../menu/help";
import { MinefieldScene } from "../minefield-scene";
import { carriedReadouts } from "../status";
import { LandingScene } from "./landing-scene";
import { descentHelp, FLOOR_LESSONS, type FloorLesson, floorScenery } from "./lessons";
import { lessonPanel, packPanel } from "./panels";
import { descentSummary } from "./summary";

/** Returns the scene for wherever the player is: on a floor, or between two. */
export function descentScene(arcade: Arcade, game: DescentGame, greeting?: string): Scene {
  if (!game.descent.landing) return new FloorScene(arcade, game).greet(greeting);
  return new LandingScene(arcade, game, () => arcade.app.show(descentScene(arcade, game)));
}

/** One floor of a descent. */
class FloorScene extends MinefieldScene<DescentGame> {
  protected readonly help: Help;
  private readonly newRule: FloorLesson | undefined;
  private isTaught: boolean;

  constructor(arcade: Arcade, game: DescentGame) {
    const floor = game.descent.floors.length;
    super(arcade, game, floorScenery(floor));
    const novelty = noveltyOf(floor);
    this.help = descentHelp(floor);
    this.newRule = novelty && FLOOR_LESSONS[novelty];
    // Someone who has cleared this floor in an earlier run needs only the reminder.
    this.isTaught = game.hunt.moves.length > 0 || arcade.saved.wins.some(({ floors = 0 }) => floors >= floor);
  }

  override resume(): void {
    super.resume();
    if (this.isTaught || !this.newRule) return;
    this.isTaught = true;
    this.arcade.app.open(lessonPanel(this.arcade.app, this.newRule));
  }

  protected status(theme: Theme): Status {
    const { descent, clock, hunt } = this.game;
    return {
      title: `Floor ${descent.floors.length}/${LAST_FLOOR}`,
      readouts: [
        ...carriedReadouts(hunt, String(descent.gold), theme),
        ["Found", `${hunt.gold}/${hunt.totalGold}`],
        ["", clockText(clock.milliseconds)],
      ],
      code: `seed ${descent.seed}`,
    };
  }

  protected keyHints({ symbols }: Theme): KeyHint[] {
    return [
      [symbols.keys.arrows, "step"],
      ["Space", "hint"],
      ["p", "probe"],
      ["f", "flag"],
      ["i", "pack"],
      ["Tab", "cursor"],
      ["m", "map"],
    ];
  }

  protected reminder(): string {
    const { hunt, newRule } = this;
    const { relics, current } = this.game.descent;
    const freeHints = current.freeHints - current.hintedTiles.size;
    const notes = [
      hunt.shields > 0 && "Shield up.",
      hunt.kit.trapDamage > 1 && `A trap takes ${hunt.kit.trapDamage} lives.`,
      relics.includes("owl") && freeHints > 0 && `${counted(freeHints, "free hint")}.`,
      relics.includes("boots") && `${counted(hunt.steps, "step")}.`,
    ].filter(Boolean);
    const { width } = this.arcade.app.window;
    const both = [newRule?.reminder, ...notes].filter(Boolean).join(" ");
    return both.length <= width || notes.length === 0 ? both : notes.join(" ");
  }

  protected finish(): Scene {
    return this.game.isOver ? descentSummary(this.arcade, this.game) : descentScene(this.arcade, this.game);
  }

  protected pressOther(key: string): void {
    const { arcade, game } = this;
    if (key === "p") this.makeMove(PROBE_MOVE);
    else if (key === "i") arcade.app.open(packPanel(arcade.app, game));
    else if (key === "n") arcade.playDescent();
    else if (key === "g" && game.isAssisted) this.letComputerPlay();
    else if (key === "g")
      askFirst(arcade.app, "Let the computer play?", "This run will then set no record.", () =>
        this.letComputerPlay(),
      );
  }
}
