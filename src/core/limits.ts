/** Every limit of the product. docs/limits.md lists them for users. */
export const LIMITS = {
  /** The tiles of a 5000x5000 maze. */
  tiles: 10_001 * 10_001,
  sideInTiles: 65_535,
  /** Shapes other than square keep a table of each cell's neighbours. */
  shapedCells: 2000 * 2000,
  inputBytes: 128 * 2 ** 20,
  /** This is enough for the tallest maze with a blank line after each row. */
  inputLines: 132_000,
  /** This is enough for the widest maze at eight characters a tile. */
  lineLength: 65_535 * 8,
  /** Different symbols or values in a drawing. */
  symbols: 1_000_000,
  /** Starts and exits in one maze. */
  marks: 1_000_000,
  /** Commas and opening brackets in a JSON object or in an array of source code. */
  jsonValues: 10_000_000,
  scenarioLines: 1_000_000,
  pngPixels: 50_000_000,
  /** In pixels, for another program's picture, which may have one a tile. */
  pngSide: 65_535,
  /** In pixels from one wall to the next. */
  pictureScale: 1000,
  titleCharacters: 200,
  bookletMazes: 1000,
  paperInches: { least: 3, most: 48 },
  printedCorridorMillimetres: 0.5,
  /** Aldous-Broder's random walk takes longer than linear time to cover a grid. */
  aldousBroderCells: 1_000_000,
  /** In cells, for Wilson and Aldous-Broder. The steps of a random walk grow with the square of a maze's length. */
  randomWalkSide: 10_000,
  /** A game keeps several numbers for each tile. */
  playTiles: 4001 * 4001,
  /** In tiles, for a level with rules. */
  levelSide: 201,
  levelGems: 1000,
  /** Each bridge is one bit of a 32-bit number. */
  levelBridges: 30,
  levelMinotaurs: 3,
  /** In cells, for a level that is made to order. */
  madeLevelSide: { least: 4, most: 25 },
  /** The states that one search of a level may reach. */
  levelStates: 250_000,
  /** `watch` keeps every step, so that it can rewind. */
  watchTiles: 1001 * 1001,
  watchEvents: 20_000_000,
  /** In pixels, for the animation that `watch` writes. */
  gifSide: 4096,
  /** In cells. A smaller level has no space for a puzzle, and each room of a larger one costs time. */
  huntSide: { least: 4, most: 100 },
} as const;
