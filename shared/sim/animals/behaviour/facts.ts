/** Works out which of the state machine's facts hold for an animal. On the way it lets go of any animal that is lost. */
import { PlantStage, State } from "../../../content/states.ts";
import { NO_REF, NO_ROW, rowOf } from "../../core/table.ts";
import { wildFacts } from "../../wildlife/facts.ts";
import type { World } from "../../world.ts";
import { FULL_STAMINA, isHungry, isThirsty, tankSize } from "../body.ts";
import { isReadyToMate } from "../breeding.ts";
import { hasMeat } from "../death.ts";
import {
  CHASE_TILES,
  reachesAnimal,
  reachesGround,
  reachTiles,
  tilesBetween,
  tilesToGoal,
  tilesToPlant,
  tilesToShore,
} from "../distances.ts";
import { altitudeOf, flies } from "../height.ts";
import { knowsWater } from "../memory.ts";
import { canGetAt } from "../range.ts";
import { Pregnancy, Route } from "../table.ts";
import { Fact } from "./transitions.ts";

const HUNGRIER_FRACTION = 0.2;
const WANDER_ARRIVAL_TILES = 2.5;
const SEARCH_ARRIVAL_REACHES = 2;
/** A hunter with no stamina keeps on only while its prey is this near to being in reach. */
const LAST_LUNGE_TILES = 2;
/** A flier comes down to bear its young. */
const NESTING_TILES = 1;
const FULL_WITHIN = 5;
/** For a tiny body, "5 below full" could be below hungry. */
const FULL_WITHIN_FRACTION = 0.25;

const PURSUITS = Fact.knowsWater | Fact.knowsPlant | Fact.hasPrey | Fact.canHunt | Fact.canCourt;

export function findFacts(world: World, animal: number): number {
  const { animals } = world;
  let facts = stateFacts(world, animal);
  if (animals.pregnancy[animal] === Pregnancy.due && altitudeOf(world, animal) < NESTING_TILES) facts |= Fact.due;
  if (isHungry(animals, animal)) facts |= Fact.hungry;
  if (isThirsty(animals, animal)) facts |= Fact.thirsty;
  if (knowsWater(animals, animal)) facts |= Fact.knowsWater;
  if (animals.plantsKnown[animal] > 0) facts |= Fact.knowsPlant;
  if (animals.enemy[animal] !== NO_REF) facts |= enemyFacts(world, animal);
  if (animals.prey[animal] !== NO_REF) facts |= preyFacts(world, animal);
  if (animals.mate[animal] !== NO_REF) facts |= mateFacts(world, animal);
  if (world.kinds[animals.kind[animal]].isWild) facts = wildFacts(world, animal, facts);
  return animals.balkedHoursLeft[animal] > 0 ? facts & ~PURSUITS : facts;
}

function enemyFacts(world: World, animal: number): number {
  const { animals } = world;
  const enemy = rowOf(animals, animals.enemy[animal]);
  const isNear =
    enemy !== NO_ROW && animals.state[enemy] !== State.dead && tilesBetween(world, animal, enemy) <= CHASE_TILES;
  if (isNear && canGetAt(world, enemy, animal)) return Fact.threatened;
  animals.enemy[animal] = NO_REF;
  return 0;
}

function preyFacts(world: World, animal: number): number {
  const { animals } = world;
  const { state, stamina } = animals;
  const prey = rowOf(animals, animals.prey[animal]);
  const tiles = prey === NO_ROW ? Infinity : tilesBetween(world, animal, prey);
  if (tiles > CHASE_TILES || state[prey] === State.shelter || (state[prey] === State.dead && !hasMeat(animals, prey))) {
    animals.prey[animal] = NO_REF;
    return 0;
  }
  const isDead = state[prey] === State.dead;
  const reach = reachTiles(world, animal);
  let facts: number = Fact.hasPrey;
  if (isHungry(animals, animal) && (isDead || stamina[animal] === FULL_STAMINA)) facts |= Fact.canHunt;
  if (state[animal] !== State.hunt && state[animal] !== State.eat) return facts;
  if (isDead) facts |= Fact.edible;
  else if (stamina[animal] === 0 && tiles > reach + LAST_LUNGE_TILES) facts |= Fact.exhausted;
  return reachesAnimal(world, animal, prey) ? facts | Fact.inReach : facts;
}

function mateFacts({ animals }: World, animal: number): number {
  const mate = rowOf(animals, animals.mate[animal]);
  if (mate === NO_ROW) animals.mate[animal] = NO_REF;
  return mate !== NO_ROW && isReadyToMate(animals, animal) && isReadyToMate(animals, mate) ? Fact.canCourt : 0;
}

/** The facts whose meaning depends on what it is doing. */
function stateFacts(world: World, animal: number): number {
  const { animals } = world;
  switch (animals.state[animal]) {
    case State.wander:
      return arrivalFacts(world, animal, WANDER_ARRIVAL_TILES);
    case State.searchWorld:
      return arrivalFacts(world, animal, SEARCH_ARRIVAL_REACHES * reachTiles(world, animal));
    case State.idle:
    case State.shelter:
    case State.howl:
      return animals.idleTicksLeft[animal] === 0 ? Fact.done : 0;
    case State.pursueWater:
      return waterFacts(world, animal);
    case State.pursueFood:
      return plantFacts(world, animal);
    case State.eat:
      return plantFacts(world, animal) | fillFacts(animals.food[animal], tankSize(animals.size[animal]));
    case State.drink:
      return fillFacts(animals.water[animal], tankSize(animals.size[animal]));
    default:
      return 0;
  }
}

function arrivalFacts(world: World, animal: number, arrivalTiles: number): number {
  const { route, pregnancy } = world.animals;
  const mustLand = pregnancy[animal] === Pregnancy.due && flies(world, animal);
  return route[animal] === Route.failed || (tilesToGoal(world, animal) <= arrivalTiles && !mustLand) ? Fact.done : 0;
}

function waterFacts(world: World, animal: number): number {
  const { animals } = world;
  const { food, water, size } = animals;
  const facts = food[animal] + HUNGRIER_FRACTION * tankSize(size[animal]) < water[animal] ? Fact.hungrier : 0;
  const isInReach = knowsWater(animals, animal) && reachesGround(world, animal, tilesToShore(world, animal));
  return isInReach ? facts | Fact.inReach : facts;
}

function plantFacts(world: World, animal: number): number {
  const { animals, plants } = world;
  const plant = rowOf(plants, animals.plant[animal]);
  if (plant === NO_ROW) return 0;
  const facts = plants.stage[plant] === PlantStage.mature ? Fact.edible : 0;
  return reachesGround(world, animal, tilesToPlant(world, animal, plant)) ? facts | Fact.inReach : facts;
}

function fillFacts(level: number, tank: number): number {
  return tank - level < Math.min(FULL_WITHIN, tank * FULL_WITHIN_FRACTION) ? Fact.done : 0;
}
