import { SIDES } from "../../core/directions";
import type { Attempt } from "../../game/attempt";
import { runAlong } from "../../game/corridor";
import { nextMoves } from "../../game/hunt/autoplay";
import { nextHint, warningOf, whySafe } from "../../game/hunt/hint";
import type { Hunt } from "../../game/hunt/hunt";
import { openGround } from "../../game/hunt/knowledge";
import { flagMove, type HuntEvent } from "../../game/hunt/moves";
import { planWalk } from "../../game/hunt/plan";
import { isItem, isOpen } from "../../game/hunt/tile-kinds";
import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import { GameScene } from "../game-scene";
import { type Movement, movementOf } from "../keys";
import type { SceneryName } from "../look/sceneries";
import type { Theme } from "../look/theme";
import { askFirst } from "../menu/ask-first";
import { costOfAnotherTry, NO_RECORD } from "../remarks";
import type { Span } from "../terminal/canvas";
import type { Click } from "../terminal/input";
import { Cursor } from "./cursor";
import { Explainer } from "./explainer";
import { HuntView } from "./hunt-view";
import { huntTileMap } from "./tile-map";
import { wordsFor } from "./words";

/** Moves a second for each tile across and down, so that the computer hurries on a large level. */
const COMPUTER_PACE = 0.9;

/** What the scene needs of a single hunt, or of a descent. */
interface MinefieldGame extends Attempt {
  readonly hunt: Hunt;
  move(move: number): HuntEvent[];
  takeHint(tile: number): void;
}

/** What a single hunt and a floor of a descent share: walking, flags, hints, and the warning after a trap. */
export abstract class MinefieldScene<Game extends MinefieldGame> extends GameScene {
  protected readonly view: HuntView;
  protected readonly hunt: Hunt;
  protected explainer: Explainer | undefined;
  private cursor: Cursor | undefined;
  /** The scene that follows a lost game. It waits while the player reads what would have warned them. */
  private ending: Scene | undefined;

  constructor(
    arcade: Arcade,
    protected readonly game: Game,
    scenery?: SceneryName,
  ) {
    super(arcade);
    const hunt = (this.hunt = game.hunt);
    this.view = new HuntView(
      hunt,
      {
        tileMap: (theme) =>
          huntTileMap(hunt, theme, { explainer: this.explainer, cursor: this.cursor?.tile, scenery }),
        subject: () => this.cursor?.tile ?? this.explainer?.focus ?? hunt.position,
      },
      scenery,
    );
  }

  /** Records the hunt or the floor, which is over, and returns the scene that follows it. */
  protected abstract finish(): Scene;
  /** The line below the board when there is nothing else to say. */
  protected abstract reminder(): string;

  override press(key: string): void {
    super.press(key === "escape" && this.cursor ? "tab" : key);
  }

  protected remark({ page }: Theme): Span {
    const { explainer, ending } = this;
    const { window } = this.arcade.app;
    if (explainer) {
      const goOn = ending && explainer.isAtEnd(window) ? " [Enter]" : "";
      return [explainer.textFor(window) + goOn, explainer.kind === "hint" ? page.good : page.bad];
    }
    if (this.cursor) return ["Cursor: Enter walks there, f flags, Tab puts it away.", page.accent];
    return [this.game.isAssisted ? NO_RECORD : this.reminder(), page.faint];
  }

  protected makeMove(move: number): boolean {
    const { hunt } = this;
    const events = this.game.move(move);
    const trap = events.find(({ kind }) => kind === "trap");
    const isBlocked = events[0]?.kind === "blocked";
    if (trap) this.warnOf(trap);
    // A key that is held down goes on pushing at the trap, which must not wipe out its warning.
    else if (!isBlocked || this.explainer?.kind !== "warning") {
      for (const event of events) this.message = wordsFor(event, hunt) ?? this.message;
      if (!isBlocked) this.updateExplanation(events);
    }
    if (hunt.outcome === "lost") this.ending = this.finish();
    if (hunt.outcome === "won") this.arcade.app.show(this.finish());
    return hunt.outcome === "playing" && !trap && !isBlocked;
  }

  protected pressOwn(key: string): void {
    if (this.ending) {
      if (key === "enter" || (key === "space" && !this.turnPage())) this.arcade.app.show(this.ending);
      return;
    }
    const { cursor, explainer, hunt } = this;
    const movement = movementOf(key);
    const picked = cursor?.tile ?? (explainer?.kind === "hint" ? explainer.explanation.tile : undefined);
    if (movement) this.move(movement);
    else if (key === "enter" && picked !== undefined) this.walkTo(picked);
    else if (key === "tab" || key === "c" || key === "enter")
      this.cursor = cursor ? undefined : new Cursor(hunt.level, hunt.position);
    else if (key === "f") this.flagAtCursor();
    else if (key === "space") this.explainMore();
    else if (key === "u") this.message = "There is no undo in a hunt. r starts again.";
    else if (key === "r") this.askToRestart();
    else this.pressOther(key);
  }

  protected abstract pressOther(key: string): void;

  protected clickOn([tile]: number[], button: Click["button"]): void {
    if (this.ending) this.pressOwn("space");
    else if (tile === undefined) return;
    else if (button === "right") this.makeMove(flagMove(tile));
    else this.walkTo(tile);
  }

  protected letComputerPlay(): void {
    const { width, height } = this.hunt.level;
    this.explainer = this.cursor = undefined;
    this.handToComputer(computerMoves(this.hunt), { perSecond: COMPUTER_PACE * (width + height) });
  }

  private move(movement: Movement): void {
    const { known, position } = this.hunt;
    const { direction, isShifted } = movement;
    if (this.cursor) this.cursor.move(movement);
    else if (isShifted && SIDES.includes(direction)) {
      this.run(runAlong(openGround(known), position, direction, (tile) => isItem(known.shown[tile])));
    } else this.makeMove(direction);
  }

  private flagAtCursor(): void {
    const { cursor, hunt } = this;
    if (!cursor) this.cursor = new Cursor(hunt.level, hunt.position, true);
    else if (this.makeMove(flagMove(cursor.tile)) && cursor.isForOneFlag) this.cursor = undefined;
  }

  private walkTo(tile: number): void {
    const plan = planWalk(this.hunt.known, tile);
    if (plan) this.walk(plan);
    else this.message = "There is no safe way to there.";
  }

  private askToRestart(): void {
    const { arcade, game } = this;
    if (!game.isStarted) return;
    askFirst(arcade.app, "Start again?", `This try cannot be brought back. ${costOfAnotherTry(game)}`, () => {
      arcade.currentGame.discard();
      arcade.play(game.anotherTry());
    });
  }

  private turnPage(): boolean {
    return this.explainer?.turnPage(this.arcade.app.window) ?? false;
  }

  /** Asks for a hint, goes on to the next page of what is being explained, or puts it away after the last. */
  private explainMore(): void {
    if (this.turnPage()) return;
    const hint = this.explainer ? undefined : nextHint(this.hunt.known);
    if (hint) this.game.takeHint(hint.tile);
    this.explainer = hint && new Explainer("hint", hint);
  }

  private warnOf(trap: HuntEvent): void {
    this.message = this.cursor = undefined;
    const warning = warningOf(this.hunt.known, trap.tile);
    const lead = warning.steps[0].clues.length > 0 ? " This would have warned you." : "";
    this.explainer = new Explainer("warning", warning, wordsFor(trap, this.hunt) + lead);
  }

  /** A warning lasts until the next step. A hint lasts until its tile is reached, and its proof follows the board. */
  private updateExplanation(events: readonly HuntEvent[]): void {
    const { explainer, hunt } = this;
    if (!explainer) return;
    const { tile } = explainer.explanation;
    const isFlagElsewhere = (event: HuntEvent): boolean =>
      event.kind.endsWith("flagged") && event.tile !== tile;
    if (events.some(isFlagElsewhere)) return;
    const tileKind = hunt.known.shown[tile];
    const isDone = explainer.kind === "warning" || (isOpen(tileKind) && !isItem(tileKind));
    if (isDone || events.some(({ kind }) => kind === "cleared")) this.explainer = undefined;
    else if (events.length > 0) this.explainer = new Explainer("hint", whySafe(hunt.known, tile));
  }
}

function* computerMoves(hunt: Hunt): Generator<number> {
  for (let moves = nextMoves(hunt.known); moves.length > 0; moves = nextMoves(hunt.known)) yield* moves;
}
