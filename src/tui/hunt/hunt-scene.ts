import { DX, DY, SIDES } from "../../core/directions";
import { columnOf, contains, rowOf, tileAt } from "../../core/grid";
import { clockText } from "../../game/clock";
import { runAlong } from "../../game/corridor";
import type { HuntGame } from "../../game/hunt-game";
import { nextMoves } from "../../game/hunt/autoplay";
import { type Hint, nextHint } from "../../game/hunt/hint";
import { LIVES } from "../../game/hunt/hunt";
import { openGround } from "../../game/hunt/knowledge";
import { flagMove } from "../../game/hunt/moves";
import { planWalk } from "../../game/hunt/plan";
import { isItem } from "../../game/hunt/sights";
import type { Reading, Status } from "../draw/bars";
import { NARROW } from "../draw/tiles";
import { NO_RECORD } from "../ending/ending";
import { GameScene } from "../game-scene";
import { type Heading, headingOf } from "../keys";
import type { Theme } from "../look/theme";
import type { Arcade } from "../arcade";
import { askFirst } from "../ask-first";
import { costOfAnotherTry } from "../results";
import type { Span } from "../terminal/canvas";
import type { Click } from "../terminal/input";
import { PictureView } from "../view/picture-view";
import { showHuntEnding } from "./ending";
import { huntPicture, huntZooms } from "./picture";
import { HUNT_HELP, HUNT_KEYS, LESSON, wordsFor } from "./words";

/** Moves a second for each tile across and down, so that the computer hurries on a large level. */
const COMPUTER_PACE = 0.9;
const CURSOR_LEAP = 5;

/** Hunting treasure. */
export class HuntScene extends GameScene {
  protected readonly help = HUNT_HELP;
  protected readonly keyHints = HUNT_KEYS;
  protected readonly view: PictureView;
  private hint: Hint | undefined;
  /** The tile of the last hint, which is free to see again. */
  private paidFor: number | undefined;
  /** While there is one, the movement keys move it and not the player. One opened by `f` closes after a flag. */
  private cursor: { tile: number; isForOneFlag: boolean } | undefined;

  constructor(
    arcade: Arcade,
    protected readonly game: HuntGame,
  ) {
    super(arcade);
    this.view = new PictureView(game.hunt.level, {
      picture: (theme) => huntPicture(game.hunt, theme, { hint: this.hint, cursor: this.cursor?.tile }),
      subject: () => this.cursor?.tile ?? this.hint?.tile ?? game.hunt.position,
      zooms: (theme) => [...huntZooms(theme), NARROW],
      // Tiles half as wide are too cramped to reason on, unless the player asks for them.
      fittingZooms: huntZooms,
    });
    if (!arcade.saved.wins.some((win) => win.game === "hunt")) this.lesson = LESSON;
  }

  override press(key: string): void {
    super.press(key === "escape" && this.cursor ? "tab" : key);
  }

  protected status({ symbols }: Theme): Status {
    const { lives, gold, totalGold, tools, level } = this.game.hunt;
    const held = Object.entries(tools).filter(([, count]) => count > 0);
    const readings: Reading[] = [
      ["Lives", symbols.life.repeat(lives).padEnd(LIVES, symbols.noLife)],
      ["Gold", `${gold}/${totalGold}`],
      ["Tools", held.map(([tool, count]) => (count > 1 ? `${tool}*${count}` : tool)).join(" ") || "none"],
      ["Hints", String(this.game.hints)],
      ["", clockText(this.game.clock.milliseconds)],
    ];
    return { title: level.recipe.difficulty, readings, code: level.code };
  }

  protected remark({ page }: Theme): Span {
    if (this.hint) return [this.hint.reason, page.good];
    if (this.cursor) return ["Cursor: Enter walks there, f flags, Tab puts it away.", page.accent];
    return [this.game.isAssisted ? NO_RECORD : "", page.faint];
  }

  protected makeMove(move: number): boolean {
    const { game } = this;
    const events = game.move(move);
    for (const event of events) this.message = wordsFor(event, game.hunt.lives) ?? this.message;
    if (events.some(({ tile, kind }) => tile === this.hint?.tile && !kind.endsWith("flagged")))
      this.hint = undefined;
    if (game.hunt.outcome !== "playing") showHuntEnding(this.arcade, game);
    return (
      game.hunt.outcome === "playing" && !events.some(({ kind }) => kind === "blocked" || kind === "trap")
    );
  }

  protected pressOwn(key: string): void {
    const { game, arcade, cursor } = this;
    const heading = headingOf(key);
    const { level } = game.hunt;
    const picked = cursor?.tile ?? this.hint?.tile;
    if (heading) this.head(heading);
    else if (key === "tab" || key === "c") this.cursor = cursor ? undefined : this.newCursor(false);
    else if (key === "enter" && picked !== undefined) this.walkTo(picked);
    else if (key === "enter") this.cursor = this.newCursor(false);
    else if (key === "f") this.flagAtCursor();
    else if (key === "space") this.toggleHint();
    else if (key === "g")
      this.handToComputer(this.computerMoves(), { perSecond: COMPUTER_PACE * (level.width + level.height) });
    else if (key === "u") this.message = "There is no undo in a hunt. r starts the level again.";
    else if (key === "r") this.askToRestart();
    else if (key === "n") arcade.huntNew({ ...level.recipe, seed: undefined });
  }

  protected clickOn([tile]: number[], button: Click["button"]): void {
    if (tile === undefined) return;
    if (button === "right") this.makeMove(flagMove(tile));
    else this.walkTo(tile);
  }

  private head({ direction, isShifted }: Heading): void {
    const { cursor } = this;
    const { level, known, position } = this.game.hunt;
    if (cursor) {
      for (let step = isShifted ? CURSOR_LEAP : 1; step > 0; step--) {
        const [x, y] = [
          columnOf(level, cursor.tile) + DX[direction],
          rowOf(level, cursor.tile) + DY[direction],
        ];
        if (contains(level, x, y)) cursor.tile = tileAt(level, x, y);
      }
    } else if (isShifted && SIDES.includes(direction)) {
      this.run(runAlong(openGround(known), position, direction, (tile) => isItem(known.sights[tile])));
    } else this.makeMove(direction);
  }

  private askToRestart(): void {
    const { arcade, game } = this;
    if (!game.isStarted) return;
    askFirst(arcade.app, "Start again?", `This try cannot be brought back. ${costOfAnotherTry(game)}`, () => {
      arcade.results.discard();
      arcade.play(game.anotherTry());
    });
  }

  private newCursor(isForOneFlag: boolean): { tile: number; isForOneFlag: boolean } {
    return { tile: this.game.hunt.position, isForOneFlag };
  }

  private flagAtCursor(): void {
    const { cursor } = this;
    if (!cursor) this.cursor = this.newCursor(true);
    else if (this.makeMove(flagMove(cursor.tile)) && cursor.isForOneFlag) this.cursor = undefined;
  }

  private walkTo(tile: number): void {
    const plan = planWalk(this.game.hunt.known, tile);
    if (plan) this.stroll(plan);
    else this.message = "There is no safe way to there.";
  }

  private toggleHint(): void {
    this.hint = this.hint ? undefined : nextHint(this.game.hunt.known);
    if (!this.hint || this.hint.tile === this.paidFor) return;
    this.paidFor = this.hint.tile;
    this.game.countHint();
  }

  private *computerMoves(): Generator<number> {
    const { hunt } = this.game;
    this.hint = this.cursor = undefined;
    for (let moves = nextMoves(hunt.known); moves.length > 0; moves = nextMoves(hunt.known)) yield* moves;
  }
}
