// A code such as "M1-7G2K-0QW4-X9TB" has a prefix that gives its kind and version, then its fields packed into one
// number and written in base 32 with the lowest digit first, and last two characters that catch typing mistakes.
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
const GROUP_LENGTH = 4;
const LEAST_GROUPS = 3;
const PREFIX_LENGTH = 2;
const CHECK_LENGTH = 2;
/** This is the largest prime that two characters hold. One wrong character, or a swap, always changes the remainder. */
const CHECK_PRIME = 1021;

/** Writes the values as a code. It throws a RangeError if one does not fit its field. */
export function encodeCode<Field extends string>(
  kind: CodeKind,
  layout: CodeLayout<Field>,
  values: Readonly<Record<Field, number>>,
  version = 1,
): string {
  const digits = Array.from(
    pack(layout, values).toString(32),
    (digit) => ALPHABET[parseInt(digit, 32)],
  ).reverse();
  // Only whole groups are written, so a dropped or doubled character always shows in the length.
  const groups = Math.max(LEAST_GROUPS, Math.ceil((digits.length + CHECK_LENGTH) / GROUP_LENGTH));
  const body = digits.join("").padEnd(groups * GROUP_LENGTH - CHECK_LENGTH, "0");
  const prefix = kind + version;
  return prefix + (body + checkOf(prefix + body)).replace(/.{4}/g, "-$&");
}

/** Packs the fields into one number, with the first field in the lowest bits. */
function pack<Field extends string>(
  layout: CodeLayout<Field>,
  values: Readonly<Record<Field, number>>,
): bigint {
  const unwritten: Record<Field, number> = { ...values };
  let packed = 0n;
  let shift = 0;
  for (const [name, bits] of layout) {
    packed |= BigInt(unwritten[name] % 2 ** bits) << BigInt(shift);
    unwritten[name] = Math.floor(unwritten[name] / 2 ** bits);
    shift += bits;
  }
  const tooLarge = layout.find(([name]) => unwritten[name] !== 0);
  if (tooLarge) throw new RangeError(`A code has no room for ${tooLarge[0]} ${values[tooLarge[0]]}.`);
  return packed;
}

function unpack<Field extends string>(layout: CodeLayout<Field>, packed: bigint): Record<Field, number> {
  const values = {} as Record<Field, number>;
  const bitsRead: Partial<Record<Field, number>> = {};
  for (const [name, bits] of layout) {
    const shift = bitsRead[name] ?? 0;
    values[name] = (values[name] ?? 0) + Number(BigInt.asUintN(bits, packed)) * 2 ** shift;
    bitsRead[name] = shift + bits;
    packed >>= BigInt(bits);
  }
  return values;
}

/** Reads the values that `encodeCode` was given. It refuses a mistyped code, another kind and a later version. */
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
      `${quoted(text)} is not a code. A ${KINDS[kind].noun}'s code looks like ${example}.`,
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

  const digits = Array.from(code.slice(PREFIX_LENGTH, -CHECK_LENGTH), (digit) =>
    BigInt(ALPHABET.indexOf(digit)),
  );
  const values = unpack(
    layout,
    digits.reduceRight((packed, digit) => packed * 32n + digit, 0n),
  );
  // If writing the values again gives another code, this one has a version or fields from a later release.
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
  // If the mistake is in the prefix, the rest still has the shape of a code.
  const hasGroups = /^[\w-]{1,4}\w{4}(-\w{4}){2,}$/.test(typed) && /[MHP1]/.test(code.slice(0, 2));
  return hasPrefix || hasGroups || isIntact(code);
}

/** The kind that a code's first letter names, whether or not the rest is sound. */
export function kindOfCode(text: string): CodeKind | undefined {
  const [letter] = tidied(text);
  return Object.hasOwn(KINDS, letter) ? (letter as CodeKind) : undefined;
}

/** Drops dashes and spaces, makes capitals, and reads O, I and L as the digits that they look like. */
function tidied(text: string): string {
  return text
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
}

/** Whether a tidied code has a known kind, whole groups, and the right check characters. */
function isIntact(code: string): boolean {
  return (
    Object.hasOwn(KINDS, code[0]) &&
    /^..([0-9A-TV-Z]{4}){3,}$/.test(code) &&
    code.endsWith(checkOf(code.slice(0, -CHECK_LENGTH)))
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
