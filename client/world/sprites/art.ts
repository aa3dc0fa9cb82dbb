/** The atlas's frames, looked up once by name and arranged the way that the layers index them. */
import {
  AIR_FRAMES,
  AIR_HEADINGS,
  airFrame,
  animalFrame,
  EAR_LENGTHS,
  FACINGS,
  FIGURES,
  homeFrame,
  PLANT_PARTS,
  plantFrame,
  POSE_FRAMES,
  SCENERY_VARIANTS,
  sceneryFrame,
  type AirPose,
  type Atlas,
  type HomePart,
  type PlantPart,
  type Pose,
  type Scenery,
  type CUE_FRAMES,
  type EFFECT_FRAMES,
} from "../../../assets/catalogue.ts";
import { SPECIES } from "../../../shared/content/species.ts";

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
  /** By kind, pose, heading and frame. Null for a figure with no wings. */
  wings: (Record<AirPose, Sprite[][]> | null)[];
  /** By kind. */
  homes: Record<HomePart, Sprite>[];
  scenery: Record<Scenery, Sprite[]>;
  plants: Record<PlantPart, Sprite[]>;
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
    animals: SPECIES.map(({ look: { figure } }) =>
      mapCounts(POSE_FRAMES, (pose, count) =>
        FACINGS.map((facing) =>
          times(EAR_LENGTHS, (ears) => times(count, (frame) => named(animalFrame(figure, pose, facing, ears, frame)))),
        ),
      ),
    ),
    wings: SPECIES.map(({ look: { figure } }) =>
      FIGURES[figure].hasWings
        ? mapCounts(AIR_FRAMES, (pose, count) =>
            times(AIR_HEADINGS, (heading) => times(count, (frame) => named(airFrame(figure, pose, heading, frame)))),
          )
        : null,
    ),
    homes: SPECIES.map(({ look: { figure } }) => ({
      back: named(homeFrame(figure, "back")),
      front: named(homeFrame(figure, "front")),
    })),
    scenery: mapCounts(SCENERY_VARIANTS, (key, count) => times(count, (variant) => named(sceneryFrame(key, variant)))),
    plants: mapCounts(PLANT_PARTS, (part, count) => times(count, (variant) => named(plantFrame(part, variant)))),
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
