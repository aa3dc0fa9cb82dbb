/** A mother, from late in her pregnancy to her litter. */
import { SPECIES } from "../../../shared/content/species.ts";
import { TICKS_PER_HOUR } from "../../../shared/content/time.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import { isAlive, isPregnant, type Field } from "./field.ts";
import { closeUp, type Story } from "./story.ts";

const NEST_TILES = 4;

/** A pregnancy lasts a fixed time. One whose start was missed is taken to be half of the way through what is left. */
export function ticksUntilDue(field: Field, mother: AnimalView): number {
  const { sinceTick, isExact } = field.carrying.get(mother.id) ?? { sinceTick: field.now.tick, isExact: false };
  const atMost = SPECIES[mother.kind].pregnancyHours * TICKS_PER_HOUR - (field.now.tick - sinceTick);
  return isExact ? atMost : atMost / 2;
}

export function birthStory(first: Field, motherAtFirst: AnimalView): Story {
  const title = first.titleOf(motherAtFirst);
  return {
    kind: "birth",
    shot: closeUp(motherAtFirst, `${title} is about to give birth`),
    follow(field) {
      const mother = field.byId.get(motherAtFirst.id);
      if (!mother) this.shot = { ...this.shot, caption: `${title} is out of sight` };
      else if (isPregnant(mother)) this.shot = closeUp(mother, this.shot.caption);
      else if (isAlive(mother)) this.shot = closeUp(mother, `${title} has ${describeLitter(field, mother)}`);
      else this.shot = closeUp(mother, `${title} has died`);
      return !mother || !isPregnant(mother);
    },
  };
}

/** Gives no number when a neighbour gave birth at the same moment, since the litters cannot be told apart. */
function describeLitter(field: Field, mother: AnimalView): string {
  const { now, before } = field;
  const near = (other: AnimalView, tiles: number): boolean =>
    other.kind === mother.kind && field.tilesBetween(mother, other) < tiles;
  const litter = now.animals.filter(
    (other) => near(other, NEST_TILES) && other.flags & AnimalFlag.young && !before.has(other.id),
  );
  const mothers = now.animals.filter(
    (other) => near(other, 2 * NEST_TILES) && !isPregnant(other) && isPregnant(before.get(other.id) ?? other),
  );
  return litter.length === 0 || mothers.length > 1 ? "given birth" : `had a litter of ${litter.length}`;
}
