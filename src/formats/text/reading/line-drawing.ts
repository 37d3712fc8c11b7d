import { option } from "../../../core/errors";
import type { TextOptions } from "../../types";
import { armsAt, HATCHES } from "../strokes";
import { tilesBetween } from "./cells";
import { SOLID_WALLS, spelled } from "./conventions";
import { type Drawing, placeOfSymbol, refuse } from "./drawing";
import { GOALS, STARTS } from "./marks";
import { findPosts, IF_TILES, type LineDrawing } from "./posts";
import { unfoldBoxes, unfoldUnderscores } from "./unfold";

const MARK_WORD = /start|end|exit|goal/gi;
/** A word at either end of a line, or an arrow at a gap. A route of `o`, `v` or `x` is no word. */
const LABEL = /^ *[A-Za-np-uy]{2,20}|(?<= )[A-Za-np-uy]{2,20} *$| -+>|<-+ /g;

/** These may be put in for other symbols. */
const PLAIN_SYMBOLS = [..."SE*|"].map((symbol) => [symbol, 0] as const);

/** Turns each post, wall and cell of a line drawing into one tile. Returns nothing for other drawings. */
export function linesToTiles(drawn: Drawing, options: TextOptions): Drawing | undefined {
  const drawing = asLineDrawing(drawn, options);
  if (!drawing) return undefined;
  const lattice = findPosts(drawing);
  const [across, down] = [lattice.columns, lattice.rows].map((posts) => posts[1] - posts[0]);
  const isFrame = lattice.columns.length === 2 && (across > 4 || (lattice.rows.length === 2 && down > 2));
  // The tightest box drawings have a post in every column, and so hardly a space.
  const isTight =
    drawing.style === "boxes" && (drawn.census.get(" ") ?? 0) * 8 < drawn.width * drawn.rows.length;
  if (isFrame || !(across > 1 || (isTight && down === 1)))
    return strokesAsTiles(drawn, isFrame || drawing.style === "underscores");
  if (down > 1) return tilesBetween(drawing, lattice);
  if (drawing.style === "underscores") return tilesBetween(...unfoldUnderscores(drawing, lattice));
  if (drawing.style === "boxes" && down === 1) return tilesBetween(...unfoldBoxes(drawing, lattice));
  return strokesAsTiles(drawn, false);
}

/** Lines that make no cells are a tile a character, unless they may be cells that a typo has spoilt. */
function strokesAsTiles(drawing: Drawing, mayBeCells: boolean): Drawing {
  const { census, width, rows } = drawing;
  const solids = SOLID_WALLS.filter((solid) => census.get(solid)! > 1);
  const strokes = [...census.keys()].filter((symbol) => armsAt(symbol, 0) !== 0 || "+▪".includes(symbol));
  const isSure = solids.length > 0 || strokes.length === 1 || (!mayBeCells && width > 6 && rows.length > 3);
  if (isSure) return { ...drawing, walls: [...strokes, ...solids] };
  // With a second filler beside the space, either of the two may be wall as well.
  const fillers = [...census].filter(([symbol, count]) => count > 1 && !strokes.includes(symbol));
  const advice =
    fillers.length > 1
      ? `Line them up. ${IF_TILES}, with a space among them if the spaces are walls`
      : `Line them up. If each character is a tile, give ${option("wall", strokes.join(""))}`;
  return refuse(placeOfSymbol(drawing, strokes[0]), "the lines of this drawing make no cells", advice);
}

/** A line drawing has strokes along its edges, and upright walls or else nothing but posts and walls across. */
function asLineDrawing(drawn: Drawing, { weighted }: TextOptions): LineDrawing | undefined {
  const { rows, census, separated } = drawn;
  const [first, second, bottom] = [0, 1, -1].map((y) => [...(rows.at(y) ?? "").slice(0, 200)].join(""));
  // A mark may stand alone above a gap.
  const top = /^ *[^ _] *$/.test(first) ? second : first;
  const hasBoxes = [...census.keys()].some((symbol) => /[─-╿▪]/.test(symbol));
  const hasUnderscores = census.has("|") && (census.get("_") ?? 0) > (census.get("-") ?? 0);
  const edge = hasBoxes || census.has("|") ? /[-_+/─-╿▪░]|^o +o$/ : /^(\/\/\/|\+[-/ ].*\+|([o.])-+\2)/;
  const isSolid = (line: string): boolean => SOLID_WALLS.some((solid) => line.includes(solid));
  // With no spaces, a `-` or `_` is a tile of floor between walls of `+` or `|`.
  const hasRoom = census.has(" ") || census.has("/") || hasBoxes || (census.has("|") && !hasUnderscores);
  if (separated || !hasRoom || [top, bottom].every(isSolid) || !(edge.test(top) || edge.test(bottom)))
    return undefined;

  const style = hasUnderscores ? "underscores" : hasBoxes && !/--|\+.*\+/.test(top) ? "boxes" : "dashes";
  const repeated = /([^\s"|/=_─-╿-])(?: ?[-=]+ ?| +)\1/.exec(`${top}\n${bottom}`)?.[1];
  const post = style === "dashes" ? (repeated ?? "+") : "▪";
  const lines = withPlainSymbols(drawn, post, weighted);
  const format = style === "boxes" ? "box lines" : `${post}--${post} lines`;
  const fillsCell = (hatch: string): boolean =>
    census.has(hatch) && lines.some((line) => line.includes(hatch.repeat(3)));
  const hatch = drawn.width % 4 === 1 ? [...HATCHES].find(fillsCell) : undefined;
  return {
    ...drawn,
    rows: lines,
    census: new Map([...PLAIN_SYMBOLS, ...census]),
    style,
    post,
    hatch,
    format,
  };
}

/** Spells each mark in one character and any other emoji as a `*`, and blanks labels and the numbers of cells. */
function withPlainSymbols({ rows, census }: Drawing, post: string, weighted?: boolean): string[] {
  const short = (symbol: string): string =>
    STARTS.includes(symbol) ? "S" : GOALS.includes(symbol) ? "E" : "*";
  const blank = (text: string): string => " ".repeat(text.length);
  const symbols = [...census.keys()].join("");
  const mayHaveWords = /[<>]|([a-z].*){3}/i.test(symbols);
  // Numbers, such as each cell's distance from the start, go on into the small letters.
  const isNumbered = !weighted && [..."123"].every((digit) => census.has(digit));
  return rows.map((row) => {
    let line =
      typeof row === "string" ? row : row.map((symbol) => (symbol[1] ? short(symbol) : symbol)).join("");
    if (mayHaveWords) line = line.replace(MARK_WORD, (word) => spelled(word).padEnd(word.length));
    // Old programs draw upright walls with the letter I.
    if (!census.has("|") && census.get("I")! > 2) line = line.replaceAll("I", "|");
    if (isNumbered) line = line.replace(/[\da-z]/g, (digit) => (digit === post ? post : " "));
    return mayHaveWords ? line.replace(LABEL, blank) : line;
  });
}
