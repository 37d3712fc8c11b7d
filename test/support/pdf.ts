import { execFileSync } from "node:child_process";

const poppler = (tool, flags, pdf) => execFileSync(tool, flags, { input: pdf, maxBuffer: Infinity });

export const pagesOf = (pdf) =>
  poppler("pdftotext", ["-raw", "-", "-"], pdf).toString().split("\f").slice(0, -1);
export const infoOf = (pdf) => poppler("pdfinfo", ["-"], pdf).toString();
export const fontsOf = (pdf) => poppler("pdffonts", ["-"], pdf).toString().trim().split("\n").slice(2);

/** One page at a pixel a point, with `at(x, y)` giving red, green and blue. */
export function rendered(pdf, page) {
  const bytes = poppler("pdftoppm", ["-r", "72", "-f", `${page}`, "-l", `${page}`], pdf);
  const [width, height] = bytes.toString("latin1", 3, 20).split(/\s/).map(Number);
  const pixels = bytes.subarray(-3 * width * height);
  const at = (x, y) =>
    [0, 1, 2].map((channel) => pixels[3 * (Math.floor(y) * width + Math.floor(x)) + channel]);
  return { width, height, at };
}
