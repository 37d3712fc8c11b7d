import type { KeyHint } from "../draw/bars";
import type { Help } from "../menu/help";

export const WATCH_HELP: Help = {
  title: "Watching",
  about:
    "A search takes a tile from its open list, closes it and opens its neighbours. " +
    "g is the cost from the start to a tile, and h an estimate of the cost from there to the exit. " +
    "The tile with the least f is taken next.",
  legends: [
    [
      ["frontier", "open"],
      ["closed", "closed"],
    ],
    [
      ["player", "current"],
      ["route", "route"],
    ],
  ],
  keys: [
    ["Space", "pause, or go on"],
    ["Left Right", "one step back or forward; with Shift, a second"],
    ["Up Down", "faster, slower"],
    ["c  r  n", "skip ahead, replay, next maze"],
    ["t  Tab  p", "try another search, turn to the next one, show the panel"],
    ["+  -", "zoom in until the tiles show their f, zoom out"],
    ["Mouse", "drag to paint, erase or move an end; right-click to inspect"],
    ["e", "a cursor that inspects, and edits with Space or Shift"],
    ["0 to 9", "the brush: 0 is wall, 1 is floor, and the rest are mud"],
    ["u  x  f", "undo, clear the map, save it to a new file"],
    ["Enter", "play this maze"],
    ["Esc  q", "menu, quit"],
  ],
};

const LAST_HINTS: KeyHint[] = [
  ["?", "help"],
  ["q", "quit"],
];

/** The footer drops hints from the end when it is short of room, so the most needed come first. */
export function playbackHints(
  arrows: string,
  spaceDoes: string,
  isCarving: boolean,
  isRace: boolean,
): KeyHint[] {
  const [up, right, down, left] = arrows;
  return [
    ["Space", spaceDoes],
    [left + right, "step"],
    [up + down, "speed"],
    isCarving ? ["c", "skip"] : ["e", "edit"],
    ["t", "search"],
    ["n", "next"],
    ["Mouse", "draw"],
    ["p", "panel"],
    ...(isRace ? [["Tab", "focus"] as const] : []),
    ["+/-", "zoom"],
    ["r", "replay"],
    ["f", "save"],
    ["Enter", "play it"],
    ["Esc", "menu"],
    ...LAST_HINTS,
  ];
}

export function cursorHints(arrows: string, spaceDoes: string): KeyHint[] {
  return [
    ["Space", spaceDoes],
    ["e", "done"],
    ["0-9", "brush"],
    ["u", "undo"],
    ["f", "save"],
    [", .", "step"],
    [`Shift+${arrows[1]}`, "paint a line"],
    ["x", "clear"],
    ["r", "replay"],
    ["Enter", "play it"],
    ...LAST_HINTS,
  ];
}
