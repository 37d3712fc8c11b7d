import { columnOf, rowOf } from "../../../core/grid";
import { maxBy } from "../../max-by";
import type { Plot } from "./floorplan";
import { type Barrier, TileKind } from "../tile-kinds";
import { type Gap, type Site } from "./site";

/** A plot with its place in the tree of passages that grows from the start. */
export interface Area extends Plot {
  readonly parent?: Area;
  readonly children: Area[];
  /** The gap that leads in from the parent. In the first area it is the player's start. */
  readonly entry: number;
  /** About how many steps its entry is from the start. */
  readonly distance: number;
  /** How many rooms lie on the way here, itself included. */
  readonly rooms: number;
  /** What stands in the entry. */
  barrier?: Barrier;
}

export interface DungeonLayout {
  /** The start's area comes first, and a parent comes before its children. */
  readonly areas: readonly Area[];
  /** The areas that lead from the start to the exit. */
  readonly mainWay: readonly Area[];
  readonly exit: number;
}

/** The share of the rooms that the main way passes through. The rest are left for detours. */
const MAIN_WAY_SHARE = 0.7;
/** No trap lies within this many tiles of the start. */
const SAFE_RADIUS = 2;

/** Carves the plots, joins them into a tree, and puts the exit in the outer wall, many rooms from the start. */
export function layOutDungeon(site: Site, plots: readonly Plot[]): DungeonLayout {
  const plotAt = new Map<number, Plot>();
  for (const plot of plots) {
    for (const tile of site.tilesOf(plot)) {
      site.bury(tile);
      plotAt.set(tile, plot);
    }
    if (plot.kind === "room") raisePillars(site, plot);
  }
  const areas = joinPlots(site, firstArea(site, plots), plotAt);
  const outerGaps = (area: Area): Gap[] => site.gapsOf(area).filter(({ beyond }) => !plotAt.has(beyond));
  const wanted = Math.ceil(MAIN_WAY_SHARE * plots.filter(({ kind }) => kind === "room").length);
  const last = maxBy(
    areas.filter((area) => outerGaps(area).length > 0),
    (area) => meritAsLastArea(area, wanted),
  );
  const { tile: exit, inside } = maxBy(outerGaps(last), ({ tile }) => site.stepsBetween(tile, last.entry));
  site.show(exit, TileKind.Exit);
  site.trapFree.add(inside);
  const mainWay: Area[] = [];
  for (let area: Area | undefined = last; area; area = area.parent) mainWay.push(area);
  return { areas, mainWay: mainWay.reverse(), exit };
}

/** The exit is best in a room that lies the wanted number of rooms along, and not in the start's own area. */
function meritAsLastArea({ kind, rooms, parent }: Area, wantedRooms: number): number {
  return -2 * Math.abs(rooms - wantedRooms) + (kind === "room" ? 1 : 0) + (parent ? 2 : 0);
}

/** Pillars stand between cells, so they never touch a wall or each other. */
function raisePillars(site: Site, room: Plot): void {
  const { grid, random } = site;
  const spots = site
    .tilesOf(room)
    .filter((tile) => (columnOf(grid, tile) % 2) + (rowOf(grid, tile) % 2) === 0);
  if (spots.length < 8 || random.bit()) return;
  const at = random.below(spots.length);
  // The two stand opposite each other, so that they look built.
  for (const tile of [spots[at], spots[spots.length - 1 - at]]) site.show(tile, TileKind.BigWall);
}

/** The start is by a wall of the room nearest to a corner of the level. */
function firstArea(site: Site, plots: readonly Plot[]): Area {
  const { grid, random } = site;
  const [rightwards, downwards] = [random.pick([-1, 1]), random.pick([-1, 1])];
  const outwards = ({ inside }: Gap): number =>
    rightwards * columnOf(grid, inside) + downwards * rowOf(grid, inside);
  const rooms = plots.filter(({ kind }) => kind === "room");
  const room = maxBy(rooms, (plot) => Math.max(...site.gapsOf(plot).map(outwards)));
  const entry = site.bestOfFew(site.gapsOf(room), 3, outwards).inside;
  for (const tile of site.tilesOf(room))
    if (site.stepsBetween(tile, entry) <= SAFE_RADIUS) site.trapFree.add(tile);
  return { ...room, children: [], entry, distance: 0, rooms: 1 };
}

/** Joins the plots depth first, which gives a long way through. A closet leads on only where nothing else can. */
function joinPlots(site: Site, first: Area, plotAt: ReadonlyMap<number, Plot>): Area[] {
  const areas = [first];
  const joined = new Set([undefined, plotAt.get(first.entry)]);
  const growing = [first];
  while (growing.length > 0) {
    const parent = growing.at(-1)!;
    const gaps = site.gapsOf(parent).filter(({ beyond }) => !joined.has(plotAt.get(beyond)));
    if (gaps.length === 0) {
      growing.pop();
      continue;
    }
    const gap = site.bestOfFew(gaps, 4, ({ tile }) => site.stepsBetween(tile, parent.entry));
    const plot = plotAt.get(gap.beyond)!;
    const distance = parent.distance + site.stepsBetween(gap.tile, parent.entry);
    const rooms = parent.rooms + Number(plot.kind === "room");
    const area = { ...plot, parent, children: [], entry: gap.tile, distance, rooms };
    site.bury(gap.tile);
    site.trapFree.add(gap.inside);
    joined.add(plot);
    parent.children.push(area);
    areas.push(area);
    if (plot.kind === "closet") growing.unshift(area);
    else growing.push(area);
  }
  return areas;
}
