/** A plant's day: it drinks, makes sugar or sleeps, bears the weather, grows, flowers, and in the end dies. */
import { Gene } from "../../content/flora/genes.ts";
import { Limit, Phase } from "../../content/flora/status.ts";
import { removeRow } from "../core/table.ts";
import type { World } from "../world.ts";
import { Body, lifeDaysOf, PERCENT, waterRoomOf } from "./body.ts";
import { dropBlossom, flower } from "./flowering.ts";
import { offerFood } from "./forage.ts";
import { grow } from "./growing.ts";
import { BLANKET_SNOW, harm, heal, leastWaterOf, weather, wilt } from "./harm.ts";
import { drink, feelMoisture, liftedOf, makeSugar, scarcest, upkeepOf } from "./needs.ts";
import { feedSoil, plotAt } from "./plots.ts";
import type { Site } from "./site.ts";
import { joinStand, leaveStand } from "./stands.ts";

/** The moisture below which the most wary plant sleeps. */
const WARIEST_MOISTURE = 0.2;
/** Of what it needs when awake. */
const DORMANT_EFFORT = 0.2;
const LEAF_FALL_PERCENT = 25;
const RESERVE_WASTED_PER_DAY = 0.025;
/** Of the tender growth that grazers have taken, this share is still missing a day later. */
const STILL_GRAZED = 0.5;
const HUNGER_DAMAGE = 0.12;
const AGEING_DAMAGE = 0.15;
const NUTRIENTS_PER_MASS = 0.05;
/** The dead stand for this many days, and one more for each tile of their height. */
const DEAD_DAYS = 1;

/** Scratch: it carries nothing from one plant to the next. */
const body = new Body();

/** It may remove the plant's row. */
export function tendPlant(world: World, plant: number, site: Site): void {
  const { plants } = world;
  const x = plants.x[plant];
  const y = plants.y[plant];
  leaveStand(world, plant, body.read(plants, plant));
  if (plants.phase[plant] === Phase.dead) {
    if (++plants.restingDays[plant] > DEAD_DAYS + body.height) removeRow(plants, plant);
    else joinStand(world, plant, body);
    return;
  }
  plants.ageDays[plant]++;
  site.readWeather(world, x, y).readNeighbours(world, x, y, body.height);
  plants.shade[plant] = PERCENT * site.shade;
  const moisture = feelMoisture(world, plant, body, site);
  const sleepsFor = reasonToSleep(world, plant, site, moisture);
  if (sleepsFor === Limit.nothing) live(world, plant, site, moisture);
  else sleep(world, plant, site, moisture, sleepsFor);
  plants.grazed[plant] *= STILL_GRAZED;
  if (plants.health[plant] === 0) die(world, plant, body);
  joinStand(world, plant, body.measure(plants, plant));
  offerFood(world, plant, body);
}

function reasonToSleep({ plants }: World, plant: number, site: Site, moisture: number): number {
  const { genes } = body;
  if (site.warmth < genes[Gene.sleepWarmth] || (site.snow > BLANKET_SNOW && body.height < 1)) return Limit.cold;
  const isDry = liftedOf(body, moisture) < WARIEST_MOISTURE * genes[Gene.sleepDryness];
  return isDry && plants.storedWater[plant] < 0.3 * waterRoomOf(body) ? Limit.water : Limit.nothing;
}

function live(world: World, plant: number, site: Site, moisture: number): void {
  const { plants } = world;
  if (plants.health[plant] > 0) plants.limit[plant] = Limit.nothing;
  else return;
  plants.restingDays[plant] = 0;
  const waterMet = drink(world, plant, body, site, moisture, 1);
  plants.waterMet[plant] = PERCENT * waterMet;
  const upkeep = upkeepOf(body, site);
  const gain = makeSugar(world, plant, body, site, waterMet) - upkeep;
  plants.vigour[plant] += 0.2 * (gain - plants.vigour[plant]);
  plants.limit[plant] = scarcest(plants, plant, body, site);
  const isOld = ++plants.activeDays[plant] > lifeDaysOf(body.genes, body.height);
  if (!isOld) heal(plants, plant, body);
  earn(world, plant, gain, upkeep, 1);
  weather(plants, plant, body, site, false);
  wilt(plants, plant, body, waterMet, 1);
  if (isOld) harm(plants, plant, plants.starved, Limit.age, AGEING_DAMAGE);
  if (plants.health[plant] === 0) return;
  grow(plants, plant, body, waterMet >= leastWaterOf(body));
  if (plants.phase[plant] === Phase.leafy) flower(world, plant, body, site);
}

function sleep(world: World, plant: number, site: Site, moisture: number, reason: number): void {
  const { plants } = world;
  if (plants.health[plant] === 0) return;
  const { seasonPace } = site;
  dropBlossom(world, plant);
  plants.phase[plant] = Phase.dormant;
  plants.limit[plant] = reason;
  plants.restingDays[plant]++;
  const kept = Math.ceil(PERCENT * (1 - body.genes[Gene.leafDrop]));
  if (plants.leaves[plant] > kept) plants.leaves[plant] = Math.max(kept, plants.leaves[plant] - LEAF_FALL_PERCENT);
  const waterMet = drink(world, plant, body, site, moisture, DORMANT_EFFORT);
  plants.waterMet[plant] = PERCENT * waterMet;
  const upkeep = upkeepOf(body, site);
  earn(world, plant, -DORMANT_EFFORT * upkeep, upkeep, seasonPace);
  weather(plants, plant, body, site, true);
  wilt(plants, plant, body, waterMet, Math.sqrt(seasonPace));
}

/** What the reserve cannot cover, its health pays. */
function earn({ plants }: World, plant: number, gain: number, upkeep: number, pace: number): void {
  const reserve = plants.reserve[plant] * (1 - RESERVE_WASTED_PER_DAY * pace) + gain * pace;
  plants.reserve[plant] = Math.max(0, reserve);
  const cause = plants.limit[plant] === Limit.nothing ? Limit.dimness : plants.limit[plant];
  if (reserve < 0) harm(plants, plant, plants.starved, cause, HUNGER_DAMAGE * (pace * 0.3 - reserve / upkeep));
}

/** For a plant that has left its stand. What it was made of goes back to the soil. */
export function die(world: World, plant: number, { leafMass, rootMass, stemMass }: Body): void {
  const { plants, flora } = world;
  dropBlossom(world, plant);
  plants.phase[plant] = Phase.dead;
  plants.restingDays[plant] = plants.leaves[plant] = plants.reserve[plant] = plants.storedWater[plant] = 0;
  const mass = leafMass + rootMass + 0.2 * stemMass;
  feedSoil(world, plotAt(flora, plants.x[plant], plants.y[plant]), NUTRIENTS_PER_MASS * mass);
}
