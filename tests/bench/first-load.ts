/** A first visit in Chromium, with an empty cache: what it downloads, and how long Play takes to give a living valley. */
import { greatest, median, sum } from "d3-array";
import type { Browser } from "playwright-core";
import { timeOf } from "../e2e/game-page.ts";
import { launchBrowser, openPage } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { noteDownloads, type Downloads } from "./page/downloads.ts";
import { feignGraphicsCard } from "../support/no-drawing.ts";
import { pressPlay, type Milestones } from "./page/press-play.ts";

const GOAL = { bytes: 1_500_000, seconds: 3 };
const VIEWPORT = { width: 1280, height: 720 };
const REPEATS = 3;
const FRONT_PAGE_DRAWN = '.backdrop canvas[aria-busy="false"]';

/** A hasty visitor presses Play as soon as it is there, before the renderer has loaded or a valley has been made ready. */
type Manner = "drawn" | "hasty" | "undrawn";

interface Visit extends Milestones {
  downloads: Downloads;
}

async function visit(browser: Browser, url: string, manner: Manner): Promise<Visit> {
  const { page, errors } = await openPage(browser, { viewport: VIEWPORT, reducedMotion: "no-preference" });
  const arriving = await noteDownloads(page);
  if (manner === "undrawn") await feignGraphicsCard(page);
  await page.goto(url);
  if (manner !== "hasty") await page.locator(FRONT_PAGE_DRAWN).waitFor();
  const milestones = await pressPlay(page);
  const downloads = new Map(arriving);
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

function printBytes(visits: Visit[]): void {
  const { downloads } = greatest(visits, (each) => sum(each.downloads.values()))!;
  const total = sum(downloads.values());
  const print = (name: string, bytes: number, note = ""): void =>
    console.log(`${name.padEnd(18)}${(bytes / 1000).toFixed(0).padStart(6)} kB${note}`);
  for (const [kind, bytes] of [...downloads].toSorted((a, b) => b[1] - a[1])) print(kind, bytes);
  print("First load", total, `: the goal of ${GOAL.bytes / 1000} kB is ${verdict(total < GOAL.bytes)}`);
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
  // Warms up the server and the browser, but not the cache: each visit has its own.
  await visit(browser, url, "undrawn");
  async function repeat(manner: Manner): Promise<Visit[]> {
    const visits: Visit[] = [];
    while (visits.length < REPEATS) visits.push(await visit(browser, url, manner));
    return visits;
  }
  const undrawn = await repeat("undrawn");
  // Patches keep coming while software draws, which would count the processor's slowness as bytes.
  printBytes(undrawn);
  printTimes("with the draws left out", undrawn);
  const seconds = printTimes("drawn", await repeat("drawn"));
  console.log(`The goal of ${GOAL.seconds} s is ${verdict(seconds < GOAL.seconds)}`);
  printTimes("drawn, and pressed at once", await repeat("hasty"));
}

const server = await startServer([]);
await measure(server.url).finally(() => server.stop());
