import type { KeyHint } from "../draw/bars";
import type { Help } from "../menu/help";

export const WATCH_HELP: Help = {
  title: "Watching",
  about:
    "A search takes a tile from its open list, lists that tile's neighbours and closes it. " +
    "g is the cost from the start to the tile, h an estimate of the cost to the exit, and f their sum.",
  legends: [
    [
      ["player", "current tile"],
      ["frontier", "open list"],
      ["closed", "closed list"],
      ["route", "route"],
    ],
  ],
  keys: [
    ["Space", "pause, or go on"],
    ["Left  Right", "one step back or forward; with Shift, a second"],
    ["Up  Down", "faster, slower"],
    ["r  n", "replay, new maze"],
    ["+  -", "zoom in, zoom out"],
    ["Enter", "play this maze"],
    ["Esc  q", "menu, quit"],
  ],
};

export function watchKeys(arrows: string, isPaused: boolean): KeyHint[] {
  const [up, right, down, left] = arrows;
  return [
    ["Space", isPaused ? "go on" : "pause"],
    [left + right, "step"],
    [up + down, "speed"],
    ["r", "replay"],
    ["Enter", "play it"],
    ["n", "new"],
    ["+/-", "zoom"],
    ["Esc", "menu"],
    ["?", "help"],
    ["q", "quit"],
  ];
}
