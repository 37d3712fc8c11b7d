/** Part of an icon: an SVG path within a square of side 100, outlined, and filled if it has a colour. */
type Part = readonly [path: string, fill?: string];
export type Icon = readonly Part[];

// The fills are pale and every part has a dark outline, so the icons print well in black and white.
const [INK, WHITE, GREY, PINK] = ["#1f2937", "#ffffff", "#e5e7eb", "#fbcfe8"];
const [YELLOW, ORANGE, RED, GREEN, BLUE] = ["#fde68a", "#fdba74", "#fca5a5", "#bbf7d0", "#bfdbfe"];

function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `A${radiusX} ${radiusY} 0 0 1`;
  return `M${x - radiusX} ${y} ${half} ${x + radiusX} ${y} ${half} ${x - radiusX} ${y} Z`;
}

function eyes(y: number, fromMiddle: number): Part[] {
  return [50 - fromMiddle, 50 + fromMiddle].map((x) => [oval(x, y, 2.2), INK]);
}

export const MOUSE: Icon = [
  ...[22, 78].flatMap((x): Part[] => [
    [oval(x, 29, 19), GREY],
    [oval(x, 29, 11), PINK],
  ]),
  ["M50 32 C72 32 80 48 76 62 C72 76 58 90 50 90 C42 90 28 76 24 62 C20 48 28 32 50 32 Z", GREY],
  ...eyes(59, 11),
  [oval(50, 83, 6, 5), PINK],
  ["M36 73 L10 68 M37 78 L12 84 M64 73 L90 68 M63 78 L88 84"],
];
export const CHEESE: Icon = [
  ["M6 48 L62 16 Q88 24 94 48 Z", YELLOW],
  ["M6 48 L94 48 L94 84 L6 84 L6 74 A8 8 0 0 0 6 58 Z", YELLOW],
  ...[oval(35, 68, 8), oval(60, 60, 5), oval(78, 71, 7), oval(60, 34, 9, 4)].map((hole): Part => [
    hole,
    ORANGE,
  ]),
];
export const ROCKET: Icon = [
  ["M40 76 Q40 90 50 98 Q60 90 60 76 Z", ORANGE],
  ["M33 50 Q16 62 17 84 L38 72 Z M67 50 Q84 62 83 84 L62 72 Z", RED],
  ["M50 3 C72 22 72 54 63 76 L37 76 C28 54 28 22 50 3 Z", WHITE],
  ["M50 3 Q60 12 64 24 L36 24 Q40 12 50 3 Z", RED],
  [oval(50, 43, 9), BLUE],
];
export const PLANET: Icon = [
  ["M30 44 C-16 72 4 88 58 64 C110 40 106 14 62 30 L64 38 C92 28 88 42 54 57 C20 72 10 68 30 52 Z", YELLOW],
  [oval(50, 50, 30), BLUE],
  ["M20 52 L8 64 C0 80 30 77 58 64 C84 52 104 34 92 27 C90 34 84 44 54 57 C28 68 12 68 20 60 Z", YELLOW],
  [oval(42, 36, 6), WHITE],
  ["M16 10 L16 24 M9 17 L23 17 M86 76 L86 88 M80 82 L92 82"],
];
export const BEE: Icon = [
  ["M46 42 C14 30 24 2 40 10 C50 16 50 30 46 42 Z M50 42 C46 10 66 2 72 16 C76 28 62 38 50 42 Z", BLUE],
  ["M16 58 L3 64 L16 70 Z", INK],
  [oval(52, 64, 38, 25), YELLOW],
  ["M30 44 Q22 64 30 84 L37 87 Q29 64 37 41 Z M50 39 Q42 64 50 89 L57 89 Q49 64 57 39 Z", INK],
  [oval(74, 58, 2.2), INK],
  ["M70 70 Q77 76 84 68 M78 45 Q80 32 90 30"],
];
export const FLOWER: Icon = [
  ["M50 56 L50 98"],
  ["M50 92 Q52 70 80 72 Q76 94 50 92 Z M50 92 Q46 74 22 76 Q26 94 50 92 Z", GREEN],
  ...[0, 1, 2, 3, 4, 5].map((petal): Part => {
    const angle = (petal * Math.PI) / 3;
    return [oval(Math.round(50 + 21 * Math.cos(angle)), Math.round(35 + 21 * Math.sin(angle)), 13), PINK];
  }),
  [oval(50, 35, 13), YELLOW],
];
export const RABBIT: Icon = [
  ["M34 50 C14 20 24 2 33 3 C44 4 48 26 46 48 Z M66 50 C86 20 76 2 67 3 C56 4 52 26 54 48 Z", WHITE],
  ["M37 36 Q32 26 33 16 M63 36 Q68 26 67 16"],
  [oval(50, 69, 31, 27), WHITE],
  ...eyes(63, 12),
  ["M45 72 L55 72 L50 78 Z", PINK],
  ["M39 83 Q46 88 50 78 Q54 88 61 83 M28 74 L8 70 M28 80 L9 84 M72 74 L92 70 M72 80 L91 84"],
];
export const CARROT: Icon = [
  ["M66 34 Q52 12 66 3 Q76 14 70 28 Q76 8 94 6 Q92 24 72 30 Q86 24 97 34 Q88 48 66 34 Z", GREEN],
  ["M8 92 Q18 56 44 30 Q56 20 68 32 Q80 44 70 56 Q44 82 8 92 Z", ORANGE],
  ["M36 42 L46 51 M54 68 L47 61 M22 64 L29 71"],
];
export const DOG: Icon = [
  ["M50 14 C74 14 78 40 78 58 C78 78 64 86 50 86 C36 86 22 78 22 58 C22 40 26 14 50 14 Z", YELLOW],
  ["M34 17 C12 12 0 48 7 62 C20 72 28 44 34 17 Z M66 17 C88 12 100 48 93 62 C80 72 72 44 66 17 Z", ORANGE],
  ...eyes(45, 12),
  ["M43 74 L43 86 Q50 98 57 86 L57 74 L50 68 Z", RED],
  ["M35 70 Q44 80 50 68 Q56 80 65 70 M50 60 L50 68"],
  [oval(50, 59, 7, 4), INK],
];
export const BONE: Icon = [
  [
    "M28 41 L72 41 C72 18 108 28 91 50 C108 72 72 82 72 59 L28 59 C28 82 -8 72 9 50 C-8 28 28 18 28 41 Z",
    WHITE,
  ],
];
export const BOAT: Icon = [
  ["M52 6 L52 68"],
  ["M52 8 Q80 28 86 60 L52 60 Z", WHITE],
  ["M45 20 L45 60 L16 60 Z", RED],
  ["M6 68 L94 68 L78 90 L22 90 Z", BLUE],
  ...[34, 50, 66].map((x): Part => [oval(x, 79, 3), WHITE]),
];
export const ISLAND: Icon = [
  ["M44 76 Q50 52 46 28 L54 28 Q60 52 57 76 Z", ORANGE],
  ["M4 90 Q50 50 96 90 Z", YELLOW],
  ["M50 27 Q22 18 12 48 Q30 34 50 27 Q78 18 88 48 Q70 34 50 27 Z", GREEN],
  ["M50 27 Q40 0 14 14 Q34 18 50 27 Q60 0 86 14 Q66 18 50 27 Z", GREEN],
];
export const DOT: Icon = [[oval(50, 50, 24), GREEN]];
export const STAR: Icon = [["M50 8 L62 37 L94 40 L70 60 L77 91 L50 75 L23 91 L30 60 L6 40 L38 37 Z", YELLOW]];
