export const TRUE_COLOUR = 0x1000000;

/** What the user's terminal can show, as far as its environment tells. */
export interface Capabilities {
  readonly unicode: boolean;
  readonly colours: 0 | 8 | 256 | typeof TRUE_COLOUR;
}

export function capabilitiesOf(env: NodeJS.ProcessEnv): Capabilities {
  const term = env.TERM ?? "";
  const isAntique = /^(dumb|vt\d+)/.test(term);
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "";
  const hasUtf8 = /utf-?8/i.test(locale) || process.platform === "win32";
  const mostColours = /^(truecolor|24bit)$/i.test(env.COLORTERM ?? "") ? TRUE_COLOUR : 256;
  return {
    // The Linux console speaks UTF-8, but its font lacks most of the shapes.
    unicode: hasUtf8 && !isAntique && term !== "linux",
    colours: env.NO_COLOR || isAntique ? 0 : term === "linux" ? 8 : mostColours,
  };
}
