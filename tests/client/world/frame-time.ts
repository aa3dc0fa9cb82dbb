/** Measures the script time of a frame with about 5,000 animals and plants on screen: npx tsx <this file> */
import { chromium } from "playwright-core";
import type {} from "./page/main.ts";
import { serveViewPage } from "./view-page.ts";

const WARM_UP_FRAMES = 60;
const MEASURED_FRAMES = 120;

declare global {
  var frameTimesMs: number[];
}

const served = await serveViewPage();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH ?? "/usr/bin/chromium" });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(served.url);
  await page.evaluate(() => {
    // Draw calls are dropped, so that a software rasteriser does not compete for the core being timed.
    let drew = false;
    WebGLRenderingContext.prototype.drawElements = (): void => void (drew = true);
    const request = requestAnimationFrame;
    globalThis.frameTimesMs = [];
    globalThis.requestAnimationFrame = (callback): number =>
      request((nowMs) => {
        const startMs = performance.now();
        callback(nowMs);
        if (drew) frameTimesMs.push(performance.now() - startMs);
        drew = false;
      });
  });
  await page.evaluate(async () => {
    await openWorld("valley", { "start.rabbit": 14_000, "start.wolf": 200, "start.plants": 7000 });
    bench.view.zoomBy(0.6);
    bench.link.controlTime({ type: "resume" });
    setInterval(() => bench.link.run(1), 100);
  });
  const frames = WARM_UP_FRAMES + MEASURED_FRAMES;
  await page.waitForFunction((count) => frameTimesMs.length >= count, frames, { timeout: 180_000, polling: 500 });

  const timesMs = (await page.evaluate(() => frameTimesMs)).slice(WARM_UP_FRAMES).toSorted((a, b) => a - b);
  const things = await page.evaluate(
    () =>
      [...bench.link.chunks.values()]
        .flatMap(({ animals, plants }) => [...animals, ...plants])
        .map(({ x, y }) => bench.view.toScreen(x, y))
        .filter(({ x, y }) => x >= 0 && y >= 0 && x < innerWidth && y < innerHeight).length,
  );
  const at = (share: number): string => timesMs[Math.floor(timesMs.length * share)].toFixed(1);
  console.log(`${things} animals and plants on screen, besides scenery.`);
  console.log(`Script per frame: ${at(0.5)} ms median, ${at(0.1)} ms at the 10th centile, ${at(0.9)} ms at the 90th.`);
} finally {
  await browser.close();
  await served.close();
}
