export * from "./browser";
export { type CellList, listCells } from "./formats/cells";
export type { FormatOptions } from "./formats/draw-options";
export { format } from "./formats/format";
export { FORMAT_NAMES, type FormatName } from "./formats/writers";
export { parseMask } from "./formats/mask";
export { parse, type ParsedMaze, type ParseOptions } from "./formats/parse";
export type { DrawOptions } from "./formats/types";
