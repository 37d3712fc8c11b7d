/** A row of symbols. It is a string unless one of them, such as "255" or an emoji, is too long for that. */
export type Row = string | readonly string[];

export function rowOfSymbols(symbols: readonly string[]): Row {
  return symbols.every((symbol) => symbol.length === 1) ? symbols.join("") : symbols;
}

export function rowOfText(text: string): Row {
  return /[\ud800-\udbff]/.test(text) ? [...text] : text;
}

/** This is far quicker than joining characters. */
export function rowOfCodes(codes: Uint16Array): string {
  return Buffer.from(codes.buffer, codes.byteOffset, codes.byteLength).toString("utf16le");
}

export function everyNth(row: Row, step: number, first = 0): Row {
  if (typeof row !== "string") return row.filter((_, x) => x % step === first);
  const codes = new Uint16Array(Math.max(Math.ceil((row.length - first) / step), 0));
  for (let x = 0; x < codes.length; x++) codes[x] = row.charCodeAt(first + x * step);
  return rowOfCodes(codes);
}

/** Returns the first column that has anything in it, and the one after the last. */
export function marginsOf(rows: readonly Row[]): [left: number, right: number] {
  let [left, right] = [Infinity, 0];
  for (const row of rows) {
    let [first, end] = [0, row.length];
    while (row[first] === " ") first++;
    while (end > first && row[end - 1] === " ") end--;
    if (first < end) [left, right] = [Math.min(left, first), Math.max(right, end)];
  }
  return [Math.min(left, right), right];
}
