// Whether any choice in a descent is always the best. Three computer players, who slip at different rates, play
// the same seeds under each plan. A plan differs from the usual one in a single kind of choice. Each cell is the
// mean score, then the share of runs that reach the bottom. SEEDS=60 gives steadier figures and takes minutes.
const { paysForItself, playDescent } = require("../descent-player");
const { figure, product, table, warm } = require("../harness");

const { buildFloor } = product("game/hunt/descent/build-floor");
const { RELIC_NAMES } = product("game/hunt/descent/relics");
const { scoreOf } = product("game/hunt/descent/score");

const SEEDS = Number(process.env.SEEDS ?? 3);
const SLIP_CHANCES = { flawless: 0, careful: 0.003, hasty: 0.008 };

const isTool = (ware) => ware !== "life" && ware !== "probe";
const USUAL = {
  stair: ({ carried }) => (carried.lives >= 3 ? "rich" : "safe"),
  buys: (ware, descent, stair) => isTool(ware) && paysForItself(ware, descent, stair),
};
const alsoBuying = (wanted) => ({
  buys: (ware, ...rest) => wanted(ware, ...rest) || USUAL.buys(ware, ...rest),
});
const PLANS = {
  "usual: rich with 3 lives, tools that pay": {},
  "always the safe stair": { stair: () => "safe" },
  "always the rich stair": { stair: () => "rich" },
  "buy nothing": { buys: () => false },
  "buy every tool": alsoBuying(isTool),
  "buy lives": alsoBuying((ware) => ware === "life"),
  "buy probes": alsoBuying((ware, { carried }) => ware === "probe" && carried.probes < 2),
  ...Object.fromEntries(RELIC_NAMES.map((relic) => [`relic: ${relic}`, { relic }])),
};

exports.title = "building a floor, and the score that each choice leads to";

exports.run = () => {
  let seed = 0;
  console.log(`The largest floor is built in ${figure(warm(() => buildFloor(seed++, 10, "rich")))} ms.\n`);
  const builtFloors = Array.from({ length: SEEDS }, () => new Map());
  const row = table({ plan: 40, flawless: 10, careful: 10, hasty: 10 });
  for (const [name, plan] of Object.entries(PLANS)) {
    const cells = Object.values(SLIP_CHANCES).map((slipChance) => {
      const runs = builtFloors.map((built, seed) =>
        playDescent(seed, built, slipChance, { ...USUAL, ...plan }),
      );
      const mean = (valueOf) => Math.round(runs.reduce((sum, run) => sum + valueOf(run), 0) / SEEDS);
      return `${mean((run) => scoreOf(run).total)}, ${mean(({ outcome }) => (outcome === "won" ? 100 : 0))}%`;
    });
    row(name, ...cells);
  }
};
