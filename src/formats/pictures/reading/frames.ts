import { type Box, boundsOf, type Picture, rimOf, wholeOf } from "./picture";

const MOST_FRAMES = 6;

/**
 * Peels off frames of one colour. The last is either a margin or a closed outer wall, so `framed`
 * keeps it. `core` is what it holds and one pixel of it, which is the part to judge colours by.
 */
export function peeled(picture: Picture): { framed: Box; core: Box } {
  const { width, colours } = picture;
  let framed = wholeOf(picture);
  let core = framed;
  for (let box = framed, depth = 0; depth < MOST_FRAMES; depth++) {
    const colour = colours[box.top * width + box.left];
    const inner = boundsOf(width, box, (pixel) => colours[pixel] !== colour);
    if (!inner) break;
    const { left, top, right, bottom } = inner;
    if (left === box.left || top === box.top || right === box.right || bottom === box.bottom) break;
    // Islands in a walled room are no maze in a frame.
    if (depth > 0 && !hasOuterWall(picture, inner, colour)) break;
    framed = box;
    core = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    box = inner;
  }
  return { framed, core };
}

/** Whether little of `ground` shows round the edge of a box, leaving aside marks that stick out of it. */
function hasOuterWall({ width, colours }: Picture, box: Box, ground: number): boolean {
  const groundShare = (part: Box): number => {
    const rim = rimOf(part);
    return rim.filter(([x, y]) => colours[y * width + x] === ground).length / rim.length;
  };
  let { left, top, right, bottom } = box;
  const isBare = (side: Partial<Box>): boolean => groundShare({ ...box, ...side }) > 0.75;
  const reach = Math.min(right - left, bottom - top) / 8 - 1;
  while (top < box.top + reach && isBare({ top, bottom: top + 1 })) top++;
  while (left < box.left + reach && isBare({ left, right: left + 1 })) left++;
  while (bottom > box.bottom - reach && isBare({ top: bottom - 1, bottom })) bottom--;
  while (right > box.right - reach && isBare({ left: right - 1, right })) right--;
  const first = colours[top * width + left];
  const isSolid = !boundsOf(width, { left, top, right, bottom }, (pixel) => colours[pixel] !== first);
  return !isSolid && groundShare({ left, top, right, bottom }) < 1 / 8;
}
