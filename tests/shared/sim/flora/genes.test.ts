import { sum } from "d3-array";
import { expect, test } from "vitest";
import { PLANT_GENES } from "../../../../shared/content/flora/genes.ts";
import { readGenes } from "../../../../shared/protocol/flora/genome.ts";
import { lookOf } from "../../../../shared/protocol/flora/look.ts";
import { applyAct } from "../../../../shared/sim/index.ts";
import { fillWith, genomeWith, livingRows, runDays, seasonalGarden } from "../../../support/flora.ts";
import { ARENAS } from "../../../support/gene-arenas.ts";
import { BEATEN, contest, ENDS } from "../../../support/gene-contests.ts";

const DAYS = 30;

/** Day by day, how many live and how much seed they have made. Nothing mutates, so only the genes' work can differ. */
function* fortunes(genome: Uint32Array) {
  const world = seasonalGarden(45, {}, 1);
  applyAct(world, { power: "add", target: "water", x: 16, y: 16, radius: 3 });
  fillWith(world, [genome]);
  applyAct(world, { power: "add", target: "rabbit", x: 16, y: 16, radius: 8, count: 6 });
  for (let day = 0; day < DAYS; day++) {
    runDays(world, 1);
    const rows = livingRows(world);
    yield `${rows.length} ${sum(rows, (row) => world.plants.seedsMade[row])}`;
  }
}

const usual = [...fortunes(genomeWith())];

function changesFortunes(genome: Uint32Array) {
  let day = 0;
  for (const fortune of fortunes(genome)) if (fortune !== usual[day++]) return true;
  return false;
}

test.each(PLANT_GENES.filter(({ cost }) => cost !== null))("$key changes survival or seed", ({ key, min, max }) => {
  expect([max, min].some((value) => changesFortunes(genomeWith({ [key]: value })))).toBe(true);
});

const LOOKS_ALONE = PLANT_GENES.filter(({ cost }) => cost === null);

test.each(LOOKS_ALONE)("$key changes looks", ({ key, max }) => {
  expect(lookOf(readGenes(genomeWith({ [key]: max })))).not.toEqual(lookOf(readGenes(genomeWith())));
});

test("the seven genes of looks alone change nothing else, so a difference above is no chance", () => {
  expect(LOOKS_ALONE).toHaveLength(7);
  expect(changesFortunes(genomeWith(Object.fromEntries(LOOKS_ALONE.map(({ key, max }) => [key, max]))))).toBe(false);
});

test("every gene that affects life has its contests", () => {
  expect(Object.keys(ARENAS)).toEqual(PLANT_GENES.filter(({ cost }) => cost !== null).map(({ key }) => key));
});

test.each(["thirst", "bestWarmth", "rootMass"] as const)("neither extreme of %s beats its middle", (key) => {
  for (const end of ENDS) expect(contest(key, end, ARENAS[key]![end], 1, 32).share).toBeLessThan(BEATEN);
});
