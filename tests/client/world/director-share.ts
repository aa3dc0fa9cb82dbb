/** Prints how much of the director's time shows a hunt or a birth. Run with `npx tsx`, and optionally a speed. */
import { PRESETS } from "../../../shared/content/presets.ts";
import { runTrial, type Trial } from "./director-trial.ts";

const SEEDS = [1, 2, 3, 4, 5];
const speed = Number(process.argv[2] ?? 1) as Trial["speed"];
const percent = (share: number): string => `${Math.round(share * 100)}%`;

const rows = SEEDS.flatMap((seed) =>
  [true, false].map((directed) => {
    const trial: Trial = { seconds: 300, speed, screen: [1440, 900], directed };
    const { chase, kill, birth, any, subject, meanChunks, endings } = runTrial({ preset: PRESETS[0], seed }, trial);
    const count = (pattern: RegExp): number => endings.filter((caption) => pattern.test(caption)).length;
    return {
      seed,
      directed,
      ...Object.fromEntries(
        Object.entries({ chase, kill, birth, any, subject }).map(([key, share]) => [key, percent(share)]),
      ),
      chunks: Math.round(meanChunks),
      shots: endings.length,
      caught: count(/caught/),
      failed: count(/gives up|carcass/),
      born: count(/litter|given birth/),
      lost: count(/out of sight|is chasing|about to/),
    };
  }),
);
console.table(rows);
