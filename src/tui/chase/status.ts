import { counted, grouped } from "../../core/words";
import { type Chase, CHASE_LIVES, MOST_WALLS } from "../../game/chase/chase";
import type { Status } from "../draw/status-line";
import type { Theme } from "../look/theme";

export function chaseStatus(
  { roundNumber, score, lives, walls, round }: Chase,
  best: number,
  theme: Theme,
): Status {
  const [wall, usedWall] = theme.isUnicode ? "▪·" : "#.";
  const wallsLeft = wall.repeat(walls).padEnd(MOST_WALLS, usedWall);
  const [points, hearts] = [grouped(score.points), theme.hearts(lives, CHASE_LIVES)];
  return {
    title: `Round ${roundNumber}`,
    readouts: [
      ["Score", points, points],
      ["Lives", hearts, hearts],
      ["Gems left", String(round.gemsLeft), counted(round.gemsLeft, "gem")],
      ["Walls", wallsLeft, wallsLeft],
      ["Best", grouped(Math.max(best, score.points))],
    ],
  };
}
