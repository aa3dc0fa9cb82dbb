/** What every correct version of the yardstick's workload comes to. Its sums are good to a tenth. */
import type { FloccModel } from "./flocc-model.ts";

export const REFERENCES = {
  small: {
    founders: 2200,
    steps: 100,
    totals: { populations: [2696, 406, 368], agentSteps: 275_689, seen: 147_957 },
    sums: { sumXY: 1_105_306.2, sumEnergy: 419_088.5 },
  },
  short: {
    founders: 22_000,
    steps: 10,
    totals: { populations: [16_657, 3089, 3050], agentSteps: 222_289, seen: 103_234 },
    sums: { sumXY: 22_722_143.4, sumEnergy: 1_338_287.5 },
  },
  full: {
    founders: 22_000,
    steps: 100,
    totals: { populations: [26_663, 4045, 3679], agentSteps: 2_751_494, seen: 1_495_218 },
    sums: { sumXY: 34_285_593.4, sumEnergy: 4_240_238.7 },
  },
};

export type Reference = (typeof REFERENCES)["small"];

export function checkAgainst({ totals, sums }: Reference, model: FloccModel): void {
  const { sumXY, sumEnergy, ...counted } = model.totals();
  const isRight =
    JSON.stringify(counted) === JSON.stringify(totals) &&
    Math.abs(sumXY - sums.sumXY) <= 0.1 &&
    Math.abs(sumEnergy - sums.sumEnergy) <= 0.1;
  if (!isRight) throw new Error(`The flocc model missed its reference values: ${JSON.stringify(model.totals())}`);
}
