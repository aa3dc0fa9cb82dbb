/** The power over fire: lighting it, and putting it out. Both say how many tiles they changed. */
import { FULL_BLAZE, MAX_BURNING_TILES, MAX_FIRE_RADIUS, MAX_SCORCHED_TILES } from "../../content/fire.ts";
import type { Act } from "../../protocol/acts.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { formatCount } from "../../protocol/words.ts";
import { tilesUnder } from "../powers/edits.ts";
import type { World } from "../world.ts";
import { readAir } from "./air.ts";
import { ignite, surveyFlames } from "./flames.ts";
import { hindranceOn, type Hindrance } from "./tinder.ts";

const REASONS: Record<Hindrance, string> = {
  water: "Water does not burn. Try on land.",
  rock: "Bare rock does not burn. Try where something grows.",
  snow: "Nothing burns under snow. Wait for the thaw.",
  scorched: "This ground has burnt already. It needs some days to grow back.",
  rain: "No fire will take while rain or snow is falling. Wait for it to pass, or call a drought.",
  sodden: "The ground is too wet to burn. Wait for it to dry, or call a drought.",
  bare: "Too little grows here to burn. Try where it is greener.",
};

export function lightFire(world: World, act: Act): number {
  if (act.radius > MAX_FIRE_RADIUS) {
    throw new Refusal(`A fire is lit over a radius of at most ${MAX_FIRE_RADIUS} tiles. Use a smaller brush.`);
  }
  const airOver = readAir(world);
  const under = [...tilesUnder(world, act).keys()];
  const catching = under.filter((tile) => hindranceOn(world, tile, airOver(tile)) === null);
  if (catching.length === 0) {
    // A stroke passes over its own flames.
    if (under.some((tile) => world.land.blaze[tile] > 0)) return 0;
    const centre = world.topology.tileAt(act.x, act.y);
    throw new Refusal(REASONS[hindranceOn(world, centre, airOver(centre)) ?? "bare"]);
  }
  checkRoom(world, catching.length);
  for (const tile of catching) ignite(world, tile, FULL_BLAZE);
  surveyFlames(world);
  return catching.length;
}

function checkRoom({ fire }: World, tiles: number): void {
  if (fire.burning.length + tiles > MAX_BURNING_TILES) {
    throw new Refusal(`At most ${formatCount(MAX_BURNING_TILES)} tiles can be alight. Wait for some to burn out.`);
  }
  if (fire.scorched.length + tiles > MAX_SCORCHED_TILES) {
    throw new Refusal(`At most ${formatCount(MAX_SCORCHED_TILES)} tiles can be scorched. Wait for some to heal.`);
  }
}

/** What has caught stays scorched. */
export function putOutFire(world: World, act: Act): number {
  const { blaze } = world.land;
  const burning = [...tilesUnder(world, act).keys()].filter((tile) => blaze[tile] > 0);
  for (const tile of burning) blaze[tile] = 0;
  surveyFlames(world);
  return burning.length;
}
