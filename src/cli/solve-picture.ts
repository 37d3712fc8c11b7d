import { MazeError } from "../core/errors";
import type { Point } from "../core/grid";
import { counted } from "../core/words";
import type { AnswerKind } from "../formats/pictures/draw-answer";
import { notedLayout } from "../formats/pictures/png-file";
import { type SolvedPicture, solvePicture } from "../formats/pictures/solve-picture";
import { promisedKind } from "./extensions";
import { inFlags } from "../core/flags";
import { givenFlags, refuseFlags } from "./options";
import { chosenFormat, write } from "./output";
import type { PictureFile } from "./picture";
import { type SolveReport, type SolveFlags } from "./solve-report";
import { reportOnTiles } from "./solve-tiles";
import { isTerminal, STDOUT } from "./streams";

const ANSWER_KINDS: AnswerKind[] = ["png", "svg", "jpeg", "webp", "gif"];
const TILE_FLAGS = ["algo", "heuristic", "diagonal", "explored", "scale", "wallWidth"] as const;

export async function solvePictureFile(
  { bytes, pictureKind }: PictureFile,
  flags: SolveFlags,
): Promise<SolveReport> {
  const { from, to, wall, asMap, algo, heuristic, diagonal, explored, scale, wallWidth, output } = flags;
  const kind = answerKindOf(flags);
  const solved = await solvePicture(bytes, pictureKind, {
    from,
    to,
    wall,
    asMap,
    algo,
    heuristic,
    diagonal,
    explored,
  });
  if (!solved.tiles) return reportOnTrace(solved, kind, flags);

  const { solution } = solved.tiles;
  const maze = { ...solved.tiles.maze, endsFrom: inFlags(solved.endsFrom) };
  // Drawing this program's own picture afresh gives the same pixels, and keeps the note of its layout.
  const layout = kind === "png" || kind === "svg" ? notedLayout(bytes) : undefined;
  const isRestyled = explored || scale !== undefined || wallWidth !== undefined;
  if (kind && !layout && !isRestyled) {
    // The tiles give only the summary, as the route is drawn on the picture itself.
    return {
      ...reportOnTiles(maze, solution, {}),
      async draw() {
        if (solution.solved) await drawOnPicture(solved, kind, output);
      },
    };
  }
  const style = layout &&
    scale === undefined &&
    wallWidth === undefined && { scale: layout.scale, wallWidth: layout.wall };
  return reportOnTiles(maze, solution, { ...flags, ...style }, { pixels: solved.pixels });
}

/** The kind of picture that the flags ask for, if they ask for one. */
function answerKindOf(flags: SolveFlags): AnswerKind | undefined {
  const named = flags.json || flags.format !== undefined ? undefined : promisedKind(flags.output ?? "");
  const asked = ANSWER_KINDS.find((kind) => kind === named) ?? chosenFormat(flags);
  return ANSWER_KINDS.find((kind) => kind === asked);
}

function reportOnTrace(solved: SolvedPicture, kind: AnswerKind | undefined, flags: SolveFlags): SolveReport {
  refuseFlags(givenFlags(flags, TILE_FLAGS), "This picture has no grid and is traced");
  const { pixels, readAs } = solved;
  const endsFrom = inFlags(solved.endsFrom);
  const [start, goal] = [pixels[0], pixels.at(-1)!].map(([x, y]): Point => [Math.round(x), Math.round(y)]);
  const stepOf = ([x, y]: Point, at: number): number => Math.hypot(x - pixels[at][0], y - pixels[at][1]);
  const length = Math.round(pixels.slice(1).reduce((sum, pixel, at) => sum + stepOf(pixel, at), 0));
  return {
    solved: true,
    optimal: true,
    isJson: !kind && chosenFormat(flags) === "json",
    json: () => ({ solved: true, length, start, goal, readAs, endsFrom, pixels }),
    draw: () => (kind ? drawOnPicture(solved, kind, flags.output) : showTrace(solved, flags)),
    summary: `A route of ${counted(length, "pixel")}.${kind ? "" : " Add -o answer.png to draw it on the picture."}`,
    reading: `Read as ${readAs}; from pixel ${start} to ${goal} (${endsFrom}).`,
  };
}

/** A terminal gets a preview, and a pipe gets the route's pixels. */
async function showTrace(solved: SolvedPicture, { format, output = "-" }: SolveFlags): Promise<void> {
  if (format !== undefined || output !== "-") {
    throw new MazeError(
      "This picture has no grid, so its answer cannot be tiles. Use -o answer.png, or --json.",
    );
  }
  await (isTerminal(STDOUT) ? preview(solved) : write(`${solved.pixels.join("\n")}\n`));
}

async function drawOnPicture(solved: SolvedPicture, kind: AnswerKind, output?: string): Promise<void> {
  const { drawAnswer } = await import("../formats/pictures/draw-answer");
  await write(await drawAnswer(await solved.shown(), solved, kind), output);
  if (output !== undefined && output !== "-" && isTerminal(STDOUT)) await preview(solved);
}

async function preview({ shown, pixels }: SolvedPicture): Promise<void> {
  await (await import("./preview")).showPreview(await shown(), pixels);
}
