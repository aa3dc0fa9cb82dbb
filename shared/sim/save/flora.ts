/** The evolving plants in a save: the ranges of their status, and the checks that rebuild what a file leaves out. */
import { PLANT_STATUS, Phase, type PlantStatus, type PlantStatusKey } from "../../content/flora/status.ts";
import { rangeSize } from "../../protocol/flora/tree.ts";
import { HIGHEST_REF, NO_REF } from "../core/table.ts";
import { Body } from "../flora/body.ts";
import { plotAt } from "../flora/plots.ts";
import { joinStand } from "../flora/stands.ts";
import type { World } from "../world.ts";
import { Flaw, mustBe } from "./refusals.ts";

const HIGHEST: Record<PlantStatus["unit"], number> = {
  percent: 100,
  share: 1,
  tiles: 6,
  days: 1e9,
  count: 2e9,
  sugar: 1e6,
  water: 1e3,
  food: 1e7,
  key: 255,
  link: HIGHEST_REF,
};

export const STATUS_RANGES = Object.fromEntries(
  Object.entries(PLANT_STATUS).map(([key, { unit }]) => [key, [key === "vigour" ? -HIGHEST.sugar : 0, HIGHEST[unit]]]),
) as unknown as Record<PlantStatusKey, readonly [number, number]>;

const LEAST_HEIGHT = 0.01;

export function checkFlora(world: World): void {
  const { flora, plants, seeds, plots } = world;
  if (plots.count !== flora.bank.length)
    throw mustBe("the number of plots", `${flora.bank.length}, as its rules and size say`, plots.count);
  checkLineages(world);
  if (world.rules.flora === "fixed") {
    if (seeds.count > 0) throw new Flaw("it has seeds, although its plants are fixed");
    return;
  }
  const living = new Set(flora.lineages.filter(({ extinctDay }) => extinctDay === null).map(({ id }) => id));
  const body = new Body();
  for (let plant = 0; plant < plants.count; plant++) {
    if (plants.phase[plant] !== Phase.dead && !living.has(plants.lineage[plant]))
      throw mustBe(`plants[${plant}].lineage`, "the id of a living lineage", plants.lineage[plant]);
    if (plants.height[plant] < LEAST_HEIGHT)
      throw mustBe(`plants[${plant}].height`, `at least ${LEAST_HEIGHT}`, plants.height[plant]);
    joinStand(world, plant, body.read(plants, plant));
  }
  for (let seed = 0; seed < seeds.count; seed++) {
    const place = [seeds.x[seed], seeds.y[seed]] as const;
    if (!living.has(seeds.lineage[seed]))
      throw mustBe(`seeds[${seed}].lineage`, "the id of a living lineage", seeds.lineage[seed]);
    if (place[0] >= world.size.width || place[1] >= world.size.height)
      throw mustBe(`seeds[${seed}].x and y`, "on the map", place);
    if (seeds.carrier[seed] !== NO_REF) continue;
    const plot = plotAt(flora, ...place);
    if (flora.bank[plot] !== NO_REF) throw mustBe(`seeds[${seed}].x and y`, "in a plot with no other seed", place);
    flora.bank[plot] = seeds.ref[seed];
  }
}

function checkLineages({ flora: { lineages, nextLineage }, size }: World): void {
  const { width, height } = rangeSize(size);
  const digits = Math.ceil((width * height) / 4);
  lineages.forEach(({ id, parent, range }, at) => {
    const field = `flora.lineages[${at}]`;
    if (id >= nextLineage || id <= (lineages[at - 1]?.id ?? 0))
      throw mustBe(`${field}.id`, `above the one before it, and below nextLineage, which is ${nextLineage}`, id);
    if (parent !== null && (parent >= id || !lineages.some((each) => each.id === parent)))
      throw mustBe(`${field}.parent`, "null or the id of an earlier lineage", parent);
    if (range.length !== digits) throw mustBe(`the length of ${field}.range`, `${digits}`, range.length);
  });
}
