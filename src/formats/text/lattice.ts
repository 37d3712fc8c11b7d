import { MazeError } from "../../core/errors";
import { gcd } from "./gcd";
import { ACROSS, BOX, HATCHES, UPRIGHT } from "./strokes";
import type { Drawing } from "./symbols";

/** Where the posts of a line drawing stand along one axis. */
export interface Spacing {
  readonly first: number;
  readonly pitch: number;
  readonly cells: number;
}

export interface Lattice {
  /**
   * `full` has lines for the cells between those for the posts. The other two have only a line
   * for each row of posts, and show an upright wall by the arms of a post or by the `|` below it.
   */
  readonly style: "full" | "compact" | "underscore";
  readonly columns: Spacing;
  readonly rows: Spacing;
  /** The characters that are drawn for posts, besides those with arms. */
  readonly posts: string;
}

/** The even spacing of a drawing's posts, if it has one. */
export function latticeOf(drawing: Drawing, arms: Uint8Array, underscored: boolean): Lattice | undefined {
  const corner = /([^\s|/=_-])(?: ?[-=]+ ?| +)\1/.exec(drawing.rows[0])?.[1];
  const posts = underscored ? "" : corner && !arms[corner.charCodeAt(0)] ? corner : `+${BOX[0]}`;
  const hasBoxes = drawing.rows.some((row) => /[─-╿]/.test(row));
  const postChars = hasBoxes ? posts.replace(/^\+(?=.)/, "") : posts;
  const isPost = new Uint8Array(0x10000);
  for (const char of postChars) isPost[char.charCodeAt(0)] = 1;
  const isHatch = (code: number): boolean => code === HATCHES.charCodeAt(0) || code === HATCHES.charCodeAt(1);

  const columns = new Uint8Array(drawing.width);
  const rows = new Uint8Array(drawing.rows.length);
  drawing.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const code = row.charCodeAt(x);
      const sides = arms[code];
      const isJoint = isPost[code] === 1 || (sides !== 0 && sides !== ACROSS && sides !== UPRIGHT);
      const hatch = isHatch(code) ? HATCHED : 0;
      columns[x] |= isJoint || sides === UPRIGHT ? POSTED : hatch;
      rows[y] |= isJoint || sides === ACROSS ? POSTED : hatch;
    }
  });
  const across = spacingOf(columns);
  if (across.pitch < 2) return undefined;
  const down = spacingOf(rows);
  const everyLine = { first: 0, pitch: 1, cells: rows.length - 1 };
  if (underscored) return { style: "underscore", columns: across, rows: everyLine, posts: postChars };
  if (down.pitch < 1) return undefined;
  return { style: down.pitch > 1 ? "full" : "compact", columns: across, rows: down, posts: postChars };
}

const POSTED = 1;
const HATCHED = 2;

function spacingOf(drawn: Uint8Array): Spacing {
  const first = drawn.findIndex(Boolean);
  const last = drawn.findLastIndex(Boolean);
  let pitch = last - first;
  for (let at = first; at < last; at++) if (drawn[at] & POSTED) pitch = gcd(pitch, at - first);
  return { first, pitch, cells: (last - first) / pitch };
}

/** Refuses a drawing whose posts are evenly spaced, but which has an upright wall between two of them. */
export function checkUprights(drawing: Drawing): void {
  const posts = [...drawing.rows[0].matchAll(/[+o]/g)].map(({ index }) => index);
  const pitch = posts[1] - posts[0];
  if (posts.length < 3 || pitch < 2 || posts.some((x, at) => x !== posts[0] + at * pitch)) return;
  drawing.rows.forEach((row, y) => {
    for (const { index } of row.matchAll(/\|/g)) {
      if ((index - posts[0]) % pitch === 0) continue;
      throw new MazeError(
        `${drawing.placeOf(index, y)}: this wall is not in line with the posts.\n` +
          "Line it up, or give --wall '+-|' to read each character as a tile.",
      );
    }
  });
}
