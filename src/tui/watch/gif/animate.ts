import sharp from "sharp";
import { clamp } from "../../../core/clamp";
import { entriesOf, type WatchOptions } from "../../../game/watch/options";
import { READY_SCENES } from "../../../game/watch/ready-scenes";
import { recordTimeline, type Timeline } from "../../../game/watch/timeline";
import type { ThemeName } from "../../look/names";
import { Theme } from "../../look/theme";
import { sizedTo } from "../../sizes";
import { TRUE_COLOUR } from "../../terminal/capabilities";
import { nameOfMaze } from "../commentary";
import { FramePainter } from "./frame-painter";
import { BitmapFont } from "./bitmap-font";

/** A maze has this many cells where the user gives no size. */
const SIZE_FOR = { search: { width: 22, height: 12 }, race: { width: 16, height: 9 } };
/** How long each phase lasts at speed 1. The result stays for the same time at any speed, so that it can be read. */
const MILLISECONDS_FOR = { carving: 3000, race: 6000, result: 4000 };
/** Browsers slow down any frame that is shorter than the least, and the format holds none longer than the most. */
const FRAME_DELAY_MS = { least: 20, usual: 100, most: 65_000 };
/** All the frames are in memory together, so a larger picture has fewer of them. */
const MOST_PIXELS = 64_000_000;
const CHANNELS = 3;

interface GifFrame {
  readonly step: number;
  readonly milliseconds: number;
}

/** Makes a looping GIF of what `watch` would show, and a sentence that says what is in it. */
export async function animate(
  options: WatchOptions,
  themeName: ThemeName,
  onProgress?: (done: number, total: number) => void,
): Promise<{ gif: Buffer; summary: string }> {
  const size = entriesOf(options).length > 1 ? SIZE_FOR.race : SIZE_FOR.search;
  const timeline = recordTimeline(options, (mazeOptions) => sizedTo(size, mazeOptions));
  const theme = new Theme(themeName, { unicode: true, colours: TRUE_COLOUR });
  const [large, small] = await Promise.all([BitmapFont.ofSize(20), BitmapFont.ofSize(15)]);
  const fixedSentence = options.readyScene && READY_SCENES[options.readyScene].point;
  const painter = new FramePainter(timeline, theme, { large, small }, fixedSentence);

  const { width, height, colours } = painter.pixels;
  const frames = framesOf(timeline, options.speed ?? 1, MOST_PIXELS / colours.length);
  const bytes = Buffer.allocUnsafe(frames.length * colours.length * CHANNELS);
  frames.forEach(({ step }, at) => {
    timeline.seek(step);
    painter.paint();
    copyAsRgb(colours, bytes.subarray(at * colours.length * CHANNELS));
    // Encoding is about half of the work, and reports no progress of its own.
    onProgress?.(at, 2 * frames.length);
  });
  const raw = { width, height: height * frames.length, pageHeight: height, channels: CHANNELS } as const;
  const delay = frames.map(({ milliseconds }) => milliseconds);
  const gif = await sharp(bytes, { raw }).gif({ delay, loop: 0, dither: 0, effort: 1 }).toBuffer();
  const subject = nameOfMaze(timeline.race.maze, options.readyScene);
  return { gif, summary: `An animation of ${subject}, ${width}x${height} pixels.` };
}

/** Spreads at most about `mostFrames` evenly over the carving and over the race. */
function framesOf({ carvingLength, race, length }: Timeline, speed: number, mostFrames: number): GifFrame[] {
  const carvingTime = carvingLength > 0 ? MILLISECONDS_FOR.carving / speed : 0;
  const raceTime = MILLISECONDS_FOR.race / speed;
  const frameTime = Math.max(
    FRAME_DELAY_MS.usual / Math.max(1, speed),
    FRAME_DELAY_MS.least,
    (carvingTime + raceTime) / mostFrames,
  );
  const phase = (firstStep: number, steps: number, time: number): GifFrame[] => {
    const count = Math.min(steps, Math.ceil(time / frameTime));
    const milliseconds = clamp(Math.round(time / count), FRAME_DELAY_MS.least, FRAME_DELAY_MS.most);
    return Array.from({ length: count }, (_, at) => ({
      step: firstStep + Math.floor((at * steps) / count),
      milliseconds,
    }));
  };
  return [
    ...phase(0, carvingLength, carvingTime),
    ...phase(carvingLength, race.length, raceTime),
    { step: length, milliseconds: MILLISECONDS_FOR.result },
  ];
}

function copyAsRgb(colours: Int32Array, bytes: Uint8Array): void {
  for (let at = 0; at < colours.length; at++) {
    bytes[CHANNELS * at] = colours[at] >> 16;
    bytes[CHANNELS * at + 1] = colours[at] >> 8;
    bytes[CHANNELS * at + 2] = colours[at];
  }
}
