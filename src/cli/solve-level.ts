import { pointOf } from "../core/grid";
import type { Level } from "../game/level/level";
import { LevelSolver } from "../game/level/solver";
import { lettersOf, replay, startStateOf } from "../game/level/step";
import { wantsJson } from "./level-output";
import { givenFlags, refuseFlags } from "./options";
import { write } from "./output";
import { type SolveReport, figuresOf, type SolveFlags, summarise } from "./solve-report";
import { showActivity } from "./activity";

export function solveLevel(level: Level, flags: SolveFlags): SolveReport {
  refuseFlags(
    givenFlags(flags, ["algo", "heuristic", "diagonal", "explored"]),
    "A level is solved by A* over its states",
  );
  const isJson = wantsJson(flags);
  showActivity("Solving");
  const solver = new LevelSolver(level);
  const winningMoves = solver.solve();
  const solved = winningMoves !== undefined;
  const moves = winningMoves ?? [];
  const steps = moves.length;
  const findings = {
    solved,
    steps,
    cost: steps,
    optimal: true,
    expanded: solver.expanded,
    algo: "astar",
  } as const;
  return {
    solved,
    optimal: true,
    isJson,
    json() {
      const { start } = level;
      const stops = replay(level, startStateOf(level), moves).map(({ state }) => pointOf(level, state.tile));
      const goal = stops.at(-1) ?? level.goal;
      const path = solved ? [start, ...stops] : [];
      return { ...figuresOf(findings), start, goal, readAs: "level", moves: lettersOf(moves), path };
    },
    async draw() {
      if (solved) await write(`Par ${steps}\n${lettersOf(moves)}\n`, flags.output);
    },
    summary: summarise(findings, "state") + (solved ? " A dot is a wait." : ""),
  };
}
