/** The characters of frames, bars and menus, for terminals with Unicode and without. */
export const SYMBOLS = {
  unicode: {
    frame: "╭╮╰╯─│",
    /** In the order of the directions. */
    arrows: "↑→↓←↗↘↙↖",
    pointers: "▲▶▼◀",
    /** What a footer calls the arrow keys. */
    keys: { arrows: "←↑↓→", upDown: "↑↓", leftRight: "←→" },
    /** These show no wall, a wall in the upper half, a wall in the lower half, and both. */
    halves: " ▀▄█",
    star: "★",
    noStar: "☆",
    life: "♥",
    noLife: "♡",
    selector: "‹›",
    confetti: "▪•▴▾*",
  },
  ascii: {
    frame: "++++-|",
    arrows: "^>v<>><<",
    pointers: "^>v<",
    keys: { arrows: "arrows", upDown: "^v", leftRight: "<>" },
    halves: ' ",#',
    star: "*",
    noStar: "-",
    life: "+",
    noLife: "-",
    selector: "<>",
    confetti: "*+.o",
  },
};
