/** The default first. Help texts read this, so it loads nothing. */
export const THEME_NAMES = ["night", "paper", "forest", "colorblind", "ascii"] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const VIEW_NAMES = ["above", "first-person"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];
