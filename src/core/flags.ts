/** The options that the command sets through a flag of another name. */
const PARTS_OF_FLAGS = new Map([
  ["width", "the width in --size"],
  ["height", "the height in --size"],
]);

/** The flag that sets an option, such as --wall-width for `wallWidth`. */
export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

/** Rewrites a library message for the command: `wallWidth` becomes --wall-width, `algo: "prim"` --algo prim. */
export function inFlags(message: string): string {
  return message.replace(
    /`([a-zA-Z]+)(?:: ([^`]+))?`/g,
    (words, name: string, value: string | undefined, at) => {
      const before = message.slice(0, at);
      if (isInQuotation(before)) return words;
      const flag = PARTS_OF_FLAGS.get(name) ?? flagOf(name);
      if (value !== undefined && value !== "true") return `${flag} ${asShellWord(value)}`;
      return /(^|\.\s)$/.test(before) ? flag[0].toUpperCase() + flag.slice(1) : flag;
    },
  );
}

/** Messages quote users' own text, which must stay as it is. */
function isInQuotation(before: string): boolean {
  return /^[^"]*("[^"]*"[^"]*)*"[^"]*$/.test(before.slice(before.lastIndexOf("\n") + 1));
}

/** A value needs its quotes only where a shell would. */
function asShellWord(value: string): string {
  return value.replace(/^"([\w.,=-]+)"$/, "$1");
}
