/** The engine beside flocc, and its memory. */
import { median, min } from "d3-array";
import { TICKS_PER_SECOND } from "../../../shared/content/time.ts";
import { megabytes, verdict } from "../served/figures.ts";
import { sampleInTurn } from "./runner.ts";
import type { Sample } from "./workloads.ts";

const REPEATS = 5;

const rateOf = (samples: Sample[]) => median(samples, ({ rate }) => rate)!;
const fewestOf = (samples: Sample[]) => min(samples, ({ fewestAnimals }) => fewestAnimals)!;

function print(label: string, samples: Sample[]): void {
  const each = samples.map(({ rate }) => Math.round(rate / 1000)).join(", ");
  console.log(
    `  ${label.padEnd(24)}${Math.round(rateOf(samples) / 1000)} (${each}), ${fewestOf(samples)} animals or more`,
  );
}

export async function animals(): Promise<boolean> {
  console.log(`\nThousands of animal-steps a CPU second: the median of ${REPEATS}, and each`);
  const { flocc, highlands, smallMeadow, smallMeadowColliding, largeMeadow } = await sampleInTurn(
    ["flocc", "highlands", "smallMeadow", "smallMeadowColliding", "largeMeadow"],
    REPEATS,
  );
  print("flocc", flocc);
  print("flat highlands", highlands);
  print("small meadow", smallMeadow);
  print("the same, colliding", smallMeadowColliding);
  print("large meadow", largeMeadow);
  const [reflexes, needs] = [rateOf(highlands) / rateOf(flocc), rateOf(largeMeadow) / rateOf(flocc)];
  const growth = rateOf(smallMeadow) / rateOf(largeMeadow);
  const ticks = rateOf(largeMeadow) / 50_000;
  const isLargeEnough = fewestOf(largeMeadow) >= 50_000;
  return [
    verdict(`highlands at 80 times flocc, and it is ${reflexes.toFixed(0)}`, reflexes >= 80),
    verdict(`the large meadow at 25 times flocc, and it is ${needs.toFixed(0)}`, needs >= 25 && isLargeEnough),
    verdict(`50,000 animals in real time, and it is ${ticks.toFixed(1)} ticks a second`, ticks >= TICKS_PER_SECOND),
    verdict(`at most 1.5 times the cost for each animal, and it is ${growth.toFixed(2)}`, growth <= 1.5),
  ].every(Boolean);
}

/** The whole of the reference run, which takes flocc too long to repeat. It throws if a value differs. */
export async function yardstick(): Promise<boolean> {
  console.log("\nflocc's 100 steps of 22,000 animals, in thousands of animal-steps a CPU second");
  print("reference values match", (await sampleInTurn(["floccInFull"], 1)).floccInFull);
  return true;
}

export async function memory(): Promise<boolean> {
  const [{ fewestAnimals, plants = 0, peakBytes = NaN }] = (await sampleInTurn(["planet"], 1)).planet;
  console.log(`\nA planet with ${fewestAnimals} animals or more, and ${plants} plants at the end`);
  console.log(`  the process's resident memory at its peak  ${megabytes(peakBytes)} MB`);
  return verdict("under 500 MB", peakBytes < 500e6 && fewestAnimals >= 50_000 && plants >= 250_000);
}
