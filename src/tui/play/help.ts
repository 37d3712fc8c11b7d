import type { KeyHint } from "../draw/bars";
import type { Help } from "../menu/help";

export const PLAY_HELP: Help = {
  title: "How to play",
  about: "Walk to the exit. Fewer steps earn more stars; each hint costs one.",
  legends: [
    [
      ["player", "you"],
      ["exit", "exit"],
      ["trail", "trail"],
      ["abandoned", "backed out"],
      ["hintRight", "hint"],
      ["ghost", "your best run"],
    ],
  ],
  keys: [
    ["arrows", "move; so do wasd and hjkl"],
    ["Shift+move", "run to the next junction; so do capital WASD and HJKL"],
    ["click", "walk back there, or on to the next junction"],
    ["Space", "show or hide the shortest route from here"],
    ["g", "let the computer walk; any key takes over"],
    ["u  r  n", "undo, restart, new maze"],
    ["+  -  m", "zoom in, zoom out, map"],
    ["Esc", "pause, and open the menu"],
    ["q", "save and quit"],
  ],
};

export const PLAY_KEYS: readonly KeyHint[] = [
  ["arrows", "move"],
  ["Shift", "run"],
  ["Space", "hint"],
  ["g", "go"],
  ["m", "map"],
  ["Esc", "menu"],
  ["u", "undo"],
  ["n", "new"],
  ["r", "restart"],
  ["+/-", "zoom"],
  ["?", "help"],
  ["q", "quit"],
];
