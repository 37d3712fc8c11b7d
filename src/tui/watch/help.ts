import type { Playback } from "../../game/watch/playback";
import type { KeyHint } from "../draw/bars";
import type { Theme } from "../look/theme";
import type { Help } from "../menu/help";
import { nameOfBrush } from "./brushes";
import type { EditTools } from "./edit-tools";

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

export function playbackHints({ symbols: { keys } }: Theme, { timeline, isPaused }: Playback): KeyHint[] {
  return [
    ["Space", timeline.isOver ? "again" : isPaused ? "go on" : "pause"],
    [keys.leftRight, "step"],
    [keys.upDown, "speed"],
    timeline.carvingInProgress ? ["c", "skip"] : ["e", "edit"],
    ["n", "next"],
    ["t", "other search"],
    ["Mouse", "draw"],
    ["p", "panel"],
    ...(timeline.race.searches.length > 1 ? [["Tab", "focus"] as const] : []),
    ["+/-", "zoom"],
    ["r", "replay"],
    ["f", "save"],
    ["Enter", "play it"],
  ];
}

export function cursorHints({ symbols: { keys } }: Theme, tools: EditTools): KeyHint[] {
  return [
    ["Space", whatSpaceEdits(tools)],
    ["e", "done"],
    [keys.arrows, "move"],
    ["0-9", "brush"],
    ["u", "undo"],
    ["f", "save"],
    [", .", "step"],
    [`Shift+${keys.arrows}`, "paint a line"],
    ["x", "clear"],
    ["r", "replay"],
    ["Enter", "play it"],
  ];
}

function whatSpaceEdits({ isCarryingEnd, editor, cursor = 0, brush }: EditTools): string {
  if (isCarryingEnd) return "put down";
  return editor.isEnd(cursor) ? "pick up" : nameOfBrush(editor.paintFor(cursor, brush));
}
