import { DX, DY, SIDES } from "../../core/directions";
import { grouped } from "../../core/words";
import type { Chase } from "../../game/chase/chase";
import type { Round } from "../../game/chase/round";
import { MONSTER_KINDS, type MonsterKind, type Twist } from "../../game/chase/rounds";
import { STREAK_TICKS } from "../../game/chase/score";
import { spanOf, type Theme } from "../look/theme";
import { type Span, type TextRow, widthOf } from "../terminal/canvas";
import { bold, styleOf } from "../terminal/style";
import { turnsBetween } from "../view/first-person/turns";
import { MONSTER_PROFILES, TWIST_RULES } from "./words";

const METER_WIDTH = 12;
const WARNING_DISTANCE = 5;
/** Clockwise from the way that the player faces. */
const BEARINGS = ["ahead", "on your right", "behind you", "on your left"];

/** How the chase is being shown. */
interface Display {
  readonly isPaused: boolean;
  readonly isFirstPerson: boolean;
  readonly width: number;
}

/** The two lines below the maze: what is going on, and what to know or do about it. */
export function captionsOf(chase: Chase, display: Display, theme: Theme): [TextRow, TextRow] {
  const { isPaused, isFirstPerson, width } = display;
  const { page } = theme;
  const { round, phase, roundNumber, lastCaughtBy } = chase;
  if (isPaused) return [roster(round, theme, width), [["Paused. Press an arrow to go on.", page.accent]]];
  if (phase === "running") {
    return [news(chase, theme), (isFirstPerson && warning(round, theme)) || roster(round, theme, width)];
  }
  if (phase === "escaped") return [[[`Round ${roundNumber} cleared!`, page.good]], bonus(chase, theme)];
  if (phase !== "ready") return [[[`Caught by ${MONSTER_PROFILES[lastCaughtBy!].name}!`, page.bad]], []];

  const isFirstTry = round.age === 0;
  const { newcomer, twists } = round.arena.plan;
  const topic = isFirstTry ? (newcomer ?? twists[1]) : lastCaughtBy!;
  const aim = roundNumber === 1 && isFirstTry ? "Take every gem, then leave by the exit. " : "";
  return [explanation(topic, theme), [[`${aim}Press an arrow to start.`, page.accent]]];
}

function explanation(topic: MonsterKind | Twist, theme: Theme): TextRow {
  if (!isMonster(topic)) {
    const [sprite, rule] = TWIST_RULES[topic];
    return [spanOf(theme.looks[sprite]), [` ${rule}`, theme.page.text]];
  }
  const { habit, advice } = MONSTER_PROFILES[topic];
  return [...badgeOf(topic, theme), [` ${habit}. ${advice}`, theme.page.text]];
}

function isMonster(topic: string): topic is MonsterKind {
  return MONSTER_KINDS.some((kind) => kind === topic);
}

function news({ round, score }: Chase, theme: Theme): TextRow {
  const { page } = theme;
  if (round.powerLeft > 0) {
    return [[`Eat them! ${meter(round.powerLeft / round.arena.plan.powerTicks, theme)}`, page.good]];
  }
  if (round.gemsLeft === 0) return [["Run for the exit at the top!", page.good]];
  if (score.streak < 2)
    return round.arena.plan.number === 1 && round.powerGems.size > 0 ? powerTip(theme) : [];
  return [[`Streak x${score.streak} ${meter(score.streakLeft / STREAK_TICKS, theme)}`, page.accent]];
}

function powerTip(theme: Theme): TextRow {
  return [spanOf(theme.looks.powerGem), [" lets you eat monsters", theme.page.faint]];
}

/** From inside the maze most monsters are out of sight, so the nearest is announced. */
function warning({ player, monsters }: Round, theme: Theme): TextRow | undefined {
  const [nearest] = monsters
    .filter((monster) => monster.mood === "hunting" && monster.distanceTo(player) <= WARNING_DISTANCE)
    .sort((a, b) => a.distanceTo(player) - b.distanceTo(player));
  if (!nearest) return undefined;
  const [across, down] = [0, 1].map((axis) => nearest.position[axis] - player.position[axis]);
  const distancesAlong = SIDES.map((side) => DX[side] * across + DY[side] * down);
  const direction = distancesAlong.indexOf(Math.max(...distancesAlong));
  const bearing = BEARINGS[turnsBetween(player.heading, direction)];
  const { kind } = nearest;
  return [...badgeOf(kind, theme), [` is ${bearing}!`, theme.page.bad]];
}

function bonus({ score }: Chase, { page }: Theme): TextRow {
  const { forRound, forTime } = score.lastBonus;
  return [[`+${grouped(forRound)} for the round, +${grouped(forTime)} for speed`, page.accent]];
}

/** Who is who, with their habits where there is room. */
function roster({ monsters }: Round, theme: Theme, width: number): TextRow {
  const entries = (withMottos: boolean): TextRow =>
    monsters
      .flatMap(({ kind }): Span[] => {
        const { motto } = MONSTER_PROFILES[kind];
        const { faint } = theme.page;
        return [["  ", faint], ...badgeOf(kind, theme), [withMottos ? ` ${motto}` : "", faint]];
      })
      .slice(1);
  return [entries(true), entries(false)].find((row) => widthOf(row) <= width) ?? [];
}

/** A monster's sprite and name. In ASCII the sprite of A* is its name, which is not said twice. */
function badgeOf(kind: MonsterKind, theme: Theme): Span[] {
  const { name, sprite } = MONSTER_PROFILES[kind];
  const nameSpan: Span = [` ${name}`, bold(styleOf(theme.textColourOf(sprite), theme.palette.background))];
  return theme.looks[sprite].pair === name
    ? [spanOf(theme.looks[sprite])]
    : [spanOf(theme.looks[sprite]), nameSpan];
}

function meter(share: number, { isUnicode }: Theme): string {
  const [full, empty] = isUnicode ? "━·" : "=.";
  return full.repeat(Math.ceil(share * METER_WIDTH)).padEnd(METER_WIDTH, empty);
}
