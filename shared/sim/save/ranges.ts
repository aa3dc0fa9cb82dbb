/**
 * The values that each column may hold. A range must take all that the engine can produce, or a checkpoint would be
 * refused; beyond that it need only keep out what would do harm.
 */
import { FULL_BLAZE, SCORCH_HOURS } from "../../content/fire.ts";
import { GENES, type MeasureGeneKey } from "../../content/genes.ts";
import { SPECIES } from "../../content/species.ts";
import { DEEPEST_SNOW, LOWEST_GROUND, MAX_SPRING_STEPS, SOIL_CAPACITY } from "../../content/water.ts";
import { FULL_HEALTH, FULL_STAMINA, tankSize } from "../animals/body.ts";
import { GENE_COLUMNS } from "../animals/gene-columns.ts";
import { PLANT_MEMORY_HOURS, PLANT_VISITED_HOURS } from "../animals/memory.ts";
import { PLANTS_REMEMBERED, ROUTE_CORNERS, type ANIMAL_COLUMNS } from "../animals/table.ts";
import { HIGHEST_REF, LOWEST_REF, NO_REF, type BASE_COLUMNS } from "../core/table.ts";
import type { PLOT_COLUMNS, SEED_COLUMNS } from "../flora/tables.ts";
import type { LAND_COLUMNS } from "../land/land.ts";
import { HIGHEST_CEILING } from "../land/sky.ts";
import { NO_TILE } from "../land/topology.ts";
import type { PLANT_COLUMNS } from "../plants/table.ts";
import type { HOME_COLUMNS } from "../wildlife/table.ts";
import type { World } from "../world.ts";
import { STATUS_RANGES } from "./flora.ts";
import type { PartName } from "./saved-columns.ts";

export type Range = readonly [min: number, max: number];

/** With every name required, a new column does not compile until it has a range. */
type RangesOf<Specs> = Record<keyof Specs, Range>;

const GENE_RANGES = SPECIES.flatMap(({ genes }) => Object.values(genes));
export const MAX_TRAIT = Math.max(...GENE_RANGES.map(({ max }) => max));
const leastOf = (key: MeasureGeneKey): number => Math.min(...SPECIES.map(({ genes }) => genes[key].min));

/** Of the ground, or of the water on it. */
export const SURFACE: Range = [LOWEST_GROUND, 100];

/** Room for the rounding of a 32-bit column. */
const ROUNDING = 1.001;

/** Whatever its type holds. A column of keys is checked as it is read. */
const ANY: Range = [0, 0xffff_ffff];
const COUNTER: Range = [0, 1e9];
const FRACTION: Range = [0, 1];
/** One that leads nowhere stands for something that has gone. */
const LINK: Range = [NO_REF, HIGHEST_REF];
/** The young are half grown. */
const BODY: Range = [Math.min(leastOf("size"), leastOf("speed")) / 3, MAX_TRAIT];
const TANK: Range = [0, Math.ceil(tankSize(MAX_TRAIT) * ROUNDING)];

/** It has no limit, but past this a meal is lost in the rounding of its column. */
const ENERGY: Range = [0, 1e12];
const SKY: Range = [-HIGHEST_CEILING, HIGHEST_CEILING];

const BASE: RangesOf<typeof BASE_COLUMNS> = { id: ANY, ref: [LOWEST_REF, HIGHEST_REF] };

const GENOMES = Object.fromEntries([
  ...Object.keys(GENE_COLUMNS).map((name) => [name, ANY]),
  ...GENES.filter((gene) => gene.kind === "measure").flatMap(({ key }) => [
    [`own.${key}.value`, [leastOf(key), MAX_TRAIT]],
    // It is 0 until she has mated.
    [`sire.${key}.value`, [0, MAX_TRAIT]],
  ]),
]) as RangesOf<typeof GENE_COLUMNS>;

export function rangesUnder({ rules, size }: World): Record<PartName, Record<string, Range>> {
  const across: Range = [0, size.width];
  const down: Range = [0, size.height];
  const lastTile = size.width * size.height - 1;
  const depth: Range = [0, SURFACE[1] - SURFACE[0]];
  const land: RangesOf<typeof LAND_COLUMNS> = {
    elevation: SURFACE,
    water: depth,
    flow: [0, 1e12],
    stream: FRACTION,
    soil: [0, SOIL_CAPACITY],
    snow: [0, DEEPEST_SNOW],
    groundwater: depth,
    spring: [0, MAX_SPRING_STEPS],
    sea: [0, 1],
    footing: [0, 0b11111],
    cover: ANY,
    grass: [0, 0b1111],
    blaze: [0, FULL_BLAZE],
    scorch: [0, SCORCH_HOURS],
  };
  const plants: RangesOf<typeof PLANT_COLUMNS> = {
    x: across,
    y: down,
    hoursAsSeed: COUNTER,
    ...STATUS_RANGES,
    ...(rules.flora === "fixed" && { food: [0, Math.ceil(rules["plants.maxFood"])] }),
    genome: ANY,
  };
  const seeds: RangesOf<typeof SEED_COLUMNS> = {
    x: across,
    y: down,
    genome: ANY,
    lineage: COUNTER,
    generation: COUNTER,
    daysLeft: COUNTER,
    carrier: LINK,
  };
  const plots: RangesOf<typeof PLOT_COLUMNS> = { nutrients: FRACTION, forage: LINK, pollen: LINK };
  const homes: RangesOf<typeof HOME_COLUMNS> = {
    kind: ANY,
    x: [0.5, size.width - 0.5],
    y: [0.5, size.height - 0.5],
    crowd: COUNTER,
    mother: LINK,
    emptyHours: COUNTER,
  };
  const animals: RangesOf<typeof ANIMAL_COLUMNS> = {
    kind: ANY,
    female: [0, 1],
    generation: COUNTER,
    motherId: ANY,
    ...GENOMES,
    size: BODY,
    speed: BODY,
    visionShare: FRACTION,
    endurance: [leastOf("stamina") / ROUNDING, MAX_TRAIT],
    coat: FRACTION,
    vigour: FRACTION,
    ageDays: COUNTER,
    childDaysLeft: ANY,
    health: [0, FULL_HEALTH],
    food: rules.behaviour === "reflexes" ? ENERGY : TANK,
    water: TANK,
    stamina: [0, FULL_STAMINA],
    deathCause: ANY,
    pregnancy: ANY,
    breedingHoursLeft: COUNTER,
    state: ANY,
    idleTicksLeft: ANY,
    balkedHoursLeft: ANY,
    biteCueTicksLeft: ANY,
    mateCueTicksLeft: ANY,
    alarmCueTicksLeft: ANY,
    home: LINK,
    drowsy: [0, 1],
    barren: [0, 1],
    enemy: LINK,
    prey: LINK,
    mate: LINK,
    plant: LINK,
    plantMemory: LINK,
    plantMemoryHours: [-PLANT_VISITED_HOURS, PLANT_MEMORY_HOURS],
    plantsKnown: [0, PLANTS_REMEMBERED],
    shore: [NO_TILE, lastTile],
    shoreForgottenHours: COUNTER,
    x: across,
    y: down,
    z: SKY,
    headingX: [-1, 1],
    headingY: [-1, 1],
    gait: ANY,
    drag: FRACTION,
    wading: [0, 1],
    goalX: across,
    goalY: down,
    goalZ: SKY,
    route: ANY,
    corners: [0, lastTile],
    cornerLayers: SKY,
    cornersLeft: [0, ROUTE_CORNERS],
  };
  return {
    land,
    animals: { ...BASE, ...animals },
    homes: { ...BASE, ...homes },
    plants: { ...BASE, ...plants },
    seeds: { ...BASE, ...seeds },
    plots: { ...BASE, ...plots },
  };
}
