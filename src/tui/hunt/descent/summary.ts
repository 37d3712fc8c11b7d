import { counted, grouped } from "../../../core/words";
import { clockText } from "../../../game/clock";
import type { DescentGame } from "../../../game/hunt/descent/descent-game";
import { LAST_FLOOR } from "../../../game/hunt/descent/floors";
import { RELICS } from "../../../game/hunt/descent/relics";
import { floorsCleared } from "../../../game/hunt/descent/score";
import type { Arcade } from "../../arcade";
import type { Readout } from "../../draw/status-line";
import { EndingScene } from "../../ending/ending-scene";
import { costOfAnotherTry } from "../../remarks";
import { huntTileMap, huntZooms } from "../tile-map";
import { floorScenery } from "./lessons";

/** Records the run, unless the computer played, and returns the scene that adds up its score. */
export function descentSummary(arcade: Arcade, game: DescentGame): EndingScene {
  const comparison = arcade.currentGame.finish();
  const { descent, score, hunt, hints, stars, clock } = game;
  const { floors, relics, goldSpent } = descent;
  const isWon = descent.outcome === "won";
  const richStairs = floors.filter(({ stair }) => stair === "rich").length;
  const trapsSprung = floors.reduce((sum, floor) => sum + floor.hunt.trapsSprung, 0);
  const parts: [label: string, points: number][] = [
    ["Gold held", score.gold],
    [counted(floorsCleared(descent), "floor"), score.floors],
    ["The bottom", score.bottom],
    [counted(hunt.lives, "life", "lives"), score.lives],
    [counted(hints, "hint"), score.hints],
  ];
  const readouts: Readout[] = [
    ["Score", grouped(score.total)],
    ...parts
      .filter(([, points]) => points !== 0)
      .map(([label, points]): Readout => [label, `${points > 0 ? "+" : ""}${grouped(points)}`]),
    ["Time", clockText(clock.milliseconds)],
    ["Gold spent", grouped(goldSpent)],
    ["Rich stairs", `${richStairs} of ${floors.length - 1}`],
    ["Traps sprung", String(trapsSprung)],
    ...relics.map((relic): Readout => ["Relic", RELICS[relic].title]),
  ];
  return new EndingScene(arcade, {
    outcome: isWon ? "won" : "lost",
    verdict: "Won",
    title: `Floor ${floors.length}/${LAST_FLOOR}`,
    code: `seed ${descent.seed}`,
    stars,
    remarks: [comparison, costOfAnotherTry(game)],
    readouts,
    legend: [],
    tileMap: (theme) => huntTileMap(hunt, theme, { showsTraps: true, scenery: floorScenery(floors.length) }),
    zooms: huntZooms,
    actions: {
      enter: ["new descent", () => arcade.playDescent()],
      r: ["same seed", () => arcade.play(game.anotherTry())],
    },
  });
}
