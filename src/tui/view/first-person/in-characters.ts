import { DX } from "../../../core/directions";
import { CLEAR, imageOf, sampleOf } from "../../look/images";
import { SYMBOLS } from "../../look/symbols";
import type { Theme } from "../../look/theme";
import type { Canvas, Span } from "../../terminal/canvas";
import { brightnessOf } from "../../terminal/colour";
import type { Rect } from "../../terminal/rect";
import { styleOf } from "../../terminal/style";
import { HINT_ARROWS, isExit, isOneWay, ONE_WAYS } from "../board";
import { ORNAMENT_BOX, ornamentOn } from "./ornaments";
import { type Billboard, billboardsOf, floorTileAt, hazeAt, type Raycast } from "./raycast";
import type { Hit } from "./rays";
import { QUARTER_TURN, turnsBetween } from "./turns";

/** From near to far, for walls that run east to west and for those that run north to south. */
const SHADES = { ascii: ["##==--", "::::.."], unicode: ["▓▓▒▒░░", "▒▒░░░·"] };
/** Half the width of the trail and of the hint, in tiles. */
const RIBBON = 0.12;

/**
 * Draws what the eye sees where there are no pixels: outlines show its shapes, and denser characters what
 * is near.
 */
export function drawInCharacters(canvas: Canvas, theme: Theme, area: Rect, raycast: Raycast): void {
  const { board, eye } = raycast;
  const beams = board.entities.filter(isExit).map((exit) => eye.project(exit));
  raycast.hits.forEach(({ top, foot }, column) => {
    const hasBeam = beams.some((beam) => beam.depth > 0.6 && Math.abs(beam.column - column - 0.5) < 1);
    const sky: Span = [hasBeam ? "!" : " ", theme.page.bad];
    for (let row = 0; row < area.height; row++) {
      const [character, style] =
        row < Math.floor(top / 2)
          ? sky
          : row <= Math.floor(foot / 2)
            ? wallCell(theme, raycast, column, row)
            : floorCell(theme, raycast, column, row);
      canvas.put(area.x + column, area.y + row, character, style);
    }
  });
  for (const billboard of billboardsOf(raycast)) drawBillboard(canvas, theme, area, raycast, billboard);
}

function wallCell(theme: Theme, { board, hits }: Raycast, column: number, row: number): Span {
  const hit = hits[column];
  const { text, strong, accent } = theme.page;
  const haziness = hazeAt(board, hit.depth);
  if (haziness >= 1) return [" ", text];
  const neighbour = hits[column + 1] ?? hit;
  if (row === Math.floor(hit.top / 2)) return [edgeBetween(hit.top, neighbour.top), strong];
  if (row === Math.floor(hit.foot / 2)) return [edgeBetween(hit.foot, neighbour.foot), strong];
  if (isCorner(hit, neighbour) || isCorner(hit, hits[column - 1] ?? hit)) return ["|", strong];
  if (hit.solid) return [theme.looks[hit.solid.sprite].pair[0], theme.looks[hit.solid.sprite].style];
  const down = (2 * row + 1 - hit.top) / (hit.foot - hit.top);
  const isOnOrnament =
    Math.abs(hit.along - 0.5) < ORNAMENT_BOX.width / 3 && Math.abs(down - 0.4) < ORNAMENT_BOX.height / 3;
  const ornament = isOnOrnament && ornamentOn(hit);
  if (ornament) return [ornament.letter, accent];
  const shades = SHADES[theme.isUnicode ? "unicode" : "ascii"][Math.abs(DX[hit.side])];
  return [shades[Math.floor(Math.sqrt(haziness) * shades.length)], text];
}

/** Whether a strip is the nearer of two that belong to different walls. */
function isCorner(hit: Hit, other: Hit): boolean {
  const isSameWall = hit.side === other.side && Math.abs(planeOf(hit) - planeOf(other)) < 0.5;
  return !isSameWall && hit.depth <= other.depth;
}

/** How far the plane of a wall lies from the eye. It is the same all along one wall. */
function planeOf({ side, dx, dy, depth }: Hit): number {
  return depth * (DX[side] === 0 ? dy : dx);
}

function edgeBetween(row: number, nextRow: number): string {
  const slope = nextRow - row;
  return Math.abs(slope) < 0.15 || Math.abs(slope) > 3 ? "_" : slope > 0 ? "\\" : "/";
}

function floorCell({ looks, page }: Theme, raycast: Raycast, column: number, row: number): Span {
  const { board, eye, hits } = raycast;
  const tile = floorTileAt(raycast, column, 2 * row + 0.5);
  const depth = eye.floorDepthAt(2 * row + 0.5);
  if (tile === undefined || hazeAt(board, depth) >= 1) return [" ", page.text];
  const offCentre = (place: number): number => Math.abs(place - Math.floor(place) - 0.5);
  const [across, down] = [eye.x + hits[column].dx * depth, eye.y + hits[column].dy * depth].map(offCentre);
  const ground = board.groundAt?.(tile);
  const hint = board.hintAt?.(tile);
  // An arrow on the floor points the way that the player would have to go, as they stand now.
  const turned = (direction: number): string =>
    SYMBOLS.ascii.pointers[turnsBetween(Math.round(eye.angle / QUARTER_TURN), direction)];
  if (isOneWay(ground)) return [turned(ONE_WAYS.indexOf(ground)), looks[ground].style];
  if (hint !== undefined && Math.max(across, down) < 2 * RIBBON)
    return [turned(hint), looks[HINT_ARROWS[hint]].style];
  const isOnRibbon = Math.min(across, down) < RIBBON && Math.max(across, down) < 3 * RIBBON;
  const sprite = (isOnRibbon && board.footprintAt?.(tile)) || ground;
  return sprite ? [looks[sprite].pair[0], looks[sprite].style] : [" ", page.text];
}

/** A billboard's shape is filled with its own two characters. One that is far away is just those two. */
function drawBillboard(
  canvas: Canvas,
  theme: Theme,
  area: Rect,
  { hits }: Raycast,
  billboard: Billboard,
): void {
  const { entity, left, top, size, depth } = billboard;
  const pair = theme.looks[entity.sprite].pair.trim();
  const style = styleOf(theme.textColourOf(entity.sprite), theme.palette.background);
  const image = imageOf(theme, entity.sprite, 8);
  const put = (column: number, row: number, character: string): void => {
    const isSeen = hits[column]?.depth > depth && row >= 0 && row < area.height;
    if (isSeen) canvas.put(area.x + column, area.y + row, character, style);
  };
  if (size < 6)
    return [...pair].forEach((character, at) =>
      put(Math.floor(billboard.column - 0.5) + at, Math.floor((top + size / 2) / 2), character),
    );
  for (let row = Math.floor(top / 2); row < (top + size) / 2; row++) {
    for (let column = Math.floor(left); column < left + size; column++) {
      const colour = sampleOf(image, (column + 0.5 - left) / size, (2 * row + 1 - top) / size);
      if (colour !== CLEAR) put(column, row, brightnessOf(colour) < 0.12 ? " " : pair[column % pair.length]);
    }
  }
}
