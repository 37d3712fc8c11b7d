// The scenes and the arcade lead to each other. They meet here, so that neither imports the other in a circle.
import { ChaseGame } from "../game/chase/chase-game";
import { DescentGame } from "../game/hunt/descent/descent-game";
import { HuntGame } from "../game/hunt/hunt-game";
import type { MazeGame } from "../game/play/maze-game";
import type { SceneMakers } from "./arcade";
import { CampaignScene } from "./campaign/campaign-scene";
import { ChaseScene } from "./chase/chase-scene";
import { descentScene } from "./hunt/descent/floor-scene";
import { HuntScene } from "./hunt/hunt-scene";
import { pauseMenu } from "./menu/items";
import { PlayScene } from "./play/play-scene";
import { WatchScene } from "./watch/watch-scene";

export const SCENES: SceneMakers = {
  game(arcade, game, greeting) {
    if (game instanceof ChaseGame) return new ChaseScene(arcade, game);
    if (game instanceof DescentGame) return descentScene(arcade, game, greeting);
    if (game instanceof HuntGame) return new HuntScene(arcade, game).greet(greeting);
    return new PlayScene(arcade, game as MazeGame).greet(greeting);
  },
  campaign: (arcade, stage) => new CampaignScene(arcade, arcade.saved.progress, stage),
  watch: (arcade, options) => new WatchScene(arcade, options),
  menu: pauseMenu,
};
