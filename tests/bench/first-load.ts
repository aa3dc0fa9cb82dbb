/** A first visit in Chromium, with an empty cache: what it downloads, and how long Play takes to give a living valley. */
import { median, sum } from "d3-array";
import type { Browser } from "playwright-core";
import { timeOf } from "../e2e/game-page.ts";
import { launchBrowser, openPage } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { noteDownloads, sortDownloads, type Downloads } from "./page/downloads.ts";
import { skipDrawing } from "./page/no-drawing.ts";
import { pressPlay, type Milestones } from "./page/press-play.ts";

const GOAL = { bytes: 1_500_000, seconds: 3 };
const VIEWPORT = { width: 1280, height: 720 };
const REPEATS = 3;
const FRONT_PAGE_DRAWN = '.backdrop canvas[aria-busy="false"]';

type Errand = "count" | "time" | "time without drawing";

async function visit(browser: Browser, url: string, errand: Errand): Promise<Milestones & { downloads?: Downloads }> {
  const { page, errors } = await openPage(browser, { viewport: VIEWPORT, reducedMotion: "no-preference" });
  const downloads = errand === "count" ? await noteDownloads(page) : undefined;
  if (errand === "time without drawing") await skipDrawing(page);
  await page.goto(url);
  await page.locator(FRONT_PAGE_DRAWN).waitFor();
  const milestones = await pressPlay(page);
  // Throws unless the world's clock runs.
  await page
    .getByRole("timer")
    .filter({ hasNotText: await timeOf(page) })
    .waitFor();
  await page.close();
  if (errors.length > 0) throw new Error(errors.join("\n"));
  return { ...milestones, downloads };
}

function verdict(isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? "met" : "NOT MET";
}

function printBytes(downloads: Downloads): void {
  const { once, liveBytes } = sortDownloads(downloads);
  const total = sum(once.values());
  const print = (name: string, bytes: number, note = ""): void =>
    console.log(`${name.padEnd(18)}${(bytes / 1000).toFixed(0).padStart(6)} kB${note}`);
  for (const [kind, bytes] of [...once].toSorted((a, b) => b[1] - a[1])) print(kind, bytes);
  print("First load", total, `: the goal of ${GOAL.bytes / 1000} kB is ${verdict(total < GOAL.bytes)}`);
  print("Live traffic", liveBytes, " besides");
}

/** Returns the median. */
function printTimes(name: string, visits: Milestones[]): number {
  const at = (milestone: keyof Milestones): number => median(visits, (each) => each[milestone])!;
  const all = visits.map(({ living }) => living.toFixed(2)).join(", ");
  const steps = `made by ${at("made").toFixed(2)} s, joined by ${at("joined").toFixed(2)} s`;
  console.log(`Play to a living world, ${name}: median ${at("living").toFixed(2)} s of ${all}; ${steps}`);
  return at("living");
}

async function measure(url: string): Promise<void> {
  await using browser = await launchBrowser();
  // This visit also warms the server up.
  printBytes((await visit(browser, url, "count")).downloads!);
  const [drawn, undrawn]: Milestones[][] = [[], []];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    drawn.push(await visit(browser, url, "time"));
    undrawn.push(await visit(browser, url, "time without drawing"));
  }
  const seconds = printTimes("drawn", drawn);
  const share = 1 - printTimes("with the draws left out", undrawn) / seconds;
  console.log(
    `Drawing is ${(100 * share).toFixed(0)}% of it. The goal of ${GOAL.seconds} s is ${verdict(seconds < GOAL.seconds)}`,
  );
}

const server = await startServer([]);
await measure(server.url).finally(() => server.stop());
