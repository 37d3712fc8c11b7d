// The part of the library that needs nothing of Node. scripts/build-browser.js builds it for browsers.
export { MazeError, type MazeErrorCode } from "./core/errors";
export { type Grid, isFloor, type Point, pointOf, tileAt } from "./core/grid";
export { LIMITS } from "./core/limits";
export type { Maze } from "./core/maze";
export type { PointLike } from "./core/point";
export { toRows } from "./core/rows";
export { isShaped, SHAPE_NAMES, type ShapedMaze, type ShapeName } from "./core/shapes/shaped-maze";
export {
  generate,
  type GeneratedMaze,
  type GeneratedShapedMaze,
  type GenerateOptions,
  type ShapeOptions,
} from "./generate/generate";
export { OUTLINE_NAMES, type OutlineName } from "./generate/outlines/names";
export { GENERATOR_NAMES, type GeneratorName } from "./generate/registry";
export type { CostMap } from "./solve/cost-map";
export type { Flow } from "./solve/flow";
export { type Grade, GRADES } from "./solve/grade";
export { HEURISTIC_NAMES, type HeuristicName, SOLVER_NAMES, type SolverName } from "./solve/names";
export { type FindOptions, type FoundPath, Pathfinder, type PathfinderOptions } from "./solve/pathfinder";
export type { SearchObserver } from "./solve/search";
export type { ShapedSolution, ShapedSolveOptions } from "./solve/shaped/solve";
export type { ShapedStats } from "./solve/shaped/stats";
export { type Solution, solve, type SolveOptions } from "./solve/solve";
export { type MazeStats, stats } from "./solve/stats";
