import { gcd } from "../gcd";

/** The even spacing that the lines of a drawing share. It would be `wider` but for the `oddLines`, as after a typo. */
export interface Spacing {
  readonly spacing: number;
  readonly wider: number;
  readonly oddLines: number[];
}

/** `spacingOf` gives each line's own spacing, or 0 where it fits any. No more than a `few` lines count as odd. */
export function sharedSpacing<Line>(
  lines: readonly Line[],
  spacingOf: (line: Line, y: number) => number,
  few = 1,
): Spacing {
  const ofLines: number[] = [];
  // Once more than a few lines have no spacing, the rest need not be measured.
  for (let y = 0, unspaced = 0; y < lines.length && unspaced <= few; y++) {
    ofLines.push(spacingOf(lines[y], y));
    if (ofLines[y] === 1) unspaced++;
  }
  const spacing = ofLines.reduce(gcd, 0);
  const oddFor = (wider: number): number[] => ofLines.flatMap((own, y) => (own % wider > 0 ? y : []));
  const most = Math.min(few, ofLines.filter(Boolean).length - 1);
  const wider = [2, 3, 5, 7].map((prime) => spacing * prime).find((wider) => oddFor(wider).length <= most);
  return { spacing, wider: wider ?? spacing, oddLines: wider ? oddFor(wider) : [] };
}

/** Returns the widest even spacing from `origin` that takes in every character which `isDrawn` has 1 for. */
export function spacingAlong(line: string, origin: number, isDrawn: Uint16Array): number {
  let [spacing, nextInStep] = [0, -1];
  for (let x = 0; x < line.length && spacing !== 1; x++) {
    if (x === nextInStep) nextInStep += spacing;
    else if (isDrawn[line.charCodeAt(x)] !== 0) {
      spacing = gcd(spacing, Math.abs(x - origin));
      nextInStep = x + spacing;
    }
  }
  return spacing;
}
