/** The atlas's frames, looked up once by name and arranged the way that the layers index them. */
import {
  animalFrame,
  EAR_LENGTHS,
  FACINGS,
  POSE_FRAMES,
  SCENERY_VARIANTS,
  sceneryFrame,
  type Atlas,
  type Pose,
  type Scenery,
  type CUE_FRAMES,
  type EFFECT_FRAMES,
} from "../../../assets/catalogue.ts";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";

export type BadgeName = (typeof CUE_FRAMES)[number] | (typeof EFFECT_FRAMES)[number];

export interface Sprite {
  /** Its box around its anchor, in pixels at zoom 1. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** Its place in the atlas, in atlas pixels. */
  atlasX: number;
  atlasY: number;
  atlasWidth: number;
  atlasHeight: number;
}

export interface Art {
  /** By kind, pose, facing, ear length and frame. */
  animals: Record<Pose, Sprite[][][]>[];
  scenery: Record<Scenery, Sprite[]>;
  shadow: Sprite;
  badge(name: BadgeName): Sprite;
}

export function arrangeArt({ frames, density }: Atlas): Art {
  const sprites = new Map<string, Sprite>();
  for (const [name, { x, y, width, height, anchorX, anchorY }] of Object.entries(frames)) {
    sprites.set(name, {
      left: (-anchorX * width) / density,
      top: (-anchorY * height) / density,
      width: width / density,
      height: height / density,
      atlasX: x,
      atlasY: y,
      atlasWidth: width,
      atlasHeight: height,
    });
  }
  const named = (name: string): Sprite => {
    const sprite = sprites.get(name);
    if (!sprite) throw new Error(`The atlas has no frame called ${name}.`);
    return sprite;
  };
  return {
    animals: SPECIES_KEYS.map((species) =>
      mapCounts(POSE_FRAMES, (pose, count) =>
        FACINGS.map((facing) =>
          times(EAR_LENGTHS, (ears) => times(count, (frame) => named(animalFrame(species, pose, facing, ears, frame)))),
        ),
      ),
    ),
    scenery: mapCounts(SCENERY_VARIANTS, (key, count) => times(count, (variant) => named(sceneryFrame(key, variant)))),
    shadow: named("fx/shadow"),
    badge: named,
  };
}

/** Picks by a number from 0 up to 1. */
export function variantOf(sprites: readonly Sprite[], share: number): Sprite {
  return sprites[Math.floor(share * sprites.length)];
}

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function mapCounts<Key extends string, Value>(
  counts: Readonly<Record<Key, number>>,
  make: (key: Key, count: number) => Value,
): Record<Key, Value> {
  const keys = Object.keys(counts) as Key[];
  return Object.fromEntries(keys.map((key) => [key, make(key, counts[key])])) as Record<Key, Value>;
}
