import { SIDES } from "../../core/directions";
import { DROP_WALL } from "../../game/chase/chase";
import type { ChaseGame } from "../../game/chase/chase-game";
import { TICKS_PER_SECOND } from "../../game/chase/ticks";
import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import { drawFooter, HELP_HINT, QUIT_HINT } from "../draw/bars";
import { drawConfetti } from "../draw/confetti";
import { drawStatus } from "../draw/status-line";
import { wrapRow } from "../draw/wrap";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { BoardView } from "../view/board-view";
import { chaseBoard } from "./board";
import { captionsOf } from "./captions";
import { effectOf } from "./effects";
import { FixedTimestep } from "./fixed-timestep";
import { GameOverScene, recordChase } from "./game-over-scene";
import { HeldKey } from "./held-key";
import { chaseStatus } from "./status";
import type { ChaseResult } from "./summary";
import { CHASE_HELP, chaseKeyHints } from "./words";

/** Less can be seen from inside the maze, so there the whole game runs slower. */
const FIRST_PERSON_SPEED = 2 / 3;
/** The world holds still for this long when a monster is eaten, so that the bite is felt. */
const BITE_MS = 140;

export class ChaseScene implements Scene {
  private readonly view: BoardView;
  private readonly timestep = new FixedTimestep();
  private readonly heldKey = new HeldKey();
  private readonly best: number;
  /** Set as the last life is lost, so that quitting during the pause that follows still keeps the score. */
  private result: ChaseResult | undefined;
  private wantsPlans = false;
  /** After any interruption in mid-run, the world waits for the player's next arrow. */
  private isPaused: boolean;

  constructor(
    private readonly arcade: Arcade,
    private readonly game: ChaseGame,
  ) {
    this.view = new BoardView(() => chaseBoard(game.chase, this.showsPlans), arcade.app);
    this.best = arcade.saved.bestOf(game.contest)?.score ?? 0;
    this.isPaused = game.chase.phase === "running";
    this.pointOutPlayer();
  }

  press(key: string): void {
    // The game is brought up to now first, so that the key takes effect at the moment when it was pressed.
    this.catchUp();
    const direction = this.view.movementOf(key)?.direction;
    if (direction !== undefined && SIDES.includes(direction)) this.steer(key, direction);
    else if (key === "space" && !this.isPaused) this.game.press(DROP_WALL);
    else if (key === "p" || key === "tab") this.wantsPlans = !this.wantsPlans;
    else if (key === "?") this.arcade.openHelp(CHASE_HELP);
    else if (key === "escape") this.arcade.openMenu();
    else this.view.press(key);
  }

  tick(): number {
    this.catchUp();
    if (this.result && this.game.chase.phase === "over") {
      this.arcade.app.show(new GameOverScene(this.arcade, this.result));
      return 0;
    }
    const untilAnimation = this.view.tick();
    return this.isMoving ? this.timestep.untilNextTick(performance.now()) : untilAnimation;
  }

  pause(): void {
    this.isPaused = this.game.chase.phase === "running";
    this.timestep.stop();
    this.game.clock.stop();
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { chase } = this.game;
    const display = { isPaused: this.isPaused, isFirstPerson: this.view.isFirstPerson, width: canvas.width };
    const captions = captionsOf(chase, display, theme).map((row) => wrapRow(row, canvas.width));
    // A small window keeps only the last caption, which says what to do, to leave room for the maze.
    const rows = captions.flat().length <= canvas.height / 3 ? captions.flat() : captions[1];
    const statusRows = drawStatus(canvas, theme, chaseStatus(chase, this.best, theme));
    const top = canvas.height - 1 - rows.length;
    this.view.draw(canvas, theme, { x: 0, y: statusRows, width: canvas.width, height: top - statusRows });
    if (chase.phase === "escaped") drawConfetti(canvas, theme, chase.pauseProgress);
    canvas.writeCentredRows(canvas, top, rows);
    drawFooter(canvas, theme, chaseKeyHints(theme), [["Esc", "pause"], HELP_HINT, QUIT_HINT]);
    this.timestep.noteFrame();
  }

  private get isMoving(): boolean {
    return this.game.chase.isMoving && !this.isPaused;
  }

  /** Plans also show unasked before the start, and while a dropped wall makes the monsters think again. */
  private get showsPlans(): boolean {
    const { phase, round } = this.game.chase;
    return this.wantsPlans || phase === "ready" || round.droppedWall !== undefined;
  }

  private steer(key: string, direction: number): void {
    const now = performance.now();
    // A key that is still held from the last life must not start the next one.
    const isLeftOver = this.game.chase.phase === "ready" && this.heldKey.isRepeating(key, now);
    const meant = this.heldKey.directionOf(key, direction, now);
    this.isPaused = false;
    if (!isLeftOver) this.game.press(meant);
  }

  private catchUp(): void {
    if (!this.isMoving) return;
    const speed = this.view.isFirstPerson ? FIRST_PERSON_SPEED : 1;
    this.game.clock.start();
    const ticks = this.timestep.takeTicks(performance.now(), 1000 / (TICKS_PER_SECOND * speed));
    for (let tick = 0; tick < ticks; tick++) this.playTick();
    if (this.game.chase.phase === "ready") this.pointOutPlayer();
    if (this.timestep.hasStalled || !this.isMoving) this.pause();
  }

  private playTick(): void {
    const { game, view, best } = this;
    const { score, round } = game.chase;
    const pointsBefore = score.points;
    for (const event of game.tick()) {
      view.show(effectOf(event, round.corridors));
      if (event.kind === "eat") this.timestep.delay(BITE_MS);
    }
    if (best > 0 && pointsBefore <= best && score.points > best) {
      const [x, y] = round.player.position;
      view.show({ kind: "ripple", x, y: y - 1, text: "New best!" });
    }
    if (game.isOver) this.result ??= recordChase(this.arcade, game);
  }

  /** The frames of this ripple also warm up the drawing code, so that the first key shows as fast as the rest. */
  private pointOutPlayer(): void {
    const [x, y] = this.game.chase.round.player.position;
    this.view.show({ kind: "ripple", x, y, sprite: "player" });
  }
}
