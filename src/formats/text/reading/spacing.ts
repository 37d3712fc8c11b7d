import { gcd } from "../gcd";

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

/** Returns the widest spacing from `origin` that takes in every place where `isDrawn` holds. */
export function spacingAlong(length: number, origin: number, isDrawn: (x: number) => boolean): number {
  let spacing = 0;
  for (let x = 0; x < length && spacing !== 1; x++) {
    if (isDrawn(x)) spacing = gcd(spacing, Math.abs(x - origin));
  }
  return spacing;
}
