import type { Random } from "../../core/random";
import { ticksIn } from "./ticks";

/** The monsters, in the order in which they join the chase. */
export const MONSTER_KINDS = ["astar", "greedy", "seer", "lefty"] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

/** The campaign's rules, in the order in which they come in after the last monster. */
const TWISTS = ["portals", "ice", "keys", "one-way", "dark"] as const;
export type Twist = (typeof TWISTS)[number];

/** Everything that makes one round differ from another, except the shape of its maze. */
export interface RoundPlan {
  readonly number: number;
  /** The size of the maze, in cells. The columns are odd, so that there is a middle one. */
  readonly columns: number;
  readonly rows: number;
  readonly gems: number;
  readonly powerGems: number;
  /** How many ticks a power gem lasts. */
  readonly powerTicks: number;
  /** The monsters' speed, as a percentage of their full speed. */
  readonly pace: number;
  readonly monsters: readonly MonsterKind[];
  readonly twists: readonly Twist[];
  /** The monster or the twist that first appears in this round. */
  readonly newcomer?: MonsterKind | Twist;
}

/** The largest size fills a window of 80x24. */
const SIZES = [
  [11, 7],
  [13, 7],
  [15, 8],
  [17, 9],
  [19, 9],
];

export function planRound(number: number, random: Random): RoundPlan {
  const [columns, rows] = SIZES[Math.min(number, SIZES.length) - 1];
  return {
    number,
    columns,
    rows,
    gems: Math.min(10 + 4 * number, 26),
    powerGems: number < 3 ? 2 : 4,
    powerTicks: ticksIn(Math.max(3, 7 - 0.4 * number)),
    pace: Math.min(76 + 2 * number, 100),
    monsters: MONSTER_KINDS.slice(0, number),
    twists: twistsOf(number, random),
    newcomer: [...MONSTER_KINDS, ...TWISTS][number - 1],
  };
}

/** Each twist has a round to itself. After that they come in twos. */
function twistsOf(number: number, random: Random): Twist[] {
  const place = number - MONSTER_KINDS.length - 1;
  if (place < 0) return [];
  return place < TWISTS.length ? [TWISTS[place]] : random.shuffle([...TWISTS]).slice(0, 2);
}
