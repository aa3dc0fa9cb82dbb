/** Measures the script time of a frame with about 5,000 animals and plants on screen: npx tsx <this file> */
import { chromium } from "playwright-core";
import type {} from "./page/main.ts";
import { serveViewPage } from "./view-page.ts";

const WARM_UP_MS = 8000;
const MEASURED_MS = 12_000;

interface TraceEvent {
  name: string;
  /** Microseconds that the thread itself ran, which other work on the machine hardly changes. */
  tdur?: number;
}

const served = await serveViewPage();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH ?? "/usr/bin/chromium" });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(served.url);
  await page.evaluate(async () => {
    // Stands in for a graphics card: drawing costs nothing, and the renderer's name does not say "software".
    const gl = WebGLRenderingContext.prototype;
    const getExtension = Reflect.get(gl, "getExtension") as (name: string) => unknown;
    Object.assign(gl, {
      clear(): void {},
      drawElements(): void {},
      getExtension(name: string): unknown {
        return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
      },
    });
    await openWorld("valley", { "start.rabbit": 12_500, "start.wolf": 200, "start.plants": 7000 });
    bench.view.zoomBy(0.6);
    bench.link.controlTime({ type: "resume" });
    setInterval(() => bench.link.run(1), 100);
  });
  await page.waitForTimeout(WARM_UP_MS);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.waitForTimeout(MEASURED_MS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };

  const timesMs = traceEvents
    .filter(({ name }) => name === "FireAnimationFrame")
    .map(({ tdur = 0 }) => tdur / 1000)
    .toSorted((a, b) => a - b);
  const things = await page.evaluate(
    () =>
      [...bench.link.chunks.values()]
        .flatMap(({ animals, plants }) => [...animals, ...plants])
        .map(({ x, y }) => bench.view.toScreen(x, y))
        .filter(({ x, y }) => x >= 0 && y >= 0 && x < innerWidth && y < innerHeight).length,
  );
  const at = (share: number): string => timesMs[Math.floor(timesMs.length * share)].toFixed(1);
  console.log(`${things} animals and plants on screen, besides scenery, over ${timesMs.length} frames.`);
  console.log(`Script per frame: ${at(0.5)} ms median, ${at(0.1)} ms at the 10th centile, ${at(0.9)} ms at the 90th.`);
} finally {
  await browser.close();
  await served.close();
}
