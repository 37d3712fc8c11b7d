// The commonest files are clean rectangles, which are read here a buffer at a time, with no decoding.
// Whatever the general reader might read differently is left to it.
import { createGrid, FLOOR, type Grid, isFloor, pointOf, WALL } from "../../../core/grid";
import { LIMITS } from "../../../core/limits";
import type { Ends } from "../../../core/maze";
import { bufferOf, peek } from "../../input";
import type { Input, Reading } from "../../types";
import { looksDoubled, misleadingBlanks } from "../ambiguity";

/** `G` and `S` are kinds of ground, not marks. Water blocks, as it cannot be entered from land. */
export const MOVING_AI = { name: "Moving AI map", walls: "@OTW", floors: ".GS", marks: "" };

/** Reads a Moving AI map exactly as it is published. */
export function readCleanMap(input: Input, { from }: Ends): Reading | undefined {
  const header = /^type octile\r?\nheight (\d+)\r?\nwidth (\d+)\r?\nmap\r?\n/.exec(peek(input, 0, 64));
  const grid = header && copyRectangle(input, header[0].length);
  if (!grid || grid.height !== Number(header[1]) || grid.width !== Number(header[2])) return undefined;
  const isOnLand = decodeTiles(grid, MOVING_AI) && (!from || isFloor(grid, ...from));
  return isOnLand ? { grid, starts: [], goals: [], readAs: MOVING_AI.name } : undefined;
}

/** Reads a rectangle of `#`, floor, `S` and `E`. */
export function readCleanText(input: Input): Reading | undefined {
  const sample = peek(input, 0, 1 << 16);
  const grid = /^[#SE. ~]+[\r\n]/.test(sample) && sample.includes("#") && copyRectangle(input, 0);
  if (!grid) return undefined;
  const isSpaced = sample.includes(" ");
  const marks = decodeTiles(grid, { walls: "#", floors: isSpaced ? " .~" : ".", marks: "SE" });
  if (!marks || marks[0].length > 1 || looksDoubled(grid, 1)) return undefined;
  if (isSpaced && misleadingBlanks(grid, (tile) => grid.tiles[tile] === FLOOR, 1).length > 0)
    return undefined;
  const [starts, goals] = marks.map((tiles) => tiles.map((tile) => pointOf(grid, tile)));
  return { grid, starts, goals, readAs: "text, # is wall" };
}

/**
 * A grid whose tiles are still the characters of the input, if all of it from `offset` is lines
 * of one length. Only native calls touch the characters.
 */
function copyRectangle(input: Input, offset: number): Grid | undefined {
  // Instant for a string held in one byte a character, as any with no such character nearly always is.
  if (typeof input === "string" && /[\u0100-\uffff]/.test(input)) return undefined;
  const source = typeof input === "string" ? input : bufferOf(input);
  const pitch = source.indexOf("\n", offset) + 1 - offset;
  if (pitch < 2) return undefined;
  const breakLength = peek(input, offset + pitch - 2, offset + pitch) === "\r\n" ? 2 : 1;
  const width = pitch - breakLength;
  const length = input.length - offset;
  const height = Math.ceil(length / pitch);
  if (width === 0 || (length % pitch !== 0 && length % pitch !== width)) return undefined;
  if (width * height > LIMITS.tiles || Math.max(width, height) > LIMITS.sideInTiles) return undefined;

  const grid = createGrid(width, height);
  const { tiles, stride } = grid;
  if (typeof source === "string") bufferOf(tiles).write(source.slice(offset), "latin1");
  else tiles.set(source.subarray(offset));
  // Rows move outwards to their places, the last first so that none lands on one still to move.
  for (let y = height - 1; y >= 0; y--) {
    const end = y * pitch + width;
    const broken = tiles[end + breakLength - 1] === 10 && (breakLength === 1 || tiles[end] === 13);
    if (!broken && end < length) return undefined;
    tiles.copyWithin((y + 1) * stride + 1, y * pitch, end);
  }
  return grid;
}

/** What the characters of a rectangle stand for. The first of `walls` and of `floors` should be the commonest. */
interface Characters {
  readonly walls: string;
  readonly floors: string;
  /** Floor whose tiles the caller wants to know. */
  readonly marks: string;
}

const MARK = 2;
const UNKNOWN = 3;
const MOST_MARKS = 1000;

/**
 * Turns the characters of a copied rectangle into wall and floor, in place. Returns the tiles of
 * each mark, or nothing if there is a character that is none of them.
 */
function decodeTiles(grid: Grid, { walls, floors, marks }: Characters): number[][] | undefined {
  const { tiles, stride } = grid;
  const roles = new Uint8Array(256).fill(UNKNOWN);
  for (const char of walls) roles[char.charCodeAt(0)] = WALL;
  for (const char of floors) roles[char.charCodeAt(0)] = FLOOR;
  for (const char of marks) roles[char.charCodeAt(0)] = MARK;
  const wall = walls.charCodeAt(0);
  tiles.fill(wall, 0, stride).fill(wall, tiles.length - stride);
  for (let row = stride; row < tiles.length; row += stride) tiles[row - 1] = tiles[row] = wall;

  const found = Array.from(marks, (): number[] => []);
  const decodeOne = (tile: number): boolean => {
    const role = roles[tiles[tile]];
    if (role === MARK && found[marks.indexOf(String.fromCharCode(tiles[tile]))].push(tile) > MOST_MARKS) {
      return false;
    }
    tiles[tile] = role === WALL ? WALL : FLOOR;
    return role !== UNKNOWN;
  };
  const words = new Int32Array(tiles.buffer, 0, tiles.length >> 2);
  const floor = floors.charCodeAt(0);
  for (let word = 0; word <= words.length; word++) {
    word = decodeWords(words, word, wall, floor);
    const end = Math.min(word * 4 + 4, tiles.length);
    for (let tile = word * 4; tile < end; tile++) if (!decodeOne(tile)) return undefined;
  }
  return found;
}

/** Decodes four tiles at a time while all are `wall` or `floor`, and returns the word where it stopped. */
function decodeWords(words: Int32Array, from: number, wall: number, floor: number): number {
  const fourWalls = Math.imul(wall, 0x01010101);
  const difference = wall ^ floor;
  const tellingBit = 31 - Math.clz32(difference);
  const count = words.length;
  let word = from;
  for (; word < count; word++) {
    const differences = words[word] ^ fourWalls;
    const floors = (differences >> tellingBit) & 0x01010101;
    if (Math.imul(floors, difference) !== differences) break;
    words[word] = floors;
  }
  return word;
}
