/** An evolving plant's genes and status, in words. */
import { expect, it } from "vitest";
import { describeDifference, describeStatus, formatGene } from "../../../client/ui/flora/flora-words.ts";
import { Gene, PLANT_GENES } from "../../../shared/content/flora/genes.ts";
import { PLANT_STATUS } from "../../../shared/content/flora/status.ts";
import { founderGenome, readGenes } from "../../../shared/protocol/flora/genome.ts";

it("words every status variable in its own unit", () => {
  const status = Object.fromEntries(Object.keys(PLANT_STATUS).map((key) => [key, 1])) as never;
  const rows = describeStatus({ status, species: { id: 1, name: "Fenwort", plants: 60 } });
  expect(rows.filter(({ text }) => text !== "")).toHaveLength(36);
  expect(Object.fromEntries(rows.map(({ label, text }) => [label, text]))).toMatchObject({
    Phase: "shooting",
    Species: "Fenwort",
    Age: "1 day",
    Health: "100%",
    Roots: "1%",
    Height: "1.00 tiles",
    "Pollen received": "yes",
  });
});

it("names the gene that differs most for its range, and none that differs little", () => {
  const [own, mean] = [readGenes(founderGenome()), readGenes(founderGenome())];
  own[Gene.bestWarmth] += 1;
  expect(describeDifference(PLANT_GENES, own, mean)).toBeNull();
  own[Gene.stature] -= 0.1;
  expect(describeDifference(PLANT_GENES, own, mean)).toBe("shorter");
});

it("writes a frost with a true minus sign, and never minus zero", () => {
  const texts = [-3.26, -0.01].map((value) => formatGene(PLANT_GENES[Gene.sleepWarmth], value));
  expect(texts).toEqual(["−3.3\u00a0°C", "0.0\u00a0°C"]);
});
