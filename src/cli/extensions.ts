import { extname } from "node:path";
import { MazeError, printable } from "../core/errors";

/** The extensions that promise one kind of content, each with the usual name of that kind. */
const KINDS_BY_EXTENSION = new Map([
  ...["png", "gif", "webp", "bmp", "svg", "pdf", "json", "csv"].map((kind) => [kind, kind] as const),
  ...["jpg", "jpeg"].map((extension) => [extension, "jpeg"] as const),
  ...["tif", "tiff"].map((extension) => [extension, "tiff"] as const),
  // maze writes none of these, and a program that opens such a file would find something else in it.
  ..."avif heic ico eps ps html htm xml yaml yml tsv doc docx odt rtf xls xlsx zip gz mp4 scen ber num"
    .split(" ")
    .map((kind) => [kind, kind] as const),
]);

const TEXT_EXTENSIONS = ["txt", "text", "md", "log"];
/** The kinds that are text too, and so may go in a text file. */
const TEXT_KINDS = ["text", "svg", "json", "csv"];

/** The kind of content that a file's extension promises, such as "png" or "text", if it promises any. */
export function promisedKind(path: string): string | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  return TEXT_EXTENSIONS.includes(extension) ? "text" : KINDS_BY_EXTENSION.get(extension);
}

/** Refuses to put one `kind` of content, such as "pdf" or "text", in a file whose name promises another. */
export function checkExtension(path: string | undefined, kind: string, advice?: string): void {
  const promised = path && promisedKind(path);
  if (!promised || promised === kind || (promised === "text" && TEXT_KINDS.includes(kind))) return;
  const nameOf = (name: string): string => (name === "text" ? name : name.toUpperCase());
  throw new MazeError(
    `The name "${printable(path)}" promises ${nameOf(promised)}, but the file would hold ${nameOf(kind)}. ` +
      (advice ?? `End its name in .${kind === "text" ? "txt" : kind}.`),
  );
}
