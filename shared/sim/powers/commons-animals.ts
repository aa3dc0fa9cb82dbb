/** Visitors add animals only where there is food for them, and remove only spare newcomers, both at a trickle. */
import { SPECIES_KEYS, type SpeciesKey } from "../../content/species.ts";
import { PlantStage, State } from "../../content/states.ts";
import { ANIMAL_CAP } from "../../content/visitors.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { amountOf, capitalise, pluralOf } from "../../protocol/words.ts";
import { removeAnimal } from "../animals/death.ts";
import { countLiving } from "../animals/ledger.ts";
import type { World } from "../world.ts";
import { draw, grant, leastOf, type Allowance, type Visit } from "./commons-state.ts";
import { addAnimals, countToAdd, rowsUnderBrush } from "./life.ts";

function countAll({ animals }: World, kinds: readonly number[]): number {
  return kinds.reduce((sum, kind) => sum + countLiving(animals, kind), 0);
}

/** The other species that hunt any of its prey. */
function rivalsOf({ kinds }: World, kind: number): number[] {
  const hunters = kinds[kind].preyKinds.flatMap((prey) => kinds[prey].predatorKinds);
  return [...new Set(hunters)].filter((hunter) => hunter !== kind);
}

/** A newcomer could crowd the world's own hunters out, and with immigration it would never leave. */
function refuseInvader(world: World, kind: number): void {
  const hasLivedHere = (each: number): boolean => world.ledger[each].added > 0;
  const native = rivalsOf(world, kind).find(hasLivedHere);
  if (hasLivedHere(kind) || native === undefined) return;
  const [they, natives] = [capitalise(world.kinds[kind].plural), world.kinds[native].plural];
  throw new Refusal(
    `${they} have never lived here, and could crowd out the ${natives}. Only a host can bring them in.`,
  );
}

/** A fixed plant always grows back. An evolving one may be a seedling, a thornbush or a tree, and feed nobody. */
function grazersFed({ plants: { count, food, stage }, rules }: World): number {
  if (rules.flora === "fixed") return count * ANIMAL_CAP.grazersPerPlant;
  let standing = 0;
  for (let plant = 0; plant < count; plant++) if (stage[plant] === PlantStage.mature) standing += food[plant];
  return standing / ANIMAL_CAP.foodPerGrazer;
}

/** The number up to which visitors may add a species and its rivals together. */
function ceilingOf(world: World, kind: number): number {
  const { eatsPlants, preyKinds } = world.kinds[kind];
  const fedByPlants = eatsPlants ? grazersFed(world) : 0;
  const prey = countAll(world, preyKinds);
  return Math.floor(fedByPlants + (prey > ANIMAL_CAP.rare ? prey / ANIMAL_CAP.preyPerHunter : 0));
}

/** The number down to which visitors may remove it: enough to last, and to feed whatever hunts it. */
function floorOf(world: World, kind: number): number {
  const { history, kinds } = world;
  const { key, predatorKinds } = kinds[kind];
  const lately = history.slice(-ANIMAL_CAP.recentDays).map(({ species }) => species[key].count);
  const forHunters = countAll(world, predatorKinds) * ANIMAL_CAP.preyKeptPerHunter;
  return Math.ceil(Math.max(ANIMAL_CAP.rare, forHunters, Math.max(...lately) * ANIMAL_CAP.shareOfRecentPeak));
}

function shareOf(number: number, shares: Allowance, leastAtOnce: number): Allowance {
  const scale = Math.max(number, leastAtOnce / shares.atOnce);
  return { atOnce: Math.max(leastAtOnce, number * shares.atOnce), perDay: scale * shares.perDay };
}

export function addVisitorAnimals(visit: Visit, species: SpeciesKey): number {
  const { world, act } = visit;
  const kind = SPECIES_KEYS.indexOf(species);
  refuseInvader(world, kind);
  const ceiling = ceilingOf(world, kind);
  const room = ceiling - countAll(world, [kind, ...rivalsOf(world, kind)]);
  const wanted = countToAdd(act, species);
  const least = leastOf(act, wanted);
  if (room < least) {
    const more = room > 0 ? `only ${amountOf(room, species)} more` : `no more ${pluralOf(species)}`;
    throw new Refusal(`There is food for ${more} just now. Give them more to eat, or try again later.`);
  }
  const allowance = shareOf(ceiling, ANIMAL_CAP.added, ANIMAL_CAP.leastAddedAtOnce);
  const count = grant(visit, allowance, Math.min(wanted, room), least);
  addAnimals(world, { ...act, count }, species);
  draw(visit, allowance, count);
  return count;
}

export function removeVisitorAnimals(visit: Visit, species: SpeciesKey): number {
  const { world, act } = visit;
  const { animals } = world;
  const kind = SPECIES_KEYS.indexOf(species);
  const isLiving = (animal: number): boolean => animals.kind[animal] === kind && animals.state[animal] !== State.dead;
  // Whoever may pick among those born here can breed prey that nothing catches.
  const isNewcomer = (animal: number): boolean => isLiving(animal) && animals.generation[animal] === 1;
  const wanted = rowsUnderBrush(world, animals, act, isNewcomer).length;
  if (wanted === 0) {
    if (rowsUnderBrush(world, animals, act, isLiving).length === 0) return 0;
    throw new Refusal(`These ${pluralOf(species)} were born here. Visitors can remove only ones that were brought in.`);
  }
  const living = countLiving(animals, kind);
  const surplus = living - floorOf(world, kind);
  const least = leastOf(act, wanted);
  if (surplus < least) {
    const spare = surplus > 0 ? `only ${amountOf(surplus, species)}` : "none";
    throw new Refusal(
      `${capitalise(pluralOf(species))} are protected: the land can spare ${spare} just now. Try again when they thrive.`,
    );
  }
  const allowance = shareOf(living, ANIMAL_CAP.removed, 1);
  const count = grant(visit, allowance, Math.min(wanted, surplus), least);
  for (const animal of rowsUnderBrush(world, animals, { ...act, count }, isNewcomer)) removeAnimal(world, animal);
  draw(visit, allowance, count);
  return count;
}
