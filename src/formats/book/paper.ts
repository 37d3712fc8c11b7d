import { MazeError, option, printable } from "../../core/errors";
import { LIMITS } from "../../core/limits";

/** In points, of which an inch has 72. */
export interface Paper {
  readonly width: number;
  readonly height: number;
}

export const POINTS_IN = { in: 72, cm: 72 / 2.54, mm: 72 / 25.4 } as const;

const USUAL_PAPER = "a4";
const NAMED_PAPERS = new Map([
  ["a4", "210x297mm"],
  ["a5", "148x210mm"],
  ["letter", "8.5x11in"],
]);
const TRIM_SIZE = /^(\d+(?:\.\d+)?)\s*[x×]\s*(\d+(?:\.\d+)?)\s*(in|cm|mm)$/;

/** Whether this is the name of a printer's sheet, such as "a4", rather than a trim size. */
export function isSheet(name = USUAL_PAPER): boolean {
  return NAMED_PAPERS.has(name.trim().toLowerCase());
}

/** Reads a name such as "a4", or a trim size such as "6x9in". `landscape` lays the longer side across. */
export function paperNamed(name = USUAL_PAPER, landscape = false): Paper {
  const typed = name.trim().toLowerCase();
  const match = TRIM_SIZE.exec(NAMED_PAPERS.get(typed) ?? typed);
  if (!match) {
    throw new MazeError(
      `${option("paper")} takes ${[...NAMED_PAPERS.keys()].join(", ")} or a size with its unit, ` +
        `such as 6x9in or 150x200mm, not "${printable(name)}".`,
      "BAD_OPTION",
    );
  }
  const unit = POINTS_IN[match[3] as keyof typeof POINTS_IN];
  const [width, height] = [Number(match[1]) * unit, Number(match[2]) * unit];
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  const { least, most } = LIMITS.paperInches;
  if (shorter < least * POINTS_IN.in || longer > most * POINTS_IN.in) {
    throw new MazeError(
      `Each side of the ${option("paper")} must be from ${least} to ${most} inches.`,
      "BAD_OPTION",
    );
  }
  return landscape ? { width: longer, height: shorter } : { width, height };
}
