import { gcd } from "../gcd";
import type { Row } from "./drawing";

/** The even spacing that the lines of a drawing share. */
export interface Spacing {
  readonly ofAll: number;
  /** A typo spoils only one line. This is the widest spacing that all lines but the `oddLine` share. */
  readonly ofOthers: number;
  readonly oddLine: number;
}

/** `ofLines` has each line's own spacing, or 0 where a line fits any. */
export function sharedSpacing(ofLines: readonly number[]): Spacing {
  const ofRest = new Int32Array(ofLines.length + 1);
  for (let y = ofLines.length - 1; y >= 0; y--) ofRest[y] = gcd(ofRest[y + 1], ofLines[y]);
  let [ofAll, ofOthers, oddLine] = [0, 0, 0];
  ofLines.forEach((own, y) => {
    const without = gcd(ofAll, ofRest[y + 1]);
    if (without > ofOthers) [ofOthers, oddLine] = [without, y];
    ofAll = gcd(ofAll, own);
  });
  return { ofAll, ofOthers, oddLine };
}

/** Finds the spacing from `origin` of the columns that are drawn in, and the first that is out of step with it. */
export function spacingOfColumns<Line extends Row>(
  lines: readonly Line[],
  origin: number,
  isDrawn: (line: Line, x: number) => boolean,
): Spacing & { readonly oddColumn: number } {
  const shared = sharedSpacing(lines.map((line) => spacingAlong(line, origin, isDrawn)));
  const line = lines[shared.oddLine];
  const oddColumn = [...line].findIndex((_, x) => isDrawn(line, x) && (x - origin) % shared.ofOthers !== 0);
  return { ...shared, oddColumn: Math.max(oddColumn, 0) };
}

function spacingAlong<Line extends Row>(
  line: Line,
  origin: number,
  isDrawn: (line: Line, x: number) => boolean,
): number {
  let [spacing, nextInStep] = [0, -1];
  for (let x = 0; x < line.length && spacing !== 1; x++) {
    if (x === nextInStep) nextInStep += spacing;
    else if (isDrawn(line, x)) {
      spacing = gcd(spacing, Math.abs(x - origin));
      nextInStep = x + spacing;
    }
  }
  return spacing;
}
