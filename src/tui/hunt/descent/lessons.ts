import { FIRST_FLOOR_WITH, LAST_FLOOR, type Novelty } from "../../../game/hunt/descent/floors";
import { POINTS } from "../../../game/hunt/descent/score";
import type { SpriteLegend } from "../../draw/legend";
import type { SceneryName } from "../../look/sceneries";
import type { Help } from "../../menu/help";
import { huntKeysWith, HUNT_LEGENDS, HUNT_RULES, SHORT_RULES, TOOLS_LEGEND } from "../help";

/** How a rule is taught on the floor where it is first met. */
export interface FloorLesson {
  readonly title: string;
  /** A line break begins a new paragraph. */
  readonly text: string;
  readonly legend: SpriteLegend;
  /** This stays below the board for the whole floor. */
  readonly reminder: string;
}

export const FLOOR_LESSONS: Record<Novelty, FloorLesson> = {
  numbers: {
    title: "Numbers",
    text: `This is the first of ${LAST_FLOOR} floors. Your lives, gold and tools go down with you.\n${HUNT_RULES.join("\n")} Hints are free on this floor.`,
    legend: [
      ["player", "you"],
      ["gold", "gold"],
      ["chest", "chest"],
      ["exit", "exit"],
    ],
    reminder: SHORT_RULES,
  },
  tools: {
    title: "Tools",
    text: `Walk into a barrier to use up its tool. The tool for the way to the exit is always on the floor. For a vault, you must bring your own. From here on a hint costs ${-POINTS.hint} points.`,
    legend: TOOLS_LEGEND,
    reminder: "Fetch the tool that clears the way to the exit.",
  },
  mimics: {
    title: "Mimics",
    text: "Some chests bite. A chest with a question mark is either 50 gold or a trap. The numbers count a mimic like any other trap, so they tell you which it is.",
    legend: [
      ["suspectChest", "chest or mimic"],
      ["chest", "true chest"],
    ],
    reminder: "A chest with a ? may be a trap. The numbers tell.",
  },
  pairs: {
    title: "Two numbers together",
    text: "One number will no longer always be enough. Look at the covered tiles that two numbers share. If a 1 must have its trap among those, then that trap also fills a 1 beside it, whose other tiles are safe.",
    legend: [],
    reminder: "Stuck? Look at the tiles that two numbers share.",
  },
  runes: {
    title: "Runes",
    text: "A rune in a wall counts the traps in a straight line, from its arrow to the next wall. Where the numbers leave you stuck, a rune will settle it.",
    legend: [["rune", "2 traps lie in this line"]],
    reminder: "A rune counts the traps along its arrow.",
  },
  moss: {
    title: "Moss",
    text: "Moss hides the numbers of some tiles. A mossy tile is safe to walk on, but you must work round it with the other numbers and the runes.",
    legend: [["moss", "moss"]],
    reminder: "Moss is safe, but it hides a number.",
  },
  spikes: {
    title: "Spikes",
    text: "From here to the bottom the traps have spikes, and each takes one more life. If you are not sure, a probe or a hint is cheaper than a slip.",
    legend: [],
    reminder: "Traps have spikes, and take one more life.",
  },
};

/** The walls change colour on the way down. None is grey, as covered floor is. */
// prettier-ignore
const SCENERIES: readonly SceneryName[] = ["tower", "tower", "mine", "mine", "nebula", "nebula", "glacier", "glacier", "volcano", "volcano"];

export function floorScenery(floor: number): SceneryName {
  return SCENERIES[floor - 1];
}

/** The help for a floor holds every rule that has been met so far. */
export function descentHelp(floor: number): Help {
  const met = (Object.keys(FLOOR_LESSONS) as Novelty[]).filter(
    (novelty) => FIRST_FLOOR_WITH[novelty] <= floor,
  );
  const later = met
    .filter((novelty) => novelty !== "numbers" && novelty !== "tools")
    .map((novelty) => FLOOR_LESSONS[novelty]);
  const score = `Your score is the gold that you hold and ${POINTS.floor} for each floor, less ${-POINTS.hint} for each hint below the first floor. Getting out at the bottom adds ${POINTS.bottom}, and ${POINTS.life} for each life.`;
  return {
    title: "Descent",
    about: [HUNT_RULES[0], HUNT_RULES[1], ...later.map(({ reminder }) => reminder), score].join(" "),
    legends: [...HUNT_LEGENDS, later.flatMap(({ legend }) => legend.slice(0, 1))],
    keys: huntKeysWith(
      ["p", "use a probe on the 8 tiles round you"],
      ["i", "list what you carry, and your score"],
      ["g", "let the computer play this floor"],
      ["r  n", "restart, new descent"],
    ),
  };
}
