/** The default first. Help texts read this, so it loads nothing. */
export const THEME_NAMES = ["night", "paper", "forest", "colorblind", "ascii"] as const;
export type ThemeName = (typeof THEME_NAMES)[number];
