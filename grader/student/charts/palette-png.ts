// A drawing has a few flat colours, and blends of them along edges. With a palette, its PNG is a fifth of the size.
import { crc32, deflateSync } from "node:zlib";

const MOST_COLORS = 256;
/** An edge's colour that is this near to one in the palette, in steps of red, green and blue, takes that one. */
const NEAR = 36;
/** A colour with this many pixels is a flat one, and stays exact. */
const FLAT = 3000;

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Calls `visit` for each run of equal pixels. */
function eachRun(pixels: Uint32Array, visit: (color: number, start: number, end: number) => void): void {
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    while (end < pixels.length && pixels[end] === pixels[start]) end++;
    visit(pixels[start], start, end);
  }
}

/** A PNG of opaque pixels, given as four bytes each, row by row. */
export function palettePng(rgba: Uint8Array, width: number): Buffer {
  const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const height = pixels.length / width;
  const counts = new Map<number, number>();
  eachRun(pixels, (color, start, end) => counts.set(color, (counts.get(color) ?? 0) + end - start));

  const palette: number[][] = [];
  const indexOf = new Map<number, number>();
  for (const [color, count] of [...counts].sort(([, a], [, b]) => b - a)) {
    const [red, green, blue] = [color & 255, (color >> 8) & 255, (color >> 16) & 255];
    const distances = palette.map(([r, g, b]) => Math.hypot(r - red, g - green, b - blue));
    const least = Math.min(...distances);
    const isNew = palette.length < MOST_COLORS && (count >= FLAT || least > NEAR);
    indexOf.set(color, isNew ? palette.push([red, green, blue]) - 1 : distances.indexOf(least));
  }

  // Each row starts with a 0, which says that it is stored as it is.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) {
    const row = rows.subarray(y * (width + 1) + 1);
    eachRun(pixels.subarray(y * width, (y + 1) * width), (color, start, end) =>
      row.fill(indexOf.get(color)!, start, end),
    );
  }
  // After the size: eight bits to a pixel, and a palette.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("PLTE", Buffer.from(palette.flat())),
    chunk("IDAT", deflateSync(rows, { level: 8 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
