// What people usually mean by each symbol.

export const SOLID_WALLS = [..."#█▓%■▇🧱"];
export const USUAL_WALLS = [..."XxWw@▒🟫"];
export const USUAL_FLOORS = [..."0oOF⬜□*-"];
const WORDS = new Map(Object.entries({ true: "1", false: "0", start: "S", end: "E", exit: "E", goal: "E" }));

export const isNumber = (symbol: string): boolean => /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(symbol);
export const isPlainFloor = (symbol: string): boolean => /^[ ._~·•←↑→↓⇦⇧⇨⇩]$/.test(symbol);

/** People draw routes with these, and the tiles that a search has seen. */
export function isTrail(symbol: string): boolean {
  return isPlainFloor(symbol) || /^[*+o:,'`^v<>∙°○●░🟨🟡🟦🔵👣|─-╿-]$/u.test(symbol);
}

/** Gives each value one spelling: no quotes or padding, 1 for 1.0 and for true, and a space for nothing. */
export function spelled(value: string): string {
  if (/^[!-~]$/.test(value)) return value;
  const bare = value
    .normalize("NFKC")
    .trim()
    .replace(/^(["'])\s*(.*?)\s*\1$/, "$2");
  const number = bare.replace(/(?<=\d),(?=\d)/, ".").replace("−", "-");
  return isNumber(number) ? String(Number(number)) : (WORDS.get(bare.toLowerCase()) ?? (bare || " "));
}
