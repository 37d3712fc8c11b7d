/** The colours of every picture, as 0xRRGGBB. */
export const COLOURS = {
  paper: 0xffffff,
  /** Not quite the paper, so that a shape's inside can be told from its outside. */
  floor: 0xfffdf7,
  wall: 0x1f2937,
  explored: 0xffe9a8,
  route: 0x3b82f6,
  start: 0x16a34a,
  goal: 0xe11d48,
} as const;

/** Floor from the cheapest terrain to the dearest, which darkens from sand to moss. */
export const TERRAIN_COLOURS: readonly number[] = [
  COLOURS.floor,
  0xeef0d2,
  0xdfe6bb,
  0xcfdba6,
  0xbfd094,
  0xaec585,
  0x9db978,
  0x8cad6d,
  0x7ba164,
];

/** The grey between the ribbons of a weave. */
export const SHADING_COLOUR = 0xc3cad6;

/** A colour as SVG and PDF libraries take it, such as "#3b82f6". */
export function hexOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function channelsOf(colour: number): [red: number, green: number, blue: number] {
  return [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
}

export function colourDistance(one: number, other: number): number {
  const red = (one >> 16) - (other >> 16);
  const green = ((one >> 8) & 255) - ((other >> 8) & 255);
  const blue = (one & 255) - (other & 255);
  return Math.sqrt(red * red + green * green + blue * blue);
}
