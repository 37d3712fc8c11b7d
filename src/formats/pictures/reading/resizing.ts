import { type Grid, isFloor } from "../../../core/grid";
import { isLattice } from "../strokes";
import { gapsOf, type Profile } from "./cuts";
import type { Drawing } from "./drawing";
import { openingsOf } from "./outer-wall";
import { boxOf } from "./picture";

/** The beat runs through the whole of a shrunken maze, so a part of this many tiles a side will show it. */
const SAMPLE_SIDE = 48;
/** A beat is tried in steps of this share of a band, so a line that is nearer to a band's edge proves nothing. */
const STEP = 1 / 16;
/** Any few tiles fit some beat. It takes this many changes inside bands to rule out chance. */
const LEAST_CHANGES = 8;
/** In a shrunken maze, about a fifth of the tiles change from one line of a band to the next. In a room, few do. */
const LEAST_SHARE_CHANGED = 0.12;
/** It takes this many gaps between lines to show a pitch. */
const LEAST_GAPS = 8;

/** Rows of tiles, true for one colour and false for the other. */
type Sample = boolean[][];
/** The colour of each line's band, or nothing for a line on the edge of two. */
type Bands = (boolean | undefined)[];

/** Whether a grid at one pixel a tile is no map, but what resizing has left of a maze. */
export function isResizedMaze({ wall, corridor, inked }: Drawing, grid: Grid, profiles: Profile[]): boolean {
  if (isLattice(grid)) return false;
  const hasHairlines =
    wall === 1 && 2 * inked.reduce((sum, { area }) => sum + area, 0) < grid.width * grid.height;
  return (
    (corridor <= 2 && hasBrokenRhythm(grid)) || (hasHairlines && hasShrunkenPitch(profiles)) || hasBeat(grid)
  );
}

/**
 * In a maze of cells, lines of wall take turns with lines of cells. Resizing at a pixel a tile keeps
 * each line as it is, but drops or doubles some, which puts the turns out of step.
 */
function hasBrokenRhythm(grid: Grid): boolean {
  // A very small room that someone drew freely can look just the same.
  const isSmallRoom = Math.max(grid.width, grid.height) <= 10 && openingsOf(grid, boxOf(grid)).share < 0.1;
  if (isSmallRoom) return false;
  const floors = new Uint32Array(grid.width);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) floors[x] += Number(isFloor(grid, x, y));
  }
  const likelyWalls = [...floors.keys()]
    .filter((x) => floors[x] > 1)
    .sort((one, other) => floors[one] - floors[other]);
  return likelyWalls.slice(0, 4).some((column) => {
    const bands = linesFrom(grid, column).map((marked) =>
      gapsOf([...marked.keys()].filter((at) => at > 0 && marked[at] !== marked[at - 1])),
    );
    const takesTurns = (widths: number[]): boolean =>
      widths.length > 2 && widths.reduce((sum, width) => sum + width) < 3.5 * widths.length;
    return bands.every(takesTurns) && bands.flat().some((width) => width % 2 === 0);
  });
}

/**
 * Supposes that a column is a line of wall. Then each row with floor in it is a line of cells, and each
 * column with wall in such a row is a line of wall. Marks those columns and rows: on a map, nearly all.
 */
function linesFrom(grid: Grid, column: number): Uint8Array[] {
  const [walls, cells] = [new Uint8Array(grid.width), new Uint8Array(grid.height)];
  const queue = [column];
  walls[column] = 1;
  for (const x of queue) {
    for (let y = 0; y < grid.height; y++) {
      if (cells[y] || !isFloor(grid, x, y)) continue;
      cells[y] = 1;
      for (let other = 0; other < grid.width; other++) {
        if (walls[other] || isFloor(grid, other, y)) continue;
        walls[other] = 1;
        queue.push(other);
      }
    }
  }
  return [walls, cells];
}

/**
 * Whether a grid is a maze of cells that was shrunk to under a pixel a tile. The pixels then fall on lines
 * of wall and on lines of cells in an even beat of bands. Where two bands of wall cross there are only posts,
 * and where two bands of cells cross there is only floor. The lines of a band differ, as others between them were lost.
 */
function hasBeat(grid: Grid): boolean {
  const rows = sampleOf(grid);
  if (rows.length === 0) return false;
  const [width, height] = [rows[0].length, rows.length];
  const side = Math.max(width, height);
  const columns = rows[0].map((_, x) => rows.map((row) => row[x]));
  // Most maps are too smooth for any beat, which saves the search.
  const isRough = (lines: Sample): boolean => showsLostLines(lines, Array(lines.length).fill(true));
  if (!isRough(rows) || !isRough(columns)) return false;
  for (let rate = 1 / side; rate < 1; rate += (2 * STEP) / side) {
    for (let phase = 0; phase < 2; phase += STEP) {
      const across = bandsOf(width, rate, phase);
      const needed = bandsNeeded(rows, across);
      if (!needed || !isTelling(across)) continue;
      const down = bandsThatFit(needed, rate, 1 / Math.min(width, height));
      if (down && showsLostLines(columns, across) && showsLostLines(rows, down)) return true;
    }
  }
  return false;
}

/** The middle of what lies inside the margin, which has the colour of the corner. */
function sampleOf(grid: Grid): Sample {
  const margin = isFloor(grid, 0, 0);
  const middleOf = (
    lines: number,
    length: number,
    at: (line: number, along: number) => boolean,
  ): number[] => {
    const [all, places] = [lines, length].map((count) => [...Array(count).keys()]);
    const isDrawn = (line: number): boolean => places.some((along) => at(line, along) !== margin);
    const drawn = all.slice(all.findIndex(isDrawn), all.findLastIndex(isDrawn) + 1);
    return drawn.slice(Math.max(0, drawn.length - SAMPLE_SIDE) >> 1).slice(0, SAMPLE_SIDE);
  };
  const columns = middleOf(grid.width, grid.height, (x, y) => isFloor(grid, x, y));
  const rows = middleOf(grid.height, grid.width, (y, x) => isFloor(grid, x, y));
  return rows.map((y) => columns.map((x) => isFloor(grid, x, y)));
}

/** `rate` is in bands a line, and `phase` in bands. */
function bandsOf(lines: number, rate: number, phase: number): Bands {
  const bands: Bands = [];
  for (let line = 0; line < lines; line++) {
    const place = phase + line * rate;
    bands.push(Math.abs(place - Math.round(place)) < STEP ? undefined : Math.floor(place) % 2 === 1);
  }
  return bands;
}

/** Bands that are nearly all of one colour would fit any map. */
function isTelling(bands: Bands): boolean {
  return [true, false].every((colour) => 4 * bands.filter((band) => band === colour).length >= bands.length);
}

/** A tile that lacks the colour of its column's band has that of its row's. Gives nothing if a row needs both. */
function bandsNeeded(rows: Sample, across: Bands): Bands | undefined {
  const needed: Bands = [];
  for (const [y, row] of rows.entries()) {
    needed.push(undefined);
    for (let x = 0; x < row.length; x++) {
      if (across[x] !== !row[x]) continue;
      if (needed[y] === !row[x]) return undefined;
      needed[y] = row[x];
    }
  }
  return needed;
}

/** Sizes are rounded to whole pixels, so the two axes' rates differ by up to `slack`. */
function bandsThatFit(needed: Bands, nearRate: number, slack: number): Bands | undefined {
  for (
    let rate = Math.max(0, nearRate - slack);
    rate < nearRate + slack;
    rate += (2 * STEP) / needed.length
  ) {
    for (let phase = 0; phase < 2; phase += STEP) {
      const bands = bandsOf(needed.length, rate, phase);
      if (needed.every((band, line) => band === undefined || bands[line] !== !band) && isTelling(bands))
        return bands;
    }
  }
  return undefined;
}

function showsLostLines(lines: Sample, bands: Bands): boolean {
  let [changes, compared] = [0, 0];
  for (let at = 1; at < lines.length; at++) {
    if (bands[at] !== undefined && bands[at] === bands[at - 1]) {
      changes += lines[at].filter((tile, along) => tile !== lines[at - 1][along]).length;
      compared += lines[at].length;
    }
  }
  return changes >= LEAST_CHANGES && changes >= compared * LEAST_SHARE_CHANGED;
}

/**
 * Whether hairlines begin and end only at even distances that are no whole number of pixels. Nobody lays
 * out a map so, but shrinking does it to a maze with thin walls, and drops some of its lines on the way.
 */
function hasShrunkenPitch(profiles: Profile[]): boolean {
  const pitches = profiles.map(({ inkBegins, inkEnds }) => {
    const edges = [...inkBegins.keys()].filter((at) => inkBegins[at] + inkEnds[at] > 0);
    // A hairline has an edge on each side.
    const gaps = gapsOf(edges.filter((edge, at) => edge - 1 !== edges[at - 1]));
    const usual = gaps.toSorted((one, other) => one - other)[gaps.length >> 1];
    const isEven = usual > 2 && gaps.filter((gap) => Math.abs(gap - usual) <= 1).length > 0.7 * gaps.length;
    const isWhole = (pitch: number): boolean => new Set(edges.map((edge) => edge % pitch)).size <= 2;
    return { isEven, count: gaps.length, isWhole: [usual - 1, usual, usual + 1].some(isWhole) };
  });
  const gapCount = pitches[0].count + pitches[1].count;
  return (
    gapCount >= LEAST_GAPS && pitches.every(({ isEven }) => isEven) && pitches.some(({ isWhole }) => !isWhole)
  );
}
