/** Broadleaves and conifers: a trunk, limbs, and a crown that hides them in summer. */
import { mix } from "../maths.ts";
import type { Sprite } from "../sprites/art.ts";
import { Role } from "./build.ts";
import { adorn, arm, FINE_ZOOM, type Plan } from "./ornaments.ts";

const TRUNK_PX = 32;
/** Where the forking limbs meet, below their middle, and how far they reach above that. */
const FORK_PX = 17;
const LIMBS_PX = 41;

export function broadleaf(plan: Plan): void {
  const { kit, look, build, vary } = plan;
  const { height } = build;
  const outline = look.taper < 0.2 ? 0 : look.taper < 0.65 ? 1 : 2;
  const hasLargeLeaves = look.leafSize > 0.9;
  const isPalm = hasLargeLeaves && look.crownBase > 0.5 && look.leafDrop < 0.5;
  const crown = isPalm
    ? kit.fronds[0]
    : kit.crown[outline * 4 + (look.crownDensity > 0.2 ? 2 : 0) + Number(hasLargeLeaves)];
  const depth = height * (isPalm ? 0.5 : mix(0.84, 0.6, look.crownBase) * (outline === 0 ? 0.82 : 1));
  const fullness = mix(0.9, 1.06, look.crownDensity) * mix(1.06, 0.92, look.taper) * mix(0.94, 1.06, vary(17));
  build.width =
    mix(depth * (crown.width / crown.height), height * 0.8, 0.4) * mix(0.82, 1.22, look.crownWidth) * fullness;
  build.base = height - depth;
  build.sway = 0.03;

  const middle = depth / 2 - height;
  const fork = isPalm ? -middle : build.base + depth * 0.02;
  const rise = (height * 0.97 - fork) / LIMBS_PX;
  const spread = ((vary(19) < 0.5 ? -0.92 : 0.92) * build.width) / kit.limbs[0].width;
  addTrunk(plan, fork + 2, isPalm ? 0.7 : 1);
  if (!isPalm) addLimbs(plan, kit.limbs[0], -fork - FORK_PX * rise, spread, rise);
  build.fit(Role.leaf, crown, 0, middle, build.width, depth);
  adorn(plan, middle, build.width * (isPalm ? 0.3 : outline === 2 ? 0.6 : 0.72), depth * (isPalm ? 0.45 : 0.72));
}

export function conifer(plan: Plan): void {
  const { kit, look, build, vary } = plan;
  const isPine = look.taper < 0.2;
  const height = (build.height *= isPine ? 1.04 : 1.14);
  const depth = height * mix(0.92, 0.66, look.crownBase) * (isPine ? 0.8 : 1);
  const slimness = mix(1.14, 0.86, look.taper) * mix(0.94, 1.06, vary(17)) * mix(0.92, 1.06, look.crownDensity);
  build.width = height * (isPine ? 0.58 : 0.5) * mix(0.82, 1.22, look.crownWidth) * slimness;
  build.base = height - depth;
  build.sway = 0.022;
  build.lean *= 0.6;

  const middle = depth / 2 - height;
  addTrunk(plan, build.base + depth * (isPine ? 0.6 : 0.14), 0.72);
  addLimbs(plan, kit.limbs[1], middle, build.width / kit.limbs[1].width, depth / kit.limbs[1].height);
  build.fit(
    Role.leaf,
    isPine ? kit.pine[0] : kit.needles[Number(look.crownDensity > 0.2)],
    0,
    middle,
    build.width,
    depth,
  );
  adorn(plan, middle + depth * 0.12, build.width * 0.52, depth * 0.5);
}

function addTrunk(plan: Plan, top: number, stoutness: number): void {
  const { kit, look, build } = plan;
  const girth = (build.height / 70) * mix(0.72, 1.6, look.girth) * stoutness;
  arm(plan, -top * 0.2, 7 + girth * 4, top * 0.6);
  build.add(Role.wood, kit.trunk[Number(look.lean > 0.5)], 0, 0, girth, top / TRUNK_PX);
}

function addLimbs({ build }: Plan, limbs: Sprite, y: number, scaleX: number, scaleY: number): void {
  build.add(Role.snow, limbs, 0, y - 2, scaleX * 0.96, scaleY).seenFrom(FINE_ZOOM);
  build.add(Role.limbs, limbs, 0, y, scaleX, scaleY);
}
