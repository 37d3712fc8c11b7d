import { deflateSync } from "node:zlib";
import { buf as crc32 } from "crc-32";
import { channelsOf } from "./colours";

export const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const INDEXED_COLOUR = 3;

/**
 * A PNG with a palette, and with a note under the keyword "Maze" if one is given. Each row of
 * `scanlines` is a 0, for no filter, and then a palette index for each pixel.
 */
export function encodePng(
  scanlines: Uint8Array,
  palette: readonly number[],
  { width, height }: { width: number; height: number },
  note?: string,
): Uint8Array {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, INDEXED_COLOUR, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    ...(note === undefined ? [] : [chunk("tEXt", Buffer.from(`Maze\0${note}`))]),
    chunk("PLTE", Buffer.from(palette.flatMap(channelsOf))),
    chunk("IDAT", deflateSync(scanlines, { level: 4 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4);
  data.copy(bytes, 8);
  bytes.writeInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
