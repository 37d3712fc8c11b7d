// The command's help reads this file, so it must import nothing.

/** The first is the default. */
export const THEME_NAMES = ["night", "paper", "forest", "colorblind", "ascii"] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const VIEW_NAMES = ["above", "first-person"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];
