/** All the script that the real page runs for a frame, with a crowd in view and patches coming from a real server. */
import { mean, quantile } from "d3-array";
import { launchBrowser } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { countInView, createCrowd, watchCrowd } from "./page/crowd.ts";
import { traceFrames } from "./page/script-times.ts";

const GOAL = { ms: 8, things: 5000 };
/** Counted in frames, as that is what the compiler goes by. */
const WARM_UP_FRAMES = 400;
const REPEATS = 3;
const REPEAT_MS = 5000;

function describe(framesMs: number[]): string {
  const at = (share: number): string => quantile(framesMs, share)!.toFixed(1);
  return `mean ${mean(framesMs)!.toFixed(1)} ms, median ${at(0.5)}, 95th centile ${at(0.95)}, longest ${at(1)}`;
}

async function measure(url: string): Promise<boolean> {
  await using browser = await launchBrowser();
  const id = await createCrowd(url);
  const { page, errors } = await watchCrowd(browser, url, id);
  await page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, WARM_UP_FRAMES);
  const allMs: number[] = [];
  let fewest = Infinity;
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const framesMs = await traceFrames(browser, page, REPEAT_MS);
    const { animals, moving, plants } = await countInView(url, id);
    console.log(
      `${animals} animals (${moving} moving), ${plants} plants, ${framesMs.length} frames: ${describe(framesMs)}`,
    );
    allMs.push(...framesMs);
    fewest = Math.min(fewest, animals + plants);
  }
  const quads = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const before = quadsDrawn;
    await new Promise(requestAnimationFrame);
    return Math.round(quadsDrawn - before);
  });
  if (errors.length > 0) throw new Error(errors.join("\n"));
  const isMet = fewest >= GOAL.things && mean(allMs)! < GOAL.ms;
  console.log(`Script per frame, with at least ${fewest} things in view as ${quads} sprites: ${describe(allMs)}`);
  console.log(`The goal of a mean under ${GOAL.ms} ms with ${GOAL.things} things is ${isMet ? "met" : "NOT MET"}`);
  return isMet;
}

const server = await startServer();
if (!(await measure(server.url).finally(() => server.stop()))) process.exitCode = 1;
