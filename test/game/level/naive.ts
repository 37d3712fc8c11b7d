/**
 * The rules written a second time, straight from the manual and on plain text, sharing no code with the game.
 * A state is the drawing as it now stands, the player, the keys and the Minotaurs.
 */
const HEADINGS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0], ".": [0, 0] };
const ARROW_OF = { U: "^", R: ">", D: "v", L: "<" };

const findAll = (map, symbol) =>
  map.flatMap((row, y) => row.flatMap((it, x) => (it === symbol ? [[x, y]] : [])));

export function naiveStart(rows) {
  const map = rows.map((row) => [...row]);
  return { map, player: findAll(map, "S")[0], keys: "", bulls: findAll(map, "M"), outcome: "" };
}

export function naiveMove(before, letter) {
  const map = before.map.map((row) => [...row]);
  const bulls = before.bulls.map((bull) => [...bull]);
  let { keys } = before;
  let [x, y] = before.player;
  const at = (x, y) => map[y]?.[x] ?? "#";
  const isLocked = (symbol) => "ABC".includes(symbol) && !keys.includes(symbol.toLowerCase());
  const hasBull = (x, y) => bulls.some((bull) => bull[0] === x && bull[1] === y);
  const spacing = map[0].indexOf("|") + 1 || Infinity;
  const [dx, dy] = HEADINGS[letter];

  let moved = false;
  while (letter !== ".") {
    const next = at(x + dx, y + dy);
    if ("#~|".includes(next) || isLocked(next) || (next === "E" && findAll(map, "*").length > 0)) break;
    if ([at(x, y), next].some((symbol) => "^>v<".includes(symbol) && symbol !== ARROW_OF[letter])) break;
    if (at(x, y) === "=") map[y][x] = "~";
    [x, y, moved] = [x + dx, y + dy, true];
    if (next === "*") map[y][x] = " ";
    if ("abc".includes(next) && !keys.includes(next)) keys = [...keys, next].sort().join("");
    if (/\d/.test(next)) [x, y] = findAll(map, next).find((twin) => twin[0] !== x || twin[1] !== y);
    if (next === "+") x += spacing;
    if (next === "-") x -= spacing;
    while (at(x, y) === "o") x -= spacing;
    if (next !== "_" || hasBull(x, y)) break;
  }
  if (letter !== "." && !moved) return before;
  if (at(x, y) === "E") return { map, player: [x, y], keys, bulls, outcome: "won" };

  const isFree = (x, y) => !/[#~|E^>v<+o=\d-]/.test(at(x, y)) && !isLocked(at(x, y)) && !hasBull(x, y);
  for (const bull of bulls.filter((bull) => Math.floor(bull[0] / spacing) === Math.floor(x / spacing))) {
    for (let steps = 0; steps < 2 && !hasBull(x, y); steps++) {
      const [across, down] = [Math.sign(x - bull[0]), Math.sign(y - bull[1])];
      if (across && isFree(bull[0] + across, bull[1])) bull[0] += across;
      else if (down && isFree(bull[0], bull[1] + down)) bull[1] += down;
    }
  }
  return { map, player: [x, y], keys, bulls, outcome: hasBull(x, y) ? "caught" : "" };
}

/** The fewest moves that win, by breadth-first search; undefined if none do. */
export function naivePar(start) {
  const seen = new Set();
  for (let frontier = [start], moves = 0; frontier.length > 0; moves++) {
    if (frontier.some((state) => state.outcome === "won")) return moves;
    frontier = frontier
      .filter((state) => state.outcome !== "caught")
      .flatMap((state) => Object.keys(HEADINGS).map((letter) => naiveMove(state, letter)))
      .filter((state) => seen.size < seen.add(JSON.stringify(state)).size);
  }
  return undefined;
}
