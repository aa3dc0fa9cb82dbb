/** Spending the reserve: on roots first, then on the stem, and then on a full crown. */
import { Gene } from "../../content/flora/genes.ts";
import { Phase } from "../../content/flora/status.ts";
import type { Plants } from "../plants/table.ts";
import { keptReserveOf, matureHeightOf, PERCENT, type Body } from "./body.ts";

/** A shoot starts once its roots are this far on, and carries no more than this much of a crown. */
const ROOTED_PERCENT = 50;
const SHOOT_LEAF_PERCENT = 70;
/** Of what it can spare, a mature plant still puts this much into height. */
const MATURE_STEM_SHARE = 0.35;

/** Grows a part by up to `most` percent, as far as the reserve goes. */
function buy({ reserve }: Plants, plant: number, part: Uint8Array, most: number, fullMass: number): void {
  const percent = Math.min(Math.floor(most), Math.floor((PERCENT * reserve[plant]) / fullMass));
  if (percent <= 0) return;
  part[plant] += percent;
  reserve[plant] = Math.max(0, reserve[plant] - (percent * fullMass) / PERCENT);
}

/** `hasWater`: it got the least that it needs, without which the stem does not grow. */
export function grow(plants: Plants, plant: number, body: Body, hasWater: boolean): void {
  const { genes } = body;
  const { roots, leaves, height, reserve } = plants;
  const pace = genes[Gene.pace];
  const isMature = height[plant] >= Math.fround(matureHeightOf(body));
  if (roots[plant] < PERCENT) {
    // Once it is rooted, they keep in step with its leaves.
    const wanted = Math.min(PERCENT, Math.max(ROOTED_PERCENT, leaves[plant] + 35));
    buy(plants, plant, roots, Math.min(wanted - roots[plant], 15 + 50 * pace), body.rootMass);
  }
  if (roots[plant] < ROOTED_PERCENT) {
    plants.phase[plant] = Phase.rooting;
    return;
  }
  const room = (isMature ? PERCENT : SHOOT_LEAF_PERCENT) - leaves[plant];
  buy(plants, plant, leaves, Math.min(room, 10 + 35 * genes[Gene.regrowth]), body.leafMass);
  plants.phase[plant] = isMature ? Phase.leafy : Phase.shooting;

  const spare = reserve[plant] - keptReserveOf(body) * (isMature ? 1 : 0.5);
  if (!hasWater || spare <= 0 || height[plant] >= Math.fround(body.fullHeight)) return;
  const cost = body.costOfHeight;
  const afforded = (spare * (0.3 + 0.7 * pace) * (isMature ? MATURE_STEM_SHARE : 1)) / cost;
  const gain = Math.min(afforded, 0.04 + 0.3 * pace, body.fullHeight - height[plant]);
  height[plant] += gain;
  reserve[plant] = Math.max(0, reserve[plant] - gain * cost);
}
