import { MazeError, printable } from "../../core/errors";
import { pointOf } from "../../core/grid";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";
import { buildLevel, rowsOfLevel, type LevelSettings } from "./build";
import type { Level } from "./level";
import { MECHANICS } from "./mechanics";
import { BRIDGE } from "./mechanics/bridges";
import { DIVIDER } from "./mechanics/floors";
import { GEM } from "./mechanics/gems";
import { MINOTAUR } from "./mechanics/minotaur";

const FIRST_LINE = /^\s*maze[ \t]+level[ \t]*(\r|\n|$)/i;
const SETTING = /^\s*([a-z]+)\s*:\s*(.*)$/i;
const SYMBOLS = ["#SE", ...Object.values(MECHANICS).map((mechanic) => mechanic.symbols)].join("");
/** The symbols of which a level can have only so many. */
const SYMBOL_LIMITS: Record<string, [count: number, noun: string] | undefined> = {
  S: [1, "start"],
  [GEM]: [LIMITS.levelGems, "gems"],
  [BRIDGE]: [LIMITS.levelBridges, "bridges"],
  [MINOTAUR]: [LIMITS.levelMinotaurs, "Minotaurs"],
};

/** Whether a text says that it is a level. */
export function isLevelText(text: string): boolean {
  return FIRST_LINE.test(text);
}

/** Writes a level as the text that `readLevel` reads. */
export function levelText(level: Level): string {
  const settings = (["name", "tip", "lantern"] as const)
    .filter((setting) => level[setting] !== undefined)
    .map((setting) => `${setting}: ${level[setting]}`);
  // Spaces at the end of a line would be lost, so floor there is written as dots.
  const rows = rowsOfLevel(level).map((row) => row.replace(/ +$/, (spaces) => ".".repeat(spaces.length)));
  return ["maze level", ...settings, ...rows, ""].join("\n");
}

/** Reads the level in a text. A mistake is reported with its line and column. */
export function readLevel(text: string): Level {
  if (!isLevelText(text)) throw new MazeError('A level begins with the line "maze level".');
  const lines = text.trimEnd().split(/\r\n?|\n/);
  let top = lines.findIndex((line) => line.trim() !== "") + 1;
  let settings: LevelSettings = {};
  for (; top < lines.length && (SETTING.test(lines[top]) || lines[top].trim() === ""); top++) {
    const match = SETTING.exec(lines[top].trimEnd());
    if (match) settings = { ...settings, ...readSetting(match[1].toLowerCase(), match[2], top) };
  }

  // A dot is floor too, and so is the no-break space that a web page leaves in copied text.
  const rows = lines.slice(top).map((line) => line.trimEnd().replace(/[.\u00a0]/g, " "));
  const mistakeAt = (x: number, y: number, problem: string): MazeError => mistake(top + y, x, problem);
  checkSize(rows);
  checkSymbols(rows, mistakeAt);
  checkDividers(rows, mistakeAt);
  const level = buildLevel(rows, settings);
  for (const mechanic of level.mechanics) {
    const found = mechanic.findMistake?.(level);
    if (found) throw mistakeAt(...pointOf(level, found.tile), found.problem);
  }
  return level;
}

type MistakeAt = (x: number, y: number, problem: string) => MazeError;

/** Lines and columns count from 0 in the code, and from 1 for people. */
function mistake(line: number, column: number, problem: string): MazeError {
  return new MazeError(`Line ${line + 1}, column ${column + 1}: ${problem}`);
}

function readSetting(name: string, value: string, line: number): LevelSettings {
  if (name === "name" || name === "tip") {
    if (value.length <= LIMITS.titleCharacters) return { [name]: printable(value) || undefined };
    throw mistake(line, 0, `a ${name} has at most ${LIMITS.titleCharacters} characters.`);
  }
  if (name !== "lantern") throw mistake(line, 0, "a level's settings are name, tip and lantern.");
  if (/^[1-9]$/.test(value)) return { lantern: Number(value) };
  throw mistake(line, 0, "a lantern lights from 1 to 9 tiles.");
}

function checkSize(rows: readonly string[]): void {
  const most = LIMITS.levelSide;
  if (rows.length <= most && rows.every((row) => row.length <= most)) return;
  throw new MazeError(`This level is too large. The limit is ${most} tiles a side.`, "TOO_LARGE");
}

function checkSymbols(rows: readonly string[], mistakeAt: MistakeAt): void {
  const counts = new Map<string, number>();
  rows.forEach((row, y) => {
    if (row === "") {
      throw mistakeAt(
        0,
        y,
        `a blank line splits the drawing. Floors go side by side, with ${DIVIDER} between.`,
      );
    }
    [...row].forEach((symbol, x) => {
      if (symbol === "\t") throw mistakeAt(x, y, "a tab has no fixed width. Use spaces.");
      if (symbol !== " " && !SYMBOLS.includes(symbol)) {
        throw mistakeAt(x, y, `unknown symbol "${printable(symbol)}". A level has spaces and ${SYMBOLS}`);
      }
      const count = (counts.get(symbol) ?? 0) + 1;
      counts.set(symbol, count);
      const [most, noun] = SYMBOL_LIMITS[symbol] ?? [Infinity];
      if (count > most)
        throw mistakeAt(x, y, `one ${symbol} too many. The limit is ${grouped(most)} ${noun}.`);
    });
  });
  if (!counts.has("S")) throw new MazeError("This level has no start. Mark one tile with S.");
  if (!counts.has("E")) throw new MazeError("This level has no exit. Mark a tile with E.");
}

/** Floors are equally wide, so the first divider settles where all the others are. */
function checkDividers(rows: readonly string[], mistakeAt: MistakeAt): void {
  const width = Math.max(...rows.map((row) => row.length));
  const spacing = (rows.find((row) => row.includes(DIVIDER))?.indexOf(DIVIDER) ?? Infinity) + 1;
  rows.forEach((row, y) => {
    const x = [...row.padEnd(width)].findIndex(
      (symbol, x) => (symbol === DIVIDER) !== ((x + 1) % spacing === 0),
    );
    if (x < 0) return;
    const rule = `Floors are equally wide, with a whole column of ${DIVIDER} between them.`;
    throw mistakeAt(x, y, `${row[x] === DIVIDER ? "no" : "a"} ${DIVIDER} belongs here. ${rule}`);
  });
}
