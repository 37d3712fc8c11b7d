// A computer player for the descent, which makes mistakes as a person does. It sees only what a player sees,
// except that a slip lands on a trap.
const { product } = require("./harness");

const { stepsOf } = product("core/directions");
const { Random } = product("core/random");
const { movesToFollow } = product("game/hunt/autoplay");
const { Descent } = product("game/hunt/descent/descent");
const { priceOf } = product("game/hunt/descent/landing");
const { PROBE_MOVE } = product("game/hunt/moves");
const { planWalk } = product("game/hunt/plan");
const { leadsOf } = product("game/hunt/reasoning/leads");
const { BARRIERS, isCovered, isOpen, TileKind } = product("game/hunt/tile-kinds");

/** A deduction from two clues is this many times as easy to get wrong as one from a single clue. */
const PAIR_RISK = 12;

/**
 * Plays one whole run. `slipChance` is the chance of getting a deduction from one clue wrong. `plan` makes the
 * choices: `stair(descent)`, `buys(ware, descent, stair)`, and `relic`, which is held from the first landing on.
 */
function playDescent(seed, builtFloors, slipChance, plan) {
  const descent = new Descent(seed, builtFloors);
  while (descent.outcome === "playing") {
    if (descent.landing) choose(descent, plan);
    else playFloor(descent, slipChance, new Random(100 * seed + descent.floors.length));
  }
  return descent;
}

function choose(descent, plan) {
  if (plan.relic && descent.relics.length === 0) descent.relics.push(plan.relic);
  const stair = plan.stair(descent);
  for (const { ware } of descent.landing.offers)
    while (plan.buys(ware, descent, stair) && descent.choose(ware));
  descent.choose(stair);
}

function playFloor(descent, slipChance, random) {
  const { hunt } = descent;
  const understood = new Set();
  const isNew = ({ safe, traps }) => [...safe, ...traps].some((tile) => !understood.has(tile));
  const riskOf = ({ deductions }) =>
    deductions.filter(isNew).reduce((risk, { from }) => risk + (from.length === 1 ? 1 : PAIR_RISK), 0);
  const play = (moves) => moves.forEach((move) => descent.move(move));

  while (hunt.outcome === "playing") {
    const leads = leadsOf(hunt.known).map((lead) => ({ ...lead, risk: riskOf(lead) }));
    leads.sort((one, other) => one.distance + 2 * one.risk - other.distance - 2 * other.risk);
    const [lead] = leads;
    const isHard = lead.risk >= PAIR_RISK;
    const { hintedTiles, freeHints } = descent.current;
    if (isHard && hunt.probes > 0) {
      play([...planWalk(hunt.known, lead.tile).slice(0, -1), PROBE_MOVE]);
      if (descent.actions.at(-1) === PROBE_MOVE) continue;
    }
    if (isHard && hintedTiles.size < freeHints) descent.takeHint();
    else if (random.below(1e6) < 1e6 * slipChance * lead.risk) play(walkIntoTrap(hunt));
    if (hunt.outcome === "playing") play(movesToFollow(hunt.known, lead));
    for (const { safe, traps } of lead.deductions)
      for (const tile of [...safe, ...traps]) understood.add(tile);
  }
}

function walkIntoTrap({ known, level }) {
  const sides = [...stepsOf(level)].slice(0, 4);
  for (const [tile, content] of level.contents.entries()) {
    if (content !== TileKind.Trap || !isCovered(known.shown[tile])) continue;
    const walk = sides.some((side) => isOpen(known.shown[tile + side])) && planWalk(known, tile);
    if (walk) return walk;
  }
  return [];
}

/** Whether a tool that is not yet held costs less than the vault below which it opens. */
function paysForItself(tool, descent, stair) {
  const offer = descent.landing.offers.find(({ ware }) => ware === tool);
  const opens = ({ barrier, gold }) =>
    BARRIERS[barrier].tool === tool && gold > priceOf(offer, descent.relics);
  return descent.carried.tools[tool] === 0 && descent.floorBelow(stair).vaults.some(opens);
}

module.exports = { paysForItself, playDescent };
