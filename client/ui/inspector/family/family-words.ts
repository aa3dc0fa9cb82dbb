/** A family and its members, in words. */
import type { Family, Relative } from "../../../../shared/protocol/family.ts";
import { describeLoss, describeTicks, LOSS_WORDS } from "../../../../shared/protocol/fate-words.ts";
import { dayOf } from "../../clock/clock-words.ts";
import { capitalise, countOf, formatCount } from "../../common/words.ts";
import { layOutFamily } from "./family-layout.ts";

/** Short enough for a place in the tree. */
export function describeStanding({ fate }: Relative): string {
  if (!fate) return "alive";
  if (fate.loss === "removed") return "removed";
  return fate.killer ? describeLoss(fate) : LOSS_WORDS[fate.loss].one;
}

export function describeLife({ generation, sinceTick, fate, young }: Relative, seed: number, nowTick: number): string {
  const isBornHere = generation > 1;
  const start = `${isBornHere ? "Born" : "Came here full-grown"} on day ${formatCount(dayOf(Math.max(0, sinceTick)))}.`;
  const span = describeTicks((fate?.tick ?? nowTick) - sinceTick);
  const age = isBornHere ? `${span} old` : `after ${span} here`;
  const end = fate
    ? `${capitalise(describeLoss(fate, seed))} on day ${formatCount(dayOf(fate.tick))}, ${age}.`
    : `Alive, ${age}.`;
  return `${start} ${end} ${fate ? "Had" : "Has had"} ${young === 0 ? "no" : formatCount(young)} young.`;
}

/** "Of 26 ancestors, 3 are alive, 15 were eaten and 8 starved." */
export function describeAncestors(family: Family): string {
  const [self, ...ancestors] = family.members;
  if (self.generation === 1) return "The first of its line: it was not born here.";
  if (ancestors.length === 0) return "Its parents lived before this world's families were recorded.";
  const counts = new Map<NonNullable<Relative["fate"]>["loss"] | null, number>();
  for (const { fate } of ancestors) counts.set(fate?.loss ?? null, (counts.get(fate?.loss ?? null) ?? 0) + 1);
  const parts = [...counts]
    .sort((one, other) => other[1] - one[1])
    .map(([loss, count]) =>
      loss ? countOf(count, LOSS_WORDS[loss].one, LOSS_WORDS[loss].many) : countOf(count, "is alive", "are alive"),
    );
  const fates = `Of ${countOf(ancestors.length, "ancestor")} on record, ${new Intl.ListFormat("en-GB").format(parts)}.`;
  const hasRepeats = layOutFamily(family).length > family.members.length;
  return hasRepeats ? `${fates} Kin have mated, so some appear more than once.` : fates;
}
