/** A kind is a species as one world has it: its record, that world's rules for it, and its place in the food web. */
import type { Rules } from "../../content/rules.ts";
import { SPECIES, type Species } from "../../content/species.ts";
import { State } from "../../content/states.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { metabolicLoad } from "./metabolism.ts";

/** For a body of the founders' mean size. */
const REFLEX_REACH_TILES = 1;

export interface Kind extends Species {
  preyKinds: number[];
  predatorKinds: number[];
  forgetsWaterInState: number;
  hasReflexes: boolean;
  /** Whether it follows its `ways`. */
  isWild: boolean;
  territoryTiles: number;
  /** Tiles a second for each unit of its speed, as `runFactor` is at a run. */
  walkFactor: number;
  /** 0 for a walker, and under reflexes, where a flier goes straight to whatever height it has chosen. */
  cruiseTiles: number;
  /** What a body of the founders' mean burns. */
  foundersLoad: number;
}

export function createKinds(rules: Rules): Kind[] {
  if (rules.behaviour === "reflexes" && rules.breeding === "sexual") {
    throw new Refusal(
      "Animals with behaviour=reflexes do not court, so they could never breed. Set breeding=clonal too.",
    );
  }
  return SPECIES.map((species) => inOneShape(createKind(species, rules)));
}

/** V8 gives what a spread makes a new shape each time, and code that has met more than four shapes reads them all slowly. */
function inOneShape(kind: Kind): Kind {
  return Object.fromEntries(Object.entries(kind).sort(([one], [other]) => (one < other ? -1 : 1))) as unknown as Kind;
}

export function isWildUnder({ wildlife, behaviour }: Rules): boolean {
  return wildlife === "on" && behaviour === "needs";
}

function createKind(species: Species, rules: Rules): Kind {
  const kindsWhere = (test: (other: Species) => boolean): number[] =>
    SPECIES.flatMap((other, kind) => (test(other) ? [kind] : []));
  const { key, genes } = species;
  const hasReflexes = rules.behaviour === "reflexes";
  // Rounded as a body is, so that the mean one has exactly the values of its rules.
  const [size, speed] = [Math.fround(genes.size.founderMean), Math.fround(genes.speed.founderMean)];
  const reflexPace = rules[`${key}.tilesPerSecond`] / speed;
  const isWild = isWildUnder(rules);
  const body = { ...species, ...(isWild && species.wildBody) };
  return {
    ...body,
    preyKinds: kindsWhere((other) => species.prey.includes(other.key)),
    predatorKinds: kindsWhere((other) => other.prey.includes(key)),
    forgetsWaterInState: State[species.forgetsWaterIn],
    forgetWaterHours: rules[`${key}.forgetWaterHours`],
    mateCallTiles: rules[`${key}.mateCallTiles`],
    reflexes: {
      sightTiles: rules[`${key}.sightTiles`],
      tilesPerSecond: rules[`${key}.tilesPerSecond`],
      clonesPerSecond: rules[`${key}.clonesPerSecond`],
    },
    hasReflexes,
    isWild,
    territoryTiles: rules[`${key}.territoryTiles`],
    walkFactor: hasReflexes ? reflexPace : 1,
    runFactor: hasReflexes ? reflexPace : body.runFactor,
    reach: hasReflexes ? REFLEX_REACH_TILES / size : species.reach,
    cruiseTiles: hasReflexes ? 0 : (species.flight?.cruiseTiles ?? 0),
    foundersLoad: metabolicLoad(size, speed),
  };
}
