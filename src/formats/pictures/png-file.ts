import { deflateSync, inflateSync } from "node:zlib";
import { buf as crc32 } from "crc-32";
import { MazeError } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";
import { channelsOf } from "./colours";
import { type Layout, sizeOf } from "./layout";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const HEADER_BYTES = 33;
const INDEXED_COLOUR = 3;
/** For each colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
const NOTE = /^.{4}tEXtMaze\0(\d+)x(\d+) tiles, scale (\d+), wall (\d+), margin (\d+)\./s;

export interface Decoded {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, a byte each. */
  readonly data: Uint8Array;
}

/** The pixels of any PNG. Refuses one past the limit before it allocates. */
export function decodePng(bytes: Uint8Array): Decoded {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- writing a PNG has no need of it
  const { PNG } = require("pngjs") as typeof import("pngjs");
  try {
    return PNG.sync.read(checked(file));
  } catch (error) {
    if (error instanceof MazeError) throw error;
    throw new MazeError("This PNG is damaged or cut short. Save or download it again.");
  }
}

/**
 * The file up to its end chunk. pngjs would believe any header, unpack an interlaced picture
 * without bound, and make up the pixels of one whose data stops short.
 */
function checked(file: Buffer): Buffer {
  const packed: Buffer[] = [];
  let pixels = 0;
  let leastBytes = 0;
  let at = SIGNATURE.length;
  for (let type = ""; type !== "IEND"; at += file.readUInt32BE(at) + 12) {
    type = file.toString("latin1", at + 4, at + 8);
    if (type === "IDAT") packed.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
    if (type !== "IHDR") continue;
    const [width, height] = [file.readUInt32BE(at + 8), file.readUInt32BE(at + 12)];
    pixels = width * height;
    leastBytes = height * (1 + Math.ceil((width * file[at + 16] * CHANNELS[file[at + 17]]) / 8));
    if (pixels > LIMITS.pngPixels) {
      throw new MazeError(
        `A PNG of ${width}x${height} pixels is too large. The limit is ${grouped(LIMITS.pngPixels)} pixels.`,
      );
    }
  }
  const { length } = inflateSync(Buffer.concat(packed), { maxOutputLength: 2 * leastBytes + 64 });
  if (pixels === 0 || length < leastBytes) throw new RangeError("too few pixels");
  return file.subarray(0, at);
}

/**
 * A PNG with a palette and a note of its layout, neither of which pngjs can write.
 * Each row of `scanlines` is a 0, for no filter, and then a palette index for each pixel.
 */
export function encodePng(scanlines: Uint8Array, palette: number[], layout: Layout): Uint8Array {
  const { width, height } = sizeOf(layout);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, INDEXED_COLOUR, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const { columns, rows, scale, wall, margin } = layout;
  const note = `Maze\0${columns}x${rows} tiles, scale ${scale}, wall ${wall}, margin ${margin}.`;
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    chunk("tEXt", Buffer.from(note)),
    chunk("PLTE", Buffer.from(palette.flatMap(channelsOf))),
    chunk("IDAT", deflateSync(scanlines, { level: 4 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** The layout that `encodePng` noted. A program that saves the picture again moves or drops the note. */
export function notedLayout(bytes: Uint8Array): Layout | undefined {
  const found = NOTE.exec(Buffer.from(bytes.subarray(HEADER_BYTES, HEADER_BYTES + 100)).toString("latin1"));
  if (!found) return undefined;
  const [columns, rows, scale, wall, margin] = found.slice(1).map(Number);
  return columns * rows * wall > 0 && wall < scale ? { columns, rows, scale, wall, margin } : undefined;
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4);
  data.copy(bytes, 8);
  bytes.writeInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
