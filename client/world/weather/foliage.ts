/** How a piece of scenery looks in its biome and season. Each tree turns, sheds and whitens a little before or after the next. */
import type { Scenery } from "../../../assets/catalogue.ts";
import type { Biome } from "../../../shared/protocol/climate/biome.ts";
import type { Frame } from "../frame.ts";
import { clamp, mixColours } from "../maths.ts";
import { variantOf, type Sprite } from "../sprites/art.ts";
import { leafColour } from "../sprites/leaf-colour.ts";
import type { Prop } from "../things/scenery-layout.ts";

/** `over` fades in on top of `sprite`, which itself goes as the fade ends. */
export interface Dress {
  sprite: Sprite;
  over: Sprite | null;
  overShare: number;
  /** As `leafColour` packs it. */
  leaves: number;
  size: number;
  shadow: number;
}

const AUTUMN_LEAVES = [0xf0a030, 0xf5c63c, 0xd9562e, 0xe8862c, 0xc9452f, 0xe2b13a];
const FRESH_LEAF = 0x8fd04a;
const BLOSSOM = 0xffc4d6;
export const STRAW = 0xc9b068;
/** By broadleaf variant. The sixth is always amber, so a world with seasons has the first instead, in blossom. */
const BARE_VARIANTS = [0, 1, 2, 2, 1, 0];
const AMBER_VARIANT = 5;

/** What a share of the trees are instead. */
const NATIVES: Partial<Record<Biome, { tree: Scenery; share: number; size: number }>> = {
  rainforest: { tree: "palm", share: 0.4, size: 1.15 },
  savanna: { tree: "acacia", share: 0.85, size: 1.1 },
  desert: { tree: "cactus", share: 1, size: 1.1 },
  steppe: { tree: "acacia", share: 0.6, size: 0.75 },
  "boreal forest": { tree: "conifer", share: 0.8, size: 1 },
  tundra: { tree: "conifer", share: 1, size: 0.6 },
  "ice cap": { tree: "conifer", share: 1, size: 0.45 },
};

const dress = { over: null, overShare: 0, leaves: 0, size: 1, shadow: 1 } as Dress;

/** From 0 to 1 as `value` passes a threshold of the prop's own. */
function passed(value: number, random: number): number {
  return clamp((value - 0.08 - random * 0.7) * 8, 0, 1);
}

/** The result is reused by the next call. */
export function dressCover({ weather, art, terrain }: Frame, prop: Prop): Dress {
  dress.sprite = prop.sprite;
  dress.over = null;
  dress.overShare = dress.leaves = 0;
  dress.size = dress.shadow = 1;
  if (!weather.hasClimate || prop.scenery === "boulder") return dress;

  const { variant, random } = prop;
  const cell = weather.grid.cellAt(prop.mapX + 4 * random - 2, prop.mapY + 4 * variant - 2);
  const biome = weather.biomeOf(cell);
  const native = biome && terrain.projection.isPlanet ? NATIVES[biome] : undefined;
  let tree: Scenery = prop.scenery;
  if (native && random < native.share) {
    tree = native.tree;
    dress.size = native.size;
  } else if (native && native.tree !== "conifer") tree = "broadleaf";

  const { snow, leaf, autumn, spring, thirst } = weather.grid.shown;
  const snowy = passed(snow[cell], random);
  dress.sprite = variantOf(art.scenery[tree], variant);
  if (tree === "conifer") return fadeTo(variantOf(art.scenery.snowyConifer, variant), snowy);
  if (tree !== "broadleaf") return dress;

  const index = Math.floor(variant * BARE_VARIANTS.length);
  const inLeaf = passed(leaf[cell] * 1.6, random);
  dress.shadow = 0.4 + 0.6 * inLeaf;
  dress.sprite = art.scenery[inLeaf > 0 && snowy === 1 ? "snowyTree" : "bareTree"][BARE_VARIANTS[index]];
  if (inLeaf === 0) return fadeTo(art.scenery.snowyTree[BARE_VARIANTS[index]], snowy);

  const turned = clamp(autumn[cell] * 1.9 - random * 0.9, 0, 1);
  const blooms = index === AMBER_VARIANT;
  if (turned > 0) dress.leaves = leafColour(AUTUMN_LEAVES[Math.floor(((random * 53) % 1) * 6)], turned);
  else if (blooms && spring[cell] > 0.3) dress.leaves = leafColour(BLOSSOM, clamp((spring[cell] - 0.3) * 4, 0, 1));
  else if (!blooms) dress.leaves = youngOrDry(spring[cell] * 0.7, thirst[cell] * 0.45);
  return fadeTo(art.scenery.broadleaf[blooms ? 0 : index], inLeaf);
}

function fadeTo(sprite: Sprite, share: number): Dress {
  if (share === 1) dress.sprite = sprite;
  else if (share > 0) dress.over = sprite;
  dress.overShare = share < 1 ? share : 0;
  return dress;
}

function youngOrDry(young: number, dry: number): number {
  return young + dry === 0 ? 0 : leafColour(mixColours(FRESH_LEAF, STRAW, dry / (young + dry)), Math.max(young, dry));
}

/** How much of a decoration is there: flowers and lilies keep to the warm months, and snow buries all but reeds. */
export function presenceOf({ weather }: Frame, { scenery, mapX, mapY, random }: Prop): number {
  if (!weather.isShown) return 1;
  const cell = weather.grid.cellAt(mapX, mapY);
  const { snow, leaf, autumn, thirst } = weather.grid.shown;
  if (scenery === "reed") return 1;
  if (scenery === "lily") return passed(leaf[cell], random);
  if (scenery === "daisy") return passed(leaf[cell] * (1 - autumn[cell]) * (1 - thirst[cell]), random);
  return 1 - passed(Math.max(snow[cell] * 1.5, scenery === "tuft" ? thirst[cell] * 0.7 : 0), random);
}

/** How far grass and reeds have turned to straw, from 0 to 1. */
export function witheringAt({ weather }: Frame, x: number, y: number): number {
  if (!weather.isShown) return 0;
  const cell = weather.grid.cellAt(x, y);
  const { leaf, autumn, thirst } = weather.grid.shown;
  return Math.max(1 - leaf[cell], 0.7 * autumn[cell], thirst[cell]);
}
