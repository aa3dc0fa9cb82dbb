/** Herbs, bushes and succulents. */
import { HALF_TILE_HEIGHT_PX } from "../camera/projection.ts";
import { mix, TAU } from "../maths.ts";
import { Role } from "./build.ts";
import { adorn, arm, FINE_ZOOM, flowerScale, flowerVariant, stepOf, type Plan } from "./ornaments.ts";

const CLUMP_PX = 13;

/** One herb stands for a patch of its kind: the denser its crown, the more clumps. */
export function herb(plan: Plan): void {
  const { kit, look, build, vary } = plan;
  build.height = 6 + build.height * 0.5;
  const scale = build.height / CLUMP_PX;
  const across = Math.sqrt(scale) * mix(0.75, 1.15, look.crownWidth) * mix(1.06, 0.9, look.taper);
  build.width = 28 * across;
  build.sway = 0.13;
  build.hasShadow = false;

  const addClump = (x: number, y: number, size: number, leastZoom: number): void => {
    const side = vary(31 + x) < 0.5 ? -1 : 1;
    const nearer = y / HALF_TILE_HEIGHT_PX;
    const bloom = 1.1 * Math.sqrt(scale) * size * flowerScale(look);
    build.add(Role.leaf, kit.clump[stepOf(look.leafSize)], x, y, side * across * size, scale * size);
    build.nearerBy(nearer).seenFrom(leastZoom);
    const lift = look.crownBase * 2.5 * scale;
    build.add(Role.blossom, kit.flowers[flowerVariant(look)], x, y - lift, side * bloom, bloom);
    build.nearerBy(nearer).seenFrom(leastZoom);
  };
  arm(plan, 0, 11 * across, build.height * 0.95);
  addClump(0, 0, 1, 0);
  if (look.fruit > 0.5) {
    build.add(Role.fruit, kit.berries[0], 0, -build.height * 0.4, across * mix(0.4, 0.7, look.fruit), 0.45);
    build.seenFrom(FINE_ZOOM);
  }
  for (let extra = 0; extra < stepOf(look.crownDensity) + 1; extra++) {
    const turn = (vary(37) + extra * 0.38) * TAU;
    const reach = 16 + extra * 4.5;
    addClump(Math.cos(turn) * reach, Math.sin(turn) * reach * 0.55, 0.78 - extra * 0.05, FINE_ZOOM + extra * 0.07);
  }
}

export function bush(plan: Plan): void {
  const { kit, look, build, vary } = plan;
  const height = (build.height *= 0.8);
  const depth = height * mix(1.06, 0.74, look.crownBase);
  const middle = depth / 2 - height;
  const shrub = kit.shrub[stepOf(look.leafSize)];
  const isSpired = look.taper > 0.5 && look.leafSize < 0.2;
  const width = depth * mix(1.05, 1.6, look.crownWidth) * mix(1.1, 0.74, look.taper) * (isSpired ? 0.8 : 1);
  build.width = width;
  build.base = Math.max(0, height - depth);
  build.sway = 0.045;

  const side = vary(19) < 0.5 ? -1 : 1;
  const twigs = kit.limbs[0];
  const rise = (height * 0.92) / twigs.height;
  const stem = look.crownBase > 0.5 ? Role.wood : Role.limbs;
  arm(plan, middle + depth * 0.36, width * 0.62, depth * 0.92);
  build.add(stem, twigs, 0, -17 * rise, (side * width * mix(0.7, 1, look.girth)) / twigs.width, rise);
  build.fit(Role.leaf, isSpired ? kit.needles[1] : shrub, 0, middle, width, depth);
  adorn(plan, middle, width * (isSpired ? 0.5 : 0.74), depth * 0.72);
  if (look.crownDensity < 0.5) return;
  const size = mix(0.3, 0.62, look.crownDensity);
  build.fit(Role.leaf, shrub, side * width * 0.42, 2 - depth * size * 0.42, width * size, depth * size * 0.9);
  build.seenFrom(FINE_ZOOM);
}

export function succulent(plan: Plan): void {
  const { kit, look, build, vary } = plan;
  const isTall = build.height > 34;
  const isLeafy = look.leafSize > 0.5;
  if (isTall && isLeafy) return aloeTree(plan);
  const shape = isTall ? (look.crownWidth > 0.4 ? 4 : 3) : isLeafy ? 0 : build.height > 21 ? 2 : 1;
  const body = kit.flesh[shape];
  const height = (build.height = 6 + build.height * 0.62);
  const scale = height / -body.top;
  const across = scale * mix(0.86, 1.14, look.girth) * mix(0.88, 1.12, look.crownWidth) * mix(0.95, 1.05, vary(17));
  build.width = body.width * across * 0.85;
  build.sway = 0.006;
  if (shape === 0)
    build.add(Role.blossom, kit.flowers[flowerVariant(look)], 0, -height * 0.3, scale * 0.9, scale * 1.3);
  build.add(Role.leaf, body, 0, 0, across, scale);
  if (shape > 0) adorn(plan, -height * 0.82, build.width * (isTall ? 0.5 : 0.8), Math.min(13, height * 0.55));
}

function aloeTree(plan: Plan): void {
  const { kit, look, build } = plan;
  const height = (build.height *= 0.8);
  const scale = (height / 42) * mix(0.8, 1.15, look.crownWidth);
  const top = height - 16 * scale;
  build.width = 38 * scale;
  build.base = top * 0.8;
  build.sway = 0.012;
  build.add(Role.wood, kit.trunk[Number(look.lean > 0.5)], 0, 0, scale * mix(1.1, 2, look.girth), top / 31);
  for (const side of [-1, 1]) build.add(Role.leaf, kit.flesh[0], side * 7 * scale, 5 * scale - top, scale * 0.8);
  build.add(Role.leaf, kit.flesh[0], 0, 2 * scale - top, scale);
  adorn(plan, -top - 8 * scale, 24 * scale, 16 * scale);
}
