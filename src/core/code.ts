import { MazeError, printable } from "./errors";

/** What a code can name, by its first letter. */
const KINDS = {
  M: { noun: "maze", command: "maze play" },
  H: { noun: "treasure hunt", command: "maze hunt" },
  P: { noun: "level", command: "maze play" },
} as const;

export type CodeKind = keyof typeof KINDS;

/**
 * The whole numbers in a code, each with its count of bits. Zeros at the end are left out, so rare
 * fields go last. A name may come again further on, to hold its higher bits. A code has 12
 * characters after its prefix for the first 50 bits, and 4 more for each further 20.
 */
export type CodeLayout<Field extends string> = readonly (readonly [name: Field, bits: number])[];

/** Each version of a kind has a layout of its own. This is the highest that any kind has reached. */
const LATEST_VERSION = 2;
/** Crockford's base 32, which has no I, L, O or U. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP = 4;
const SHORTEST = 12;
/** The largest prime that two characters hold. No wrong character and no swap keeps the remainder. */
const CHECK_PRIME = 1021;

/** A code such as "M1-7G2K-0QW4-X9TB". */
export function encodeCode<Field extends string>(
  kind: CodeKind,
  layout: CodeLayout<Field>,
  values: Readonly<Record<Field, number>>,
  version = 1,
): string {
  const left: Record<Field, number> = { ...values };
  const bits = layout.flatMap(([name, count]) =>
    Array.from({ length: count }, () => {
      const bit = left[name] % 2;
      left[name] = (left[name] - bit) / 2;
      return bit;
    }),
  );
  const tooLarge = layout.find(([name]) => left[name] !== 0);
  if (tooLarge) throw new RangeError(`A code has no room for ${tooLarge[0]} ${values[tooLarge[0]]}.`);

  // Only whole groups are written, so a dropped or doubled character always shows in the length.
  const needed = Math.ceil((bits.lastIndexOf(1) + 1) / 5) + 2;
  const digits = new Array<number>(Math.max(SHORTEST, Math.ceil(needed / GROUP) * GROUP) - 2).fill(0);
  bits.forEach((bit, at) => bit && (digits[Math.floor(at / 5)] |= 1 << (at % 5)));
  const body = digits.map((digit) => ALPHABET[digit]).join("");
  const prefix = kind + version;
  return prefix + (body + checkOf(prefix + body)).replace(/.{4}/g, "-$&");
}

/** The values that `encodeCode` was given. Refuses a mistyped code, another kind and a later version. */
export function decodeCode<Field extends string>(
  kind: CodeKind,
  layout: CodeLayout<Field>,
  text: string,
  version = 1,
): Record<Field, number> {
  const code = tidied(text);
  if (!looksLikeCode(text)) {
    const example = `${kind}1-XXXX-XXXX-XXXX`;
    throw new MazeError(
      `${quoted(text)} is not a code. That of a ${KINDS[kind].noun} looks like ${example}.`,
      "BAD_CODE",
    );
  }
  if (!isIntact(code)) {
    const orNewer = versionOf(text) > LATEST_VERSION ? ", or from a newer version of maze" : "";
    throw new MazeError(
      `The code ${quoted(text)} is mistyped${orNewer}. Check it against the original.`,
      "BAD_CODE",
    );
  }
  if (code[0] !== kind) {
    const { noun, command } = KINDS[code[0] as CodeKind];
    throw new MazeError(`${quoted(text)} is the code of a ${noun}. Open it with \`${command}\`.`, "BAD_CODE");
  }

  const values = Object.fromEntries(layout.map(([name]) => [name, 0])) as Record<Field, number>;
  const worth: Partial<Record<Field, number>> = {};
  const digits = Array.from(code.slice(2, -2), (character) => ALPHABET.indexOf(character));
  layout
    .flatMap(([name, count]) => new Array<Field>(count).fill(name))
    .forEach((name, at) => {
      const unit = worth[name] ?? 1;
      values[name] += (((digits[Math.floor(at / 5)] ?? 0) >> (at % 5)) & 1) * unit;
      worth[name] = unit * 2;
    });
  // What is left over, be it the version or further fields, is from a later release.
  if (tidied(encodeCode(kind, layout, values, version)) !== code) throw newerCodeError(text);
  return values;
}

/** The digit after a code's first letter, which says what layout to read it with. */
export function versionOf(text: string): number {
  return Number(tidied(text)[1]);
}

export function newerCodeError(text: string): MazeError {
  return new MazeError(
    `The code ${quoted(text)} is from a newer version of maze. Update to open it.`,
    "BAD_CODE",
  );
}

function quoted(text: string): string {
  return `"${printable(text.trim().slice(0, 40))}"`;
}

/** Whether `text` was meant as a code, even if it is mistyped. */
export function looksLikeCode(text: string): boolean {
  const typed = text.trim();
  const code = tidied(text);
  if (/[./\\]/.test(typed)) return false;
  const hasPrefix = /^[MHP][\dIL]-/i.test(typed) || (/^[MHP]\d.{10}/.test(code) && /\d/.test(typed));
  // With the slip in the prefix, the rest still has a code's shape.
  const hasGroups = /^[\w-]{1,4}\w{4}(-\w{4}){2,}$/.test(typed) && /[MHP1]/.test(code.slice(0, 2));
  return hasPrefix || hasGroups || isIntact(code);
}

/** The kind that a code's first letter names, whether or not the rest is sound. */
export function kindOfCode(text: string): CodeKind | undefined {
  const [letter] = tidied(text);
  return Object.hasOwn(KINDS, letter) ? (letter as CodeKind) : undefined;
}

/** Without dashes and spaces, in capitals, and with the letters that look like digits as digits. */
function tidied(text: string): string {
  return text
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
}

function isIntact(code: string): boolean {
  return (
    Object.hasOwn(KINDS, code[0]) &&
    /^..([0-9A-TV-Z]{4}){3,}$/.test(code) &&
    code.endsWith(checkOf(code.slice(0, -2)))
  );
}

/** The two characters that make the whole code, read as a number, leave a remainder of 1. */
function checkOf(characters: string): string {
  let remainder = 0;
  for (const character of characters + "00") {
    remainder = (remainder * 32 + ALPHABET.indexOf(character)) % CHECK_PRIME;
  }
  const check = (CHECK_PRIME + 1 - remainder) % CHECK_PRIME;
  return ALPHABET[check >> 5] + ALPHABET[check & 31];
}
